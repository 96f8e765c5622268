# Written by tools/import-grammar from extinst.nonsemantic.debugprintf.grammar.json. Do not edit.
# Copyright The Khronos Group Inc.; see LICENSE. This is not a normative version.
instructions:
  DebugPrintf: {opcode: 1, operands: [IdRef Format, IdRef*]}
