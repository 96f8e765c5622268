"""What every pass may take for granted, checked after parsing and, on request, after each pass.

Symbols
  - A variable's initializer has the variable's type, which has a size.
  - An alias leads to a symbol that is not an alias.
  - A function's parameters are those of its type. Only intrinsics pass tokens and metadata; they
    have no body, and are only ever called. A kernel returns nothing.
  - Every symbol that is used is in the module, and is not a variable such as `@llvm.used`.
Blocks
  - A block is phis, then other instructions, then exactly one terminator.
  - Every block that is named is in the function, and nothing branches to the first.
  - A phi has one value for each predecessor, and none for any other block.
  - A merge instruction stands just before a terminator.
Values
  - A definition dominates its uses; a phi uses a value at the end of the predecessor.
  - The types of each instruction and constant expression are those that LLVM demands, with typed
    pointers allowed wherever `ptr` is. What is loaded, stored, allocated or indexed has a size.
  - A call's arguments suit its function type. That need not be the callee's: such a call is valid,
    and undefined only if it is executed.
  - A struct is indexed by constants within its length, and the cases of a switch are distinct.
  - An atomic access has a size that is a power of two in bytes, and an ordering that suits it.
  - A convergence token comes straight from a convergence intrinsic.

The operands of SPIR-V instructions are checked against the grammar when they are selected.
"""

from spvbackend.verifier.structure import verify

__all__ = ["verify"]
