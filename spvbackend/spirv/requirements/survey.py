"""One walk over a module's words, which notes what the grammar says that each instruction needs."""

from functools import cache, lru_cache

from spvbackend.light_typing import Final
from spvbackend.spirv import grammar
from spvbackend.spirv.encoder import MAX_WORD_COUNT
from spvbackend.spirv.grammar import Availability
from spvbackend.spirv.operands import NUMBER, STRING, Malformed, Operands, is_enumeration
from spvbackend.spirv.sections import SpirvModule
from spvbackend.tables import environments

# The attributes of SpirvModule, in the order of `SpirvModule.sections`.
_SECTIONS: Final = (
    "capabilities", "extensions", "imports", "memory_model", "entry_points", "execution_modes",
    "sources", "names", "annotations", "globals", "declarations", "definitions",
)  # fmt: skip
# Operands that are the id of a constant, whose value is an enumerant.
_ENUMERANT_IDS: Final = {"IdScope": "Scope", "IdMemorySemantics": "MemorySemantics"}
_COMMON_GROUPS: Final = (
    "Arithmetic", "Bit", "Composite", "Control-Flow", "Conversion", "Relational_and_Logical",
)  # fmt: skip
SHORT: Final = 255  # words, within which no universal limit can be passed
_NOTHING: Final = Availability((), (), (1, 0), None)


class Site:
    """An instruction in place. `args` are its words after the result type and the result."""

    __slots__ = ("args", "info", "name", "offset", "result", "section", "type")

    def __init__(self, section: str, words: list[int], offset: int) -> None:
        self.section = section
        self.offset = offset
        self.info = info = _instruction(words[offset] & 0xFFFF)
        self.name = info.name
        start = offset + 1 + int(info.has_type) + int(info.has_result)
        self.type = words[offset + 1] if info.has_type else 0
        self.result = words[start - 1] if info.has_result else 0
        self.args = words[start : offset + (words[offset] >> 16)]

    def string(self) -> str:
        """The operand of an instruction that has only a string."""
        data = b"".join([word.to_bytes(4, "little") for word in self.args])
        return data.rstrip(b"\0").decode("utf-8", "replace")


class Unmet(Exception):
    """The module needs something that it may not use.

    The instruction at fault is at `offset` in the attribute `section` of the module. `result` is
    its result, or its target, or else the nearest earlier result, or 0.
    """

    def __init__(self, message: str, site: Site, result: int) -> None:
        super().__init__(message)
        self.message = message
        self.section = site.section
        self.offset = site.offset
        self.opcode = site.info.opcode
        self.result = result


class Reason:
    """Where a need first arose. `detail` says what about the instruction needs it, if not all."""

    __slots__ = ("detail", "site")

    def __init__(self, site: Site, detail: str) -> None:
        self.site = site
        self.detail = detail


@cache
def _instruction(opcode: int) -> grammar.Instruction:
    info = grammar.find_opcode(opcode)
    if info is None:
        raise Malformed(f"unknown opcode {opcode}")
    return info


@cache
def _first_enumerant(opcode: int) -> int:
    """The index of a word before which the instruction has no enumerant, or 0 if it has none."""
    info = _instruction(opcode)
    position, fixed = 1 + int(info.has_type) + int(info.has_result), True
    for operand in info.operands:
        if is_enumeration(operand.kind) or operand.kind in _ENUMERANT_IDS:
            return position
        fixed = fixed and not operand.quantifier and operand.kind != STRING
        position += int(fixed)
    return 0


@cache
def _is_common(opcode: int) -> bool:
    """Whether it is one of the instructions that fill a module and interest few rules."""
    info = _instruction(opcode)
    is_named = info.name == "OpAccessChain" or info.name == "OpName"
    return is_named or (info.group in _COMMON_GROUPS and "Dot" not in info.name)


@cache
def _needs_something(opcode: int) -> bool:
    return _instruction(opcode).needs != _NOTHING


@cache
def _one_of(capabilities: str) -> Availability:
    return Availability(tuple(capabilities.split("|")), (), (1, 0), None)


_Needs = list[tuple[Availability, str]]  # each with its detail


@lru_cache(maxsize=256)
def _enumerant_needs(kind: str, value: int) -> _Needs:
    if kind == "Capability":
        return [(_one_of(grammar.spell(kind, value)), "")]
    return [
        (enumerant.needs, f"with {kind} {enumerant.name}")
        for enumerant in grammar.find_values(kind, value) or ()
        if enumerant.needs != _NOTHING and f"{kind}.{enumerant.name}" not in environments.WAIVED
    ]


@lru_cache(maxsize=1024)
def _read_run(run: tuple[int, ...]) -> tuple[_Needs, list[tuple[str, int]]]:
    """What a run's enumerants need, and its ids of constants that are enumerants, with their kinds.

    A run is an instruction's first word, and then its words from `_first_enumerant` on.
    """
    info = _instruction(run[0] & 0xFFFF)
    skipped = _first_enumerant(info.opcode) - 1 - int(info.has_type) - int(info.has_result)
    operands = Operands(info.operands[skipped:], list(run[1:]))
    needs: _Needs = []
    ids = []
    for kind, value in zip(operands.kinds, operands.values, strict=True):
        if kind in _ENUMERANT_IDS:
            ids.append((_ENUMERANT_IDS[kind], value))
        elif is_enumeration(kind):
            needs += _enumerant_needs(kind, value)
    return needs, ids


class _Form:
    """The instructions of a section that have one opcode and length.

    Their enumerants start at `position`, unless that is 0. `offsets` are those of the opcode.
    """

    __slots__ = ("is_common", "last_run", "offsets", "position")

    def __init__(self, opcode: int, position: int, offsets: list[int]) -> None:
        self.position = position
        self.offsets = offsets
        self.is_common = not position and _is_common(opcode)
        self.last_run: list[int] = []


class Survey:
    """What a module needs, and the means for rules to ask about it.

    `needs` has each distinct need once, in the order met. `opcodes` gives, for each that occurs,
    the sections that hold it and its offsets there; for the commonest, those are found only when
    they are asked for. `runs` are those that `_read_run` describes.
    `long` has the first instruction of each opcode and length that is not `SHORT`.
    """

    __slots__ = (
        "_places", "_sets", "long", "needs", "opcodes", "runs", "scopes", "sections", "spv",
        "vulkan",
    )  # fmt: skip

    def __init__(self, spv: SpirvModule, vulkan: bool) -> None:
        self.spv = spv
        self.vulkan = vulkan
        self.sections = dict(zip(_SECTIONS, spv.sections(), strict=True))
        self.needs: dict[Availability, Reason] = {}
        self.opcodes: dict[int, dict[str, list[int]]] = {}
        self.long: list[Site] = []
        self.runs: set[tuple[int, ...]] = set()
        self.scopes: dict[int, Site] = {}  # the constant scopes in use
        self._places: dict[str, dict[int, int]] = {}
        imports = [Site("imports", spv.imports, offset) for offset in self.offsets("imports")]
        self._sets = {site.result: site.string() for site in imports}
        for section, words in self.sections.items():
            if words:
                self._walk(section, words)

    def _walk(self, section: str, words: list[int]) -> None:
        """Look at each distinct opcode, and each distinct run of enumerants, only once."""
        forms: dict[int, _Form] = {}
        passed = [-1] * 256  # first words that need no second look, each at its low byte
        offset, end = 0, len(words)
        while offset < end:
            first = words[offset]
            if passed[first & 0xFF] == first:
                offset += first >> 16
                continue
            form = forms.get(first)
            if form is None:
                form = forms[first] = self._note_opcode(section, words, offset)
            following = offset + (first >> 16)
            form.offsets.append(offset)
            if form.is_common:
                passed[first & 0xFF] = first
            elif form.position:
                run = words[offset + form.position : following]
                if run != form.last_run:
                    form.last_run = run
                    self._note_run((first, *run), section, offset)
            offset = following

    def _note_opcode(self, section: str, words: list[int], offset: int) -> _Form:
        length, opcode = words[offset] >> 16, words[offset] & 0xFFFF
        if length > MAX_WORD_COUNT:
            site = Site(section, words, offset)
            problem = f"has {len(site.args)} operands, and SPIR-V's limit is {MAX_WORD_COUNT} words"
            raise self.unmet(Reason(site, ""), problem)
        if length > SHORT:
            self.long.append(Site(section, words, offset))
        if _needs_something(opcode):
            self.need(_instruction(opcode).needs, Site(section, words, offset))
        position = _first_enumerant(opcode)
        offsets = self.opcodes.setdefault(opcode, {}).setdefault(section, [])
        return _Form(opcode, position if position < length else 0, offsets)

    def _note_run(self, run: tuple[int, ...], section: str, offset: int) -> None:
        if run in self.runs:
            return
        self.runs.add(run)
        try:
            needs, ids = _read_run(run)
        except Malformed as error:
            site = Site(section, self.sections[section], offset)
            raise self.unmet(Reason(site, ""), f"is malformed: {error}") from None
        if not needs and not ids:
            return
        site = Site(section, self.sections[section], offset)
        for kind, id_ in ids:
            constant = self.constant(id_)
            if constant is not None:
                needs = needs + _enumerant_needs(kind, constant)
                if kind == "Scope":
                    self.scopes.setdefault(constant, site)
        for each, detail in needs:
            self.need(each, site, detail)

    def need(self, needs: Availability, site: Site, detail: str = "") -> None:
        if needs not in self.needs and needs != _NOTHING:
            self.needs[needs] = Reason(site, detail)

    def capability(self, site: Site, alternatives: str, detail: str = "") -> None:
        """Note that `site` needs one of the capabilities, which are joined with "|"."""
        self.need(_one_of(alternatives), site, detail)

    def sites(self, name: str) -> list[Site]:
        """Every instruction with a name."""
        return [
            Site(section, self.sections[section], offset)
            for section in self.opcodes.get(grammar.opcode(name), ())
            for offset in self.places(name, section)
        ]

    def places(self, name: str, section: str) -> list[int]:
        """The offsets of the instructions with a name in one section."""
        opcode, words = grammar.opcode(name), self.sections[section]
        found = self.opcodes.get(opcode, {}).get(section, [])
        if found and _is_common(opcode):
            return [offset for offset in self.offsets(section) if words[offset] & 0xFFFF == opcode]
        return found

    def offsets(self, section: str) -> list[int]:
        """Where each instruction of a section starts."""
        words, offsets, offset = self.sections[section], [], 0
        while offset < len(words):
            offsets.append(offset)
            offset += words[offset] >> 16
        return offsets

    def _results(self, section: str) -> dict[int, int]:
        """The offset at which a section defines each id."""
        places = self._places.get(section)
        if places is None:
            places = self._places[section] = {}
            words, positions = self.sections[section], {}
            for offset in self.offsets(section):
                first = words[offset]
                if first not in positions:
                    info = _instruction(first & 0xFFFF)
                    positions[first] = int(info.has_type) + int(info.has_result)
                if positions[first]:
                    places[words[offset + positions[first]]] = offset
        return places

    def find_global(self, id_: int) -> Site | None:
        offset = self._results("globals").get(id_)
        return None if offset is None else Site("globals", self.spv.globals, offset)

    def definition(self, id_: int) -> Site:
        for section in ("globals", "definitions", "declarations", "imports"):
            offset = self._results(section).get(id_)
            if offset is not None:
                return Site(section, self.sections[section], offset)
        raise Malformed(f"%{id_} is not defined")

    def type_of(self, id_: int) -> Site:
        return self.definition(self.definition(id_).type)

    def constant(self, id_: int) -> int | None:
        """The low word of a scalar constant."""
        found = self.find_global(id_)
        if found is None or found.name not in ("OpConstant", "OpConstantNull"):
            return None
        return found.args[0] if found.args else 0

    def used_ids(self, site: Site) -> list[int]:
        """The ids among an instruction's operands, apart from its type and any branch targets."""
        expected = site.info.operands
        if site.name == "OpSwitch":
            return site.args[:1]
        if expected and expected[0].kind == NUMBER:
            return []
        if site.name == "OpExtInst":
            extended = self.extended(site)
            expected = expected if extended is None else expected[:2] + extended.operands
        operands = Operands(expected, site.args)
        return [v for k, v in zip(operands.kinds, operands.values, strict=True) if k[:2] == "Id"]

    def extended(self, site: Site) -> grammar.Instruction | None:
        """What an OpExtInst does."""
        return grammar.find_opcode(site.args[1], self._sets[site.args[0]])

    def unmet(self, reason: Reason, problem: str) -> Unmet:
        """The error for a need. A type or a constant is blamed on the first code that uses it."""
        site = reason.site
        subject = f"{site.name} {reason.detail}".rstrip()
        user = self._first_user(site.result) if site.section == "globals" and site.result else None
        if user is not None:
            site, subject = user, f"{user.name} uses {subject}, which"
        return Unmet(f"{subject} {problem}", site, self._nearest_result(site))

    def _first_user(self, id_: int) -> Site | None:
        tainted = {id_}
        for section in ("globals", "definitions"):
            words = self.sections[section]
            for offset in self.offsets(section):
                site = Site(section, words, offset)
                if site.type in tainted or (
                    not tainted.isdisjoint(site.args) and not tainted.isdisjoint(self._ids(site))
                ):
                    if section == "definitions":
                        return site
                    tainted.add(site.result)
        return None

    def _ids(self, site: Site) -> list[int]:
        """As `used_ids`, but every word of an instruction that is itself at fault."""
        try:
            return self.used_ids(site)
        except Malformed:
            return site.args

    def _nearest_result(self, site: Site) -> int:
        if site.result:
            return site.result
        if site.section in ("annotations", "execution_modes"):
            return site.args[0]
        earlier = [id_ for id_, at in self._results(site.section).items() if at < site.offset]
        return earlier[-1] if earlier else 0
