"""Reading types."""

from __future__ import annotations

from spvbackend.frontend import lexer, limits
from spvbackend.frontend.reader import Reader, quote
from spvbackend.ir import types
from spvbackend.ir.types import Type
from spvbackend.light_typing import Final

_RARE_FLOATS: Final = {
    "fp128": 128, "ppc_fp128": 128, "x86_fp80": 80,
    "float8e4m3": 8, "float8e5m2": 8, "float4e2m1": 4,  # ours, for conversions
}  # fmt: skip
_SUFFIXES: Final = frozenset(("*", "(", "addrspace"))
_NOT_MEMBERS: Final = (types.VOID, types.LABEL, types.METADATA, types.TOKEN)
_BRACKETS: Final = {"(": 1, "[": 1, "{": 1, "<": 1, ")": -1, "]": -1, "}": -1, ">": -1}
_SPACE_LETTERS: Final = ('"A"', '"G"', '"P"')


def read_type(r: Reader) -> Type:
    """Any type, `void` included."""
    tokens = r.tokens
    ty = r.types.get(tokens[r.at])
    if ty is not None:
        r.at += 1
        if tokens[r.at] not in _SUFFIXES:
            return ty
    elif r.types_in_progress and _skip_pointee(r):
        ty = types.I8
    else:
        r.descend()
        ty = _base_type(r)
        r.depth -= 1
    return _suffixes(r, ty)


def is_value_type(ty: Type) -> bool:
    return ty is not types.VOID and ty.kind != types.FUNCTION


def read_value_type(r: Reader) -> Type:
    """A type that a value can have."""
    start = r.at
    ty = read_type(r)
    if ty is types.VOID or ty.kind == types.FUNCTION:
        raise r.error(f"no value has the type {quote(ty)}", start)
    return ty


def read_address_space(r: Reader, default: int = 0) -> int:
    """An optional `addrspace(N)`."""
    if not r.accept("addrspace"):
        return default
    r.expect("(")
    if r.peek() in _SPACE_LETTERS:
        space = layout_space(r, r.string())
    else:
        space = r.number(24)
    r.expect(")")
    return space


def layout_space(r: Reader, letter: str) -> int:
    """The data layout's address space for allocas (A), globals (G) or programs (P)."""
    if letter in r.module.layout_text:
        for item in r.module.layout_text.split("-"):
            if item[:1] == letter and item[1:].isdecimal() and len(item) < 8:
                return int(item[1:])
    return 0


def read_pointee(r: Reader) -> Type:
    """Our own optional `pointee(T)`, which makes a symbol, alloca or GEP a typed pointer."""
    if not r.accept("pointee"):
        return types.VOID
    r.expect("(")
    ty = read_type(r)
    r.expect(")")
    return ty


def _suffixes(r: Reader, ty: Type) -> Type:
    while r.peek() in _SUFFIXES:
        if r.peek() == "(":
            r.descend()
            ty = _function_type(r, ty)
            r.depth -= 1
        elif r.tokens[r.at - 1] == "ptr":
            if r.peek() == "*":
                raise r.error("'ptr*' is not a type; write 'ptr'")
            ty = types.pointer_type(read_address_space(r))
        else:
            if ty is types.VOID or ty is types.LABEL:
                raise r.error(f"there are no pointers to '{ty}'; write 'ptr'")
            ty = types.pointer_type(read_address_space(r))
            r.expect("*")
    return ty


def _skip_pointee(r: Reader) -> bool:
    """Pass over the `T` of `T*`, which in a definition may name the type being defined."""
    at = r.at
    depth = 0
    while r.tokens[at] and (at == r.at or depth > 0 or r.tokens[at] == "("):
        depth += _BRACKETS.get(r.tokens[at], 0)
        at += 1
    if r.tokens[at] not in ("*", "addrspace"):
        return False
    r.at = at
    return True


def _base_type(r: Reader) -> Type:
    token = r.peek()
    first = token[:1]
    if first == "%":
        start = r.at
        ty = r.types[token] = named_type(r, r.name("%"), start)
    elif lexer.is_compound_type(token):
        outer = r.save()
        r.tokens = lexer.lex_compound_type(token)
        r.at = 0
        ty = r.types[token] = read_type(r)
        r.expect_end()
        r.enter(outer)
        r.at += 1
    elif token == "{" or (token == "<" and r.tokens[r.at + 1] == "{"):
        ty = _struct(r, "")
    elif token == "[" or token == "<":
        ty = _sequence(r)
    elif token == "target":
        ty = _target(r)
    else:
        ty = r.types[token] = _scalar(r, token)
        r.at += 1
    return ty


def _scalar(r: Reader, token: str) -> Type:
    if token[:1] in ("i", "b") and token[1:].isdecimal():
        if len(token) > 9 or int(token[1:]) > limits.INTEGER_WIDTH:
            raise r.error(limits.exceeded(f"the width of {quote(token)}", limits.INTEGER_WIDTH))
        if int(token[1:]) == 0:
            raise r.error("an integer type needs at least one bit")
        r.has_byte_types = r.has_byte_types or token[0] == "b"
        return types.int_type(int(token[1:]))
    if token in _RARE_FLOATS:
        r.module.is_ordinary = False
        return types.float_type(token, _RARE_FLOATS[token])
    if token == "x86_mmx":
        return types.vector_type(types.I64, 1)
    if token == "x86_amx":
        raise r.error("the type 'x86_amx' has no meaning in SPIR-V")
    raise r.expected("a type")


def named_type(r: Reader, name: str, use: int) -> Type:
    """The type `%name`, whose definition is read when it is first needed."""
    ty = r.types.get(name)
    if ty is not None:
        return ty
    definition = r.type_definitions.get(name)
    if definition is None:
        raise r.error(f"use of undefined type {quote(name)}", use)
    if name in r.types_in_progress:
        raise r.error(f"the type {quote(name)} is recursive: it contains itself", use)
    outer = r.save()
    r.enter(definition)
    r.types_in_progress.add(name)
    plain = name[2:-1] if name[-1] == '"' else name[1:]
    if r.accept("opaque"):
        ty = types.opaque_struct_type(plain)
    elif r.peek() == "{" or (r.peek() == "<" and r.tokens[r.at + 1] == "{"):
        ty = _struct(r, plain)
    else:
        ty = read_type(r)
    r.expect_end()
    r.types_in_progress.remove(name)
    r.enter(outer)
    r.types[name] = ty
    return ty


def _within_limits(r: Reader, ty: Type, members: tuple[Type, ...], start: int) -> Type:
    """Names let a short text describe a deep type, or one of exponential size."""
    if ty in r.type_shapes:
        return ty
    depth = parts = 0
    for member in members:
        member_depth, member_parts = r.type_shapes.get(member, (0, 0))
        depth = max(depth, member_depth + 1)
        parts += member_parts + 1
    if depth > limits.NESTING:
        raise r.error(limits.exceeded("the depth of nesting", limits.NESTING), start)
    if parts > limits.TYPE_PARTS:
        raise r.error(limits.exceeded("the number of parts of this type", limits.TYPE_PARTS), start)
    r.type_shapes[ty] = (depth, parts)
    return ty


def _member(r: Reader) -> Type:
    start = r.at
    ty = read_type(r)
    if ty in _NOT_MEMBERS or ty.kind == types.FUNCTION:
        raise r.error(f"{quote(ty)} cannot be a member of another type", start)
    return ty


def _struct(r: Reader, name: str) -> Type:
    start = r.at
    packed = r.accept("<")
    r.expect("{")
    members = []
    more = not r.accept("}")
    while more:
        members.append(_member(r))
        more = r.more("}")
    if packed:
        r.expect(">")
    fields = tuple(members)
    return _within_limits(r, types.struct_type(fields, packed, name), fields, start)


def _sequence(r: Reader) -> Type:
    start = r.at
    is_vector = r.peek() == "<"
    r.at += 1
    scalable = is_vector and r.accept("vscale")
    if scalable:
        r.module.is_ordinary = False
        r.expect("x")
    count = r.number(64)
    limit = limits.VECTOR_LENGTH if is_vector else limits.ARRAY_LENGTH
    if count > limit:
        what = f"the length of this {'vector' if is_vector else 'array'}, {count},"
        raise r.error(limits.exceeded(what, limit), r.at - 1)
    r.expect("x")
    elem = _member(r)
    r.expect(">" if is_vector else "]")
    if not is_vector:
        return _within_limits(r, types.array_type(elem, count), (elem,), start)
    if count == 0:
        raise r.error("a vector needs at least one element", start)
    if elem.kind not in (types.INT, types.FLOAT, types.POINTER):
        raise r.error(f"{quote(elem)} cannot be the element of a vector", start)
    return _within_limits(r, types.vector_type(elem, count, scalable), (elem,), start)


def _target(r: Reader) -> Type:
    start = r.at
    r.at += 1
    r.expect("(")
    name = r.string()
    params: list[Type] = []
    ints: list[int] = []
    while r.more(")"):
        if ints or r.peek().isdecimal():
            ints.append(r.number(64 if name.startswith("spirv.$") else 32))
        else:
            params.append(read_type(r))
    fields = tuple(params)
    return _within_limits(r, types.target_type(name, fields, tuple(ints)), fields, start)


def check_result_type(r: Reader, ty: Type, start: int) -> None:
    if ty is types.LABEL or ty is types.METADATA or ty.kind == types.FUNCTION:
        raise r.error(f"a function cannot return {quote(ty)}", start)


def _function_type(r: Reader, result: Type) -> Type:
    start = r.at
    check_result_type(r, result, start)
    r.expect("(")
    params = []
    variadic = False
    more = not r.accept(")")
    while more:
        variadic = r.accept("...")
        if variadic:
            r.expect(")")
            break
        params.append(read_value_type(r))
        more = r.more(")")
    ty = types.function_type(result, tuple(params), variadic)
    return _within_limits(r, ty, (result, *params), start)
