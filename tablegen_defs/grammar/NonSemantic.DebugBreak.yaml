# Written by tools/import-grammar from extinst.nonsemantic.debugbreak.grammar.json. Do not edit.
# Copyright The Khronos Group Inc.; see LICENSE. This is not a normative version.
instructions:
  DebugBreak: {opcode: 1}
