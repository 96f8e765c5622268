"""Values, instructions, blocks, functions and modules."""

from __future__ import annotations

from itertools import count

from spvbackend.ir import budget, types
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.ops import Op
from spvbackend.ir.types import Type
from spvbackend.light_typing import Final

# Attributes by name. The value is "" for `noinline`, the text in `align 4`, `range(i32 0, 4)` and
# `"key"="value"`, and the type in `byval(T)`. They may be shared: replace one, never change it.
Attributes = dict[str, "str | Type"]
NO_ATTRIBUTES: Final[Attributes] = {}
NO_BLOCKS: Final[list[Block]] = []  # shared, and so never changed
LINE_BITS: Final = 32
_MARKS: Final = count(-1 << 20, -1)


def input_line(line: int) -> int:
    """The line of the text for an `Inst.line`, whose high bits tell inlined copies apart."""
    return line & (1 << LINE_BITS) - 1


class Value:
    """Anything that can be an operand.

    There are no use lists. To replace a value, set its `forward`; `rewrite.update_operands`
    then follows those for a whole function at once. Constants are shared, and are never forwarded.

    `id` is scratch: a pass may number or mark values in it, and must not trust what it finds.
    Another thread may change that of a constant at any time.
    """

    __slots__ = ("forward", "id", "type")

    def __init__(self, ty: Type) -> None:
        self.type = ty
        self.forward: Value | None = None
        self.id = 0


def fresh_mark() -> int:
    """A number that no value has had as its `id`. Walks mark values where a set would be slow."""
    return next(_MARKS)


class MDString(Value):
    """A metadata string. As an operand of a SPIR-V instruction, a string or an enumerant."""

    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        super().__init__(types.METADATA)
        self.text = text


class MDNode(Value):
    """`!{...}`, with `operands`; or a node of some `kind` such as "DILocation", with `fields`.

    A field is a node, string or value, None for `null`, or else its text (`12`, `DW_TAG_member`).
    """

    __slots__ = ("distinct", "fields", "kind", "line", "operands")

    def __init__(self, operands: list[Value | None], kind: str = "", line: int = 0) -> None:
        super().__init__(types.METADATA)
        self.operands = operands
        self.kind = kind
        self.fields: dict[str, Value | str | None] = {}
        self.distinct = False
        self.line = line


class Extra:
    """What few instructions have. Copies of an instruction share it: see `Inst.edit`."""

    __slots__ = (
        "arg_attrs", "attrs", "bundles", "convention", "failure_ordering", "metadata", "ordering",
        "result_attrs", "scope", "text",
    )  # fmt: skip

    def __init__(self) -> None:
        self.metadata: dict[str, MDNode] = {}
        self.ordering = ""  # "monotonic", "acquire", ...
        self.failure_ordering = ""
        self.scope = ""  # the name in syncscope("...")
        self.convention = ""
        self.attrs: Attributes = NO_ATTRIBUTES
        self.result_attrs: Attributes = NO_ATTRIBUTES
        self.arg_attrs: list[Attributes] = []  # empty, or one for each argument of a call
        self.bundles: list[tuple[str, list[Value]]] = []  # other than "convergencectrl"
        self.text = ""  # syntax that is kept only to be printed, such as `tail`

    def copy(self) -> Extra:
        other = Extra()
        other.metadata = dict(self.metadata)
        other.ordering = self.ordering
        other.failure_ordering = self.failure_ordering
        other.scope = self.scope
        other.convention = self.convention
        other.attrs = self.attrs
        other.result_attrs = self.result_attrs
        other.arg_attrs = self.arg_attrs
        other.bundles = self.bundles
        other.text = self.text
        return other


class Inst(Value):
    """An instruction. `ops` says what `args`, `blocks` and `elem` hold for each operation.

    `name` is "" for a numbered value, and need not be unique. `line` is the line of the input that
    the instruction came from. `token` is its convergence token. `align` is 0 when it is not given.
    """

    __slots__ = (
        "align", "args", "blocks", "elem", "extra", "flags", "line", "name", "op", "token",
    )  # fmt: skip

    def __init__(
        self, op: Op, ty: Type, args: list[Value], line: int = 0, flags: int = 0, name: str = ""
    ) -> None:
        self.type = ty
        self.forward = None
        self.op = op
        self.args = args
        self.line = line
        self.flags = flags
        self.name = name
        self.blocks = NO_BLOCKS
        self.elem = types.VOID
        self.align = 0
        self.token: Value | None = None
        self.extra: Extra | None = None
        self.id = 0

    def copy(self) -> Inst:
        budget.current().spend(1 + len(self.args) // budget.LIST_ITEMS, self.line)
        other = Inst(self.op, self.type, list(self.args), self.line, self.flags, self.name)
        if self.blocks is not NO_BLOCKS:
            other.blocks = list(self.blocks)
        other.elem = self.elem
        other.align = self.align
        other.token = self.token
        other.extra = self.extra
        return other

    def edit(self) -> Extra:
        """An `extra` of this instruction's own, which can be changed."""
        extra = self.extra = Extra() if self.extra is None else self.extra.copy()
        return extra

    def attached(self, kind: str) -> MDNode | None:
        return None if self.extra is None else self.extra.metadata.get(kind)

    def __repr__(self) -> str:
        return f"<{self.op.name} %{self.name}: {self.type}, line {self.line}>"


class Block:
    """Phis, other instructions and one terminator. `id` is scratch, as a value's is."""

    __slots__ = ("id", "insts", "name")

    def __init__(self, name: str = "") -> None:
        self.name = name
        self.insts: list[Inst] = []
        self.id = 0

    @property
    def successors(self) -> list[Block]:
        """One for each edge, so a block may stand twice."""
        return self.insts[-1].blocks

    def __repr__(self) -> str:
        return f"<block %{self.name}>"


class Argument(Value):
    __slots__ = ("attrs", "name")

    def __init__(self, ty: Type, name: str = "", attrs: Attributes = NO_ATTRIBUTES) -> None:
        super().__init__(ty)
        self.name = name
        self.attrs = attrs


class Constant(Value):
    """A value that is known before the program runs; see `constants`."""

    __slots__ = ()


class Global(Constant):
    """A symbol, whose own type is a pointer to its `value_type`.

    `linkage` is LLVM's word, "external" by default. `words` holds what else stood before the type
    (`hidden`, `dso_local`, ...), and `trailer` what stood after (`section`, `comdat`, ...), spelt.
    """

    __slots__ = (
        "align", "attrs", "line", "linkage", "metadata", "name", "trailer", "value_type", "words",
    )  # fmt: skip

    def __init__(self, name: str, value_type: Type, space: int, linkage: str, line: int) -> None:
        super().__init__(types.pointer_type(space))
        self.name = name
        self.value_type = value_type
        self.linkage = linkage
        self.line = line
        self.align = 0
        self.attrs: Attributes = NO_ATTRIBUTES
        self.metadata: dict[str, MDNode] = {}
        self.words: tuple[str, ...] = ()
        self.trailer: tuple[str, ...] = ()

    @property
    def is_local(self) -> bool:
        return self.linkage in ("internal", "private")

    def __repr__(self) -> str:
        return f"<@{self.name}>"


class Variable(Global):
    __slots__ = ("constant", "initializer")

    def __init__(
        self, name: str, value_type: Type, space: int, linkage: str = "external", line: int = 0
    ) -> None:
        super().__init__(name, value_type, space, linkage, line)
        self.initializer: Constant | None = None
        self.constant = False


class Alias(Global):
    """An `alias`, or an `ifunc`."""

    __slots__ = ("is_ifunc", "target")

    def __init__(
        self, name: str, value_type: Type, space: int, linkage: str = "external", line: int = 0
    ) -> None:
        super().__init__(name, value_type, space, linkage, line)
        self.target: Constant | None = None
        self.is_ifunc = False


class Function(Global):
    """A function, or without blocks a declaration. `value_type` is its function type.

    After the `normalize` pass and between passes, every block is reachable and stands after the
    blocks that dominate it. So a walk in order meets each operand before its use, phis apart.
    """

    __slots__ = (
        "_non_numeric", "_scanned", "blocks", "convention", "dominator_tree", "params",
        "result_attrs",
    )  # fmt: skip

    def __init__(
        self, name: str, value_type: Type, space: int = 0, linkage: str = "external", line: int = 0
    ) -> None:
        super().__init__(name, value_type, space, linkage, line)
        self.params = [Argument(ty) for ty in value_type.fields]
        self.blocks: list[Block] = []
        self.convention = ""  # "spir_kernel", "spir_func", ...
        self.result_attrs: Attributes = NO_ATTRIBUTES
        self.dominator_tree: object = None  # for `analysis.dominators` alone
        self._scanned: list[list[Inst]] = []
        self._non_numeric: list[Inst] = []

    @property
    def result_type(self) -> Type:
        return self.value_type.elem

    def ops(self) -> set[Op]:
        """The operations in the body, by which a pass knows that it has nothing to do."""
        return {inst.op for block in self.blocks for inst in block.insts}

    def non_numeric(self) -> list[Inst]:
        """The instructions that do more than compute or move numbers. Do not change the list.

        They are all that a search for calls, pointers or effects need look at. The list is kept
        for as long as the body holds the same instructions, so a numeric instruction that is to
        gain one of those must be replaced, or else `forget_non_numeric` be called.
        """
        body = [block.insts for block in self.blocks]
        if body != self._scanned:
            self._scanned = [insts.copy() for insts in body]
            self._non_numeric = [
                inst
                for insts in body
                for inst in insts
                if not inst.op.numeric and (not inst.op.moves or inst.type.has_pointer)
            ]
        return self._non_numeric

    def non_numeric_ops(self) -> set[Op]:
        return {inst.op for inst in self.non_numeric()}

    def forget_non_numeric(self) -> None:
        self._scanned = []
        self._non_numeric = []

    def drop_body(self) -> None:
        self.blocks = []
        self.dominator_tree = None
        self.forget_non_numeric()


class Module:
    """`locations` gives the `!dbg` node of a line of the input, and so of any `Inst.line`.

    With `is_ordinary`, the parser vouches that the module has no constant expression, no opaque
    constant, no scalable vector and no rare float. The driver clears it after any pass.
    """

    __slots__ = (
        "aliases", "functions", "is_ordinary", "layout", "layout_text", "locations", "metadata",
        "other", "source_filename", "triple", "variables",
    )  # fmt: skip

    def __init__(self) -> None:
        self.source_filename = ""
        self.triple = ""
        self.layout_text = ""
        self.layout = DataLayout("", 64)  # the driver sets it, once it knows the target
        self.variables: list[Variable] = []
        self.functions: list[Function] = []
        self.aliases: list[Alias] = []
        self.metadata: dict[str, list[MDNode]] = {}
        self.locations: dict[int, MDNode] = {}
        self.other: list[str] = []  # comdats and `module asm`, spelt
        self.is_ordinary = False

    def only_tracks_locations(self) -> bool:
        """Whether each compile unit is NoDebug, so that `!dbg` is for diagnostics alone."""
        kinds = [unit.fields.get("emissionKind") for unit in self.metadata.get("llvm.dbg.cu", [])]
        return bool(kinds) and all([kind == "NoDebug" for kind in kinds])

    def definitions(self) -> list[Function]:
        return [fn for fn in self.functions if fn.blocks]
