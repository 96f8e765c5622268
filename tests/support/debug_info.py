"""Adding debug information to any IR, and reading it back from spirv-dis's listing."""

import re
import subprocess

from spvbackend.frontend.parser import parse
from spvbackend.ir import debug_records, ops, types
from spvbackend.ir.printer import print_module
from spvbackend.ir.rewrite import phis
from spvbackend.ir.values import MDNode, MDString
from support.oracles import tool


def _node(kind, **fields):
    node = MDNode([], kind)
    node.fields = fields
    return node


def annotated(source):
    """The IR with a location for each instruction, and a variable for each value and alloca."""
    module = parse(source)
    file = _node("DIFile", filename=MDString("a.c"), directory=MDString("/"))
    unit = _node("DICompileUnit", language="DW_LANG_C99", file=file)
    word = _node("DIBasicType", name=MDString("int"), size="32", encoding="DW_ATE_signed")
    module.metadata["llvm.dbg.cu"] = [unit]
    for fn in module.definitions():
        scope = fn.metadata["dbg"] = _node("DISubprogram", name=MDString(fn.name), file=file)
        for block in fn.blocks:
            insts, block.insts = block.insts, phis(block)
            for inst in insts:
                line = str(inst.line)
                module.locations[inst.line] = _node("DILocation", line=line, scope=scope)
                block.insts += [] if inst.op is ops.PHI else [inst]
                if inst.type not in (types.VOID, types.TOKEN):
                    variable = _node("DILocalVariable", name=MDString(line), scope=scope, type=word)
                    nothing = debug_records.expression([])
                    record = debug_records.value_record(inst, variable, nothing, inst.line)
                    record.op = debug_records.DECLARE if inst.op is ops.ALLOCA else record.op
                    block.insts.append(record)
    return print_module(module)


class Listing:
    """A module's instructions as (name, operands), with strings and numbers in place of ids."""

    def __init__(self, binary):
        command = [tool("spirv-dis"), "--raw-id", "--no-header", "-"]
        text = subprocess.run(command, input=binary, capture_output=True, check=True).stdout
        self.instructions, self.defined, known = [], {}, {}
        word = r'"(?:[^"\\]|\\.)*"|[^\s"]+'
        for result, body in re.findall(
            rf"(?s)(?:(%\d+) = )?(Op(?:{word})(?: (?:{word}))*)", text.decode()
        ):
            name, *operands = re.findall(word, body, re.S)
            if name == "OpString":
                known[result] = re.sub(r"\\(.)", r"\1", operands[0][1:-1])
            elif name == "OpConstant" and operands[1].isdecimal():
                known[result] = int(operands[1])
            elif name == "OpExtInst":
                name, *operands = operands[2:]
            operands = [int(it) if it.isdecimal() else known.get(it, it) for it in operands]
            self.instructions.append((name, operands))
            self.defined[result] = name, operands

    def all(self, name):
        return [operands for own, operands in self.instructions if own == name]

    def kind(self, result):
        return self.defined[result][0]

    def __getitem__(self, result):
        return self.defined[result][1]
