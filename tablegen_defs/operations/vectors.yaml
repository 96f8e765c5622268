# Operations across the lanes of vectors. docs/operations.md explains the fields.

Vectors and matrices:
  - name: llvm.vector.reduce.$f
    for: {f: add mul and or xor smin smax umin umax}
    type: I(I<v>)
    both: {rule: reduce}
  - name: llvm.vector.reduce.fadd llvm.vector.reduce.fmul
    type: F(F, F<v>)
    both: {rule: reduce}
  - name: llvm.vector.reduce.$f
    for: {f: fmin fmax fminimum fmaximum}
    type: F(F<v>)
    both: {rule: reduce}
  - {name: llvm.vector.partial.reduce.add, type: "I<v>(I<v>, int<+>)", both: {rule: partial_sum}}
  - {name: llvm.vector.partial.reduce.fadd, type: "F<v>(F<v>, real<+>)", both: {rule: partial_sum}}
  - {name: llvm.vector.extract, type: "E2<+>(E<v>, imm)", both: {rule: subvector}}
  - {name: llvm.vector.insert, type: "E<v>(E<v>, E2<+>, imm)", both: {rule: with_subvector}}
  - {name: llvm.vector.reverse, type: E<v>(E<v>), both: {rule: reverse}}
  - name: llvm.vector.$f
    for: {f: splice splice.left splice.right}
    type: E<v>(E<v>, E<v>, imm)
    both: {rule: splice}
  - name: llvm.vector.$f
    for: {f: interleave2 interleave3 interleave4 interleave5 interleave6 interleave7 interleave8}
    type: E2<+>(E<v>, ...)
    both: {rule: interleave}
  - name: llvm.vector.$f
    for:
      f: >-
        deinterleave2 deinterleave3 deinterleave4 deinterleave5 deinterleave6 deinterleave7
        deinterleave8
    type: any(E<v>)
    both: {rule: deinterleave}
  - {name: llvm.stepvector, type: I<v>(), both: {rule: lane_numbers}}
  - {name: llvm.get.active.lane.mask, type: "i1<v>(I2, I2)", both: {rule: active_lanes}}
  - {name: llvm.experimental.cttz.elts, type: "int(I<v>, imm)", both: {rule: first_active}}
  - name: llvm.experimental.vector.extract.last.active
    type: E(E<v>, i1<v>, E)
    both: {rule: last_active}
  - name: llvm.experimental.vector.compress
    type: E<v>(E<v>, i1<v>, E<v>)
    both: {rule: compress}
  - {name: llvm.experimental.vector.match, type: "i1<v>(I<v>, int<+>, i1<v>)", both: {rule: match}}
  - {name: llvm.matrix.transpose, type: "E<v>(E<v>, imm, imm)", both: {rule: transpose}}
  - name: llvm.matrix.multiply
    type: E3<+>(E<v>, E2<+>, imm, imm, imm)
    both: {rule: matrix_product}

Predicated vectors:
  - name: llvm.masked.$f
    for: {f: udiv sdiv urem srem}
    type: I<v>(I<v>, I<v>, i1<v>)
    both: {rule: masked_division}
  - name: llvm.vp.$f
    for:
      f: >-
        add sub mul udiv sdiv urem srem and or xor shl lshr ashr smin smax umin umax sadd.sat
        uadd.sat ssub.sat usub.sat
    type: I<v>(I<v>, I<v>, i1<v>, i32)
    both: {rule: unpredicated}
  - name: llvm.vp.ctpop llvm.vp.bswap llvm.vp.bitreverse
    type: I<v>(I<v>, i1<v>, i32)
    both: {rule: unpredicated}
  - name: llvm.vp.abs llvm.vp.ctlz llvm.vp.cttz
    type: I<v>(I<v>, imm, i1<v>, i32)
    both: {rule: unpredicated}
  - name: llvm.vp.fshl llvm.vp.fshr
    type: I<v>(I<v>, I<v>, I<v>, i1<v>, i32)
    both: {rule: unpredicated}
  - name: llvm.vp.$f
    for: {f: fneg fabs sqrt ceil floor round roundeven roundtozero rint nearbyint}
    type: F<v>(F<v>, i1<v>, i32)
    both: {rule: unpredicated}
  - name: llvm.vp.$f
    for: {f: fadd fsub fmul fdiv frem minnum maxnum minimum maximum copysign}
    type: F<v>(F<v>, F<v>, i1<v>, i32)
    both: {rule: unpredicated}
  - name: llvm.vp.fma llvm.vp.fmuladd
    type: F<v>(F<v>, F<v>, F<v>, i1<v>, i32)
    both: {rule: unpredicated}
  - {name: llvm.vp.is.fpclass, type: "i1<v>(F<v>, imm, i1<v>, i32)", both: {rule: unpredicated}}
  - name: llvm.vp.icmp
    type: i1<v>(I<v>, I<v>, metadata, i1<v>, i32)
    both: {rule: unpredicated}
  - name: llvm.vp.fcmp
    type: i1<v>(F<v>, F<v>, metadata, i1<v>, i32)
    both: {rule: unpredicated}
  - name: llvm.vp.trunc llvm.vp.zext llvm.vp.sext
    type: int<+>(I<v>, i1<v>, i32)
    both: {rule: unpredicated}
  - name: llvm.vp.fptrunc llvm.vp.fpext
    type: real<+>(F<v>, i1<v>, i32)
    both: {rule: unpredicated}
  - name: llvm.vp.fptoui llvm.vp.fptosi llvm.vp.lrint llvm.vp.llrint
    type: I<v>(F<v>, i1<v>, i32)
    both: {rule: unpredicated}
  - name: llvm.vp.uitofp llvm.vp.sitofp
    type: F<v>(I<v>, i1<v>, i32)
    both: {rule: unpredicated}
  - name: llvm.vp.select llvm.vp.merge
    type: E<v>(i1<v>, E<v>, E<v>, i32)
    both: {rule: select_active_lanes}
  - name: llvm.vp.reduce.$f
    for: {f: add mul and or xor smin smax umin umax}
    type: I(I, I<v>, i1<v>, i32)
    both: {rule: reduce_active_lanes}
  - name: llvm.vp.reduce.$f
    for: {f: fadd fmul fmin fmax fminimum fmaximum}
    type: F(F, F<v>, i1<v>, i32)
    both: {rule: reduce_active_lanes}
  - {name: llvm.vp.load, type: "E<v>(ptr, i1<v>, i32)", both: {rule: predicated_access}}
  - {name: llvm.vp.gather, type: "E<v>(ptr<v>, i1<v>, i32)", both: {rule: predicated_access}}
  - {name: llvm.vp.store, type: "void(E<v>, ptr, i1<v>, i32)", both: {rule: predicated_access}}
  - {name: llvm.vp.scatter, type: "void(E<v>, ptr<v>, i1<v>, i32)", both: {rule: predicated_access}}
  - name: llvm.experimental.vp.strided.load
    type: E<v>(ptr, int, i1<v>, i32)
    both: {rule: strided_access}
  - name: llvm.experimental.vp.strided.store
    type: void(E<v>, ptr, int, i1<v>, i32)
    both: {rule: strided_access}

Cooperative matrices:
  - name: matrix.element  # the address of an element; the last operand only gives the type
    type: ptr(ptr, int, Matrix)
    traits: [pure]
    opencl: {rule: untyped_matrix_element, extension: SPV_KHR_untyped_pointers}
    both: {rule: matrix_element}
  - name: OpCooperativeMatrixLoadKHR OpCooperativeMatrixStoreKHR
    traits: [convergent]
    vulkan: {rule: matrix_in_shared_memory}
