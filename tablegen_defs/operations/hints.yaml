# Hints, and operations that steer control. docs/operations.md explains the fields.

Hints:
  - name: debug.printf
    type: "i32(ptr, ...)"
    vulkan: {rule: debug_printf}
    opencl: {error: "is for shaders"}
  - name: llvm.assume
    type: void(i1)
    both: [{instruction: OpAssumeTrueKHR, extension: SPV_KHR_expect_assume}, {rule: nothing}]
  - name: llvm.expect
    type: I<n>(I<n>, I<n>)
    both:
      - {instruction: OpExpectKHR, extension: SPV_KHR_expect_assume, types: [i1, i8, i16, i32, i64]}
      - {rule: first_operand}
  - name: llvm.$f
    for:
      f: >-
        expect.with.probability annotation ptr.annotation ssa.copy launder.invariant.group
        strip.invariant.group preserve.static.offset threadlocal.address
    type: T(T, ...)
    both: {rule: first_operand}
  - name: llvm.lifetime.start llvm.lifetime.end
    type: [void(ptr), "void(imm, ptr)"]
    both: {rule: nothing}
  - {name: llvm.invariant.start, type: "ptr(imm, ptr)", both: {rule: zero}}
  - name: llvm.$f
    for:
      f: >-
        invariant.end var.annotation codeview.annotation dbg.declare dbg.value dbg.assign dbg.label
        debugtrap donothing sideeffect fake.use prefetch pcmarker reloc.none pseudoprobe
        experimental.noalias.scope.decl instrprof.cover instrprof.increment instrprof.increment.step
        instrprof.timestamp instrprof.value.profile
    type: void(...)
    both: {rule: nothing}
  - name: llvm.$f
    for: {f: allow.runtime.check allow.ubsan.check experimental.widenable.condition}
    type: i1(...)
    both: {rule: always}
  - name: llvm.allow.sanitize.$f
    for: {f: address hwaddress memory thread}
    type: i1()
    both: {rule: zero}
  - {name: llvm.is.constant, type: i1(any), both: {rule: is_constant}}
  - {name: llvm.objectsize, type: "int(ptr, imm, ...)", both: {rule: object_size}}
  - {name: llvm.readcyclecounter llvm.readsteadycounter, type: i64(), both: {rule: zero}}

Control:
  - {name: llvm.trap llvm.ubsantrap, type: void(...), both: {rule: trap}}
  - name: llvm.experimental.convergence.$f
    for: {f: entry anchor loop}
    type: token()
    traits: [convergent]
    both: {rule: keep}
