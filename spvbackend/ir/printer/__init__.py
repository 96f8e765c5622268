"""A module as LLVM's text, which the parser reads back.

What LLVM has is spelt as LLVM spells it. What only passes make is spelt like this:

    call i32 @op.OpBitCount(i32 %x)                   an operation that LLVM lacks
    call void @op.loop.merge(label %a, label %b)      its blocks
    op.OpPtrCastToGeneric (ptr addrspace(1) @g)       such an operation in a constant
    target("spirv.$TypedPointerType", i32, 10)        a typed pointer; see `types`
    alloca pointee(i32) i32                           a symbol, alloca or GEP that is one
    fadd precise float %x, %y                         our flags
    @g = internal global i32 uninitialized            a definition without an initializer
"""

from spvbackend.ir.printer.symbols import print_function, print_module

__all__ = ["print_function", "print_module"]
