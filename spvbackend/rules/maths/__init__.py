"""The maths functions: routines of OpenCL's accuracy, and cheap forms from a device's instructions.

A routine is written once, for float and double, in the formulas of `reals`. Halves are computed as
floats. docs/accuracy.md says what the routines assume of a device, and lists their errors.
"""
