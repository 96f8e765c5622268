# Operations on memory. docs/operations.md explains the fields.

Memory and pointers:
  - name: llvm.memcpy llvm.memcpy.inline llvm.memmove
    type: void(ptr, ptr, int, imm)
    both: {rule: block_operation}
  - name: llvm.memset llvm.memset.inline
    type: void(ptr, i8, int, imm)
    both: {rule: block_operation}
  - name: llvm.$f.element.unordered.atomic
    for: {f: memcpy memmove memset}
    type: void(ptr, any, int, imm)
    both: {error: "has no meaning in SPIR-V; use a loop of atomic accesses"}
  - name: llvm.experimental.memset.pattern
    type: void(ptr, any, int, imm)
    both: {rule: fill_pattern}
  - name: llvm.masked.load
    type: ["E<v>(ptr, i1<v>, E<v>)", "E<v>(ptr, imm, i1<v>, E<v>)"]
    both: {rule: masked_load}
  - name: llvm.masked.store
    type: ["void(E<v>, ptr, i1<v>)", "void(E<v>, ptr, imm, i1<v>)"]
    both: {rule: masked_store}
  - name: llvm.masked.gather
    type: ["E<v>(ptr<v>, i1<v>, E<v>)", "E<v>(ptr<v>, imm, i1<v>, E<v>)"]
    both: {rule: masked_load}
  - name: llvm.masked.scatter
    type: ["void(E<v>, ptr<v>, i1<v>)", "void(E<v>, ptr<v>, imm, i1<v>)"]
    both: {rule: masked_store}
  - {name: llvm.masked.expandload, type: "E<v>(ptr, i1<v>, E<v>)", both: {rule: expanding_load}}
  - name: llvm.masked.compressstore
    type: void(E<v>, ptr, i1<v>)
    both: {rule: compressing_store}
  - name: llvm.experimental.vector.histogram.$f
    for: {f: add uadd.sat umin umax}
    type: void(ptr<v>, int, i1<v>)
    both: {rule: histogram}
  - name: llvm.matrix.column.major.load
    type: E<v>(ptr, int, imm, imm, imm)
    both: {rule: matrix_load}
  - name: llvm.matrix.column.major.store
    type: void(E<v>, ptr, int, imm, imm, imm)
    both: {rule: matrix_store}
  - {name: llvm.ptrmask, type: ["P(P, int)", "P<v>(P<v>, I<v>)"], both: {rule: mask_pointer}}
  - {name: llvm.structured.gep, type: "P(P, ...)", both: {rule: structured_address}}
  - {name: llvm.structured.alloca, type: ptr(), both: {rule: structured_variable}}
  - {name: llvm.va_start, type: void(ptr), both: {rule: keep}}  # for expand-variadics
  - {name: llvm.va_copy, type: "void(P, P)", both: {rule: copy_argument_list}}
  - {name: llvm.va_end, type: void(ptr), both: {rule: nothing}}
  - name: llvm.stacksave
    type: ptr()
    opencl: {rule: save_stack, extension: SPV_INTEL_variable_length_array}
    both: {rule: zero}
  - name: llvm.stackrestore
    type: void(ptr)
    opencl: {rule: restore_stack, extension: SPV_INTEL_variable_length_array}
    both: {rule: nothing}
