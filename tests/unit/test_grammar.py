"""The grammar's lookup functions."""

from spvbackend.spirv import grammar


def test_alias_finds_the_instruction():
    found = grammar.instruction("OpSDotKHR")
    assert (found.name, found.opcode, found.needs.version) == ("OpSDot", 4450, (1, 6))
    assert [operand.quantifier for operand in found.operands] == ["", "", "?"]


def test_every_name_decodes_and_is_found_by_its_opcode():
    for name in grammar.instruction_names():
        found = grammar.instruction(name)
        assert grammar.find_opcode(found.opcode, found.ext_set) == found


def test_masks():
    assert grammar.value("MemoryAccess", "Aligned|Volatile") == 3
    assert grammar.spell("MemoryAccess", 3) == "Volatile|Aligned"
    assert grammar.spell("MemoryAccess", 0) == "None"
    assert grammar.find_values("MemoryAccess", 1 << 30) is None


def test_unknown_names():
    assert grammar.find_instruction("OpNothing") is None
    assert grammar.find_enumerant("StorageClass", "Attic") is None
    assert grammar.find_opcode(31, "No.such.set") is None
