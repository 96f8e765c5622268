"""What operations expand to.

A rule is a function of a `RuleBuilder` and an instruction, and its docstring is its equation. It
holds at any width, and what it emits is lowered in turn, so it may use an i128 or another operation
freely. It may ask for the target and the device, but never for the dialect of the input.
"""
