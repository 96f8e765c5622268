"""The rules that tablegen_defs/intrinsics.yaml names, and the choice between them.

This is no pass: emit-intrinsics and legalize-operations both draw on it. A rule is written in
generic instructions and holds at any width. What it emits is legalized in turn, so a rule may use
an i128 or another intrinsic freely. Each module is imported when one of its rules is first wanted.
"""
