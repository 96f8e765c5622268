"""A small compiler from Python functions to compute shaders, on spvbackend's builder.

A shader is `def name(x: int, y: int, ...)`. It runs once for each pixel (x, y) and returns an int.
Further parameters, of type int or float, are push constants. The language has 32-bit ints and
floats, assignments, `if`, `while`, `for ... in range`, `break`, `continue`, and the builder's maths
functions. Integer `//` and `%` round toward zero, and `and` and `or` evaluate both sides.
"""

import ast
import functools
import inspect
import textwrap

from spvbackend import builder as sb

TYPES = {"int": sb.i32, "float": sb.f32}
OPERATORS = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "/", ast.Mod: "%",
    ast.LShift: "<<", ast.RShift: ">>", ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^",
    ast.And: "&", ast.Or: "|", ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=",
    ast.Gt: ">", ast.GtE: ">=",
}  # fmt: skip
TILE = 8


def translate(function, triple="spirv1.6-unknown-vulkan1.3-compute"):
    """A module whose `main` stores each pixel's result, row by row, in the buffer at binding 0."""
    (tree,) = ast.parse(textwrap.dedent(inspect.getsource(function))).body
    params = {arg.arg: TYPES[arg.annotation.id] for arg in tree.args.args}
    module = sb.Module(triple)
    shade = module.function(tree.name, list(params.values()), sb.i32)
    Translator(shade).body(tree, params)

    pixels = module.buffer("pixels", sb.i32, binding=0)
    b = module.entry_point("main", workgroup_size=(TILE, TILE)).entry
    args = [b.convert(b.builtin("global_id", axis), sb.i32) for axis in (0, 1)]
    if len(params) > 2:
        pushed = module.push_constants("params", *list(params.values())[2:])
        args += [b.load(b.element(pushed, i)) for i in range(len(params) - 2)]
    width = b.binary("*", b.convert(b.builtin("group_count"), sb.i32), TILE)
    index = b.binary("+", b.binary("*", args[1], width), args[0])
    b.store(b.element(pixels, index), b.call(shade, *args))
    b.ret()
    return module


class Translator:
    """Each Python variable is a variable of the builder; the backend turns them into SSA."""

    def __init__(self, function):
        self.function = function
        self.b = function.entry
        self.variables = {}
        self.loops = []  # where `continue` and `break` go

    def body(self, tree, params):
        for name, value in zip(params, self.function.params, strict=True):
            self.assign(name, value)
        self.statements(tree.body)
        if not self.b.ended:
            self.b.ret(0)

    def assign(self, name, value):
        if name not in self.variables:
            self.variables[name] = self.function.variable(value.type)
        self.b.store(self.variables[name], value)

    def statements(self, nodes, then=None):
        for node in nodes:
            if not self.b.ended:
                self.statement(node)
        if then and not self.b.ended:
            self.b.jump(then)

    def statement(self, node):
        match node:
            case ast.Assign([ast.Name(name)], value):
                self.assign(name, self.value(value))
            case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):
                for name, value in zip(names, [self.value(each) for each in values], strict=True):
                    self.assign(name.id, value)
            case ast.AugAssign(ast.Name(name), operator, value):
                self.assign(name, self.value(ast.BinOp(ast.Name(name), operator, value)))
            case ast.If(test, body, otherwise):
                yes, no, after = (self.function.block(name) for name in ("then", "else", "endif"))
                self.b.branch(self.value(test), yes, no)
                for block, nodes in ((yes, body), (no, otherwise)):
                    self.b = block
                    self.statements(nodes, after)
                self.b = after
            case ast.While(test, body, []):
                self.loop(test, body, [])
            case ast.For(ast.Name(name) as counter, ast.Call(ast.Name("range"), [stop]), body, []):
                self.assign(name, self.b.constant(sb.i32, 0))
                step = ast.AugAssign(counter, ast.Add(), ast.Constant(1))
                self.loop(ast.Compare(counter, [ast.Lt()], [stop]), body, [step])
            case ast.Continue() | ast.Break():
                self.b.jump(self.loops[-1][isinstance(node, ast.Break)])
            case ast.Return(value):
                self.b.ret(self.value(value))
            case ast.Expr(ast.Constant(str())):
                pass  # a docstring
            case _:
                raise SyntaxError(f"not in the language: {ast.unparse(node)}")

    def loop(self, test, body, step):
        head, inside, tail, after = (self.function.block(n) for n in ("loop", "do", "next", "done"))
        self.b.jump(head)
        self.b = head
        self.b.branch(self.value(test), inside, after)
        self.b = inside
        self.loops.append((tail, after))
        self.statements(body, tail)
        self.loops.pop()
        self.b = tail
        self.statements(step, head)
        self.b = after

    def promoted(self, nodes, to_float=False):
        values = [self.value(node) for node in nodes]
        if to_float or any(value.type == sb.f32 for value in values):
            return [self.b.convert(value, sb.f32) for value in values]
        return values

    def value(self, node):
        b = self.b
        match node:
            case ast.Constant(int() | float() as number):
                return b.constant(
                    {bool: sb.boolean, int: sb.i32, float: sb.f32}[type(number)], number
                )
            case ast.Name(name) if name in self.variables:
                return b.load(self.variables[name])
            case ast.BinOp(left, operator, right):
                operands = self.promoted([left, right], to_float=isinstance(operator, ast.Div))
                return b.binary(OPERATORS[type(operator)], *operands)
            case ast.BoolOp(operator, values):
                combine = functools.partial(b.binary, OPERATORS[type(operator)])
                return functools.reduce(combine, self.promoted(values))
            case ast.Compare(left, [operator], [right]):
                return b.compare(OPERATORS[type(operator)], *self.promoted([left, right]))
            case ast.UnaryOp(ast.USub() | ast.Not(), operand):
                return b.negate(self.value(operand))
            case ast.IfExp(test, yes, no):
                return b.select(self.value(test), *self.promoted([yes, no]))
            case ast.Call(ast.Name("int" | "float" as name), [operand]):
                return b.convert(self.value(operand), TYPES[name])
            case ast.Call(ast.Name(name) | ast.Attribute(ast.Name("math"), name), operands):
                return b.math(name, *self.promoted(operands))
        raise SyntaxError(f"not in the language: {ast.unparse(node)}")
