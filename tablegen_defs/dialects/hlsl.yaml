# The llvm.spv.* intrinsics of LLVM 21 to 23. docs/operations.md explains the fields.

Ids:
  - name: llvm.spv.$f
    for:
      f:
        thread.id: GlobalInvocationId
        thread.id.in.group: LocalInvocationId
        group.id: WorkgroupId
        num.workgroups: NumWorkgroups
        workgroup.size: WorkgroupSize
        global.size: GlobalSize
        global.offset: GlobalOffset
    takes: int(i32)
    operation: builtin.$f
  - name: llvm.spv.$f
    for:
      f:
        flattened.thread.id.in.group: LocalInvocationIndex
        subgroup.size: SubgroupSize
        subgroup.max.size: SubgroupMaxSize
        subgroup.id: SubgroupId
        subgroup.local.invocation.id: SubgroupLocalInvocationId
        num.subgroups: NumSubgroups
        wave.get.lane.count: SubgroupSize
    takes: i32()
    operation: builtin.$f

Maths:
  - name: llvm.spv.$f
    for:
      f: >-
        degrees distance faceforward firstbitlow firstbitshigh firstbituhigh frac isfinite isinf
        isnan isnormal length lerp normalize packhalf2x16 radians reflect rsqrt saturate sclamp
        smoothstep step uclamp unpackhalf2x16
    operation: $f
  - {name: llvm.spv.$f, for: {f: {nclamp: fclamp, sign: integer_sign}}, operation: $f}
  - {name: llvm.spv.cross, takes: "F<3>(F<3>, F<3>)", operation: cross}
  - {name: llvm.spv.fdot, takes: "F(F<n>, F<n>)", operation: dot}
  - {name: llvm.spv.sdot llvm.spv.udot, takes: "I(I<n>, I<n>)", operation: dot}
  - {name: llvm.spv.refract, takes: "F<n>(F<n>, F<n>, real)", importer: refraction}
  - name: llvm.spv.$f
    for: {f: {all: All, any: Any}}
    takes: i1(N<n>)
    importer: vote
    operation: Op$f
  - name: llvm.spv.dot4add.${sign}8packed
    for: {sign: {i: ss, u: uu}}
    takes: i32(i32, i32, i32)
    importer: add_dot
    operation: dot4.$sign

Waves:
  - name: llvm.spv.wave.$f
    for: {f: {all: All, any: Any}}
    takes: i1(i1)
    operation: OpGroupNonUniform$f
    operands: Subgroup a0
  - name: llvm.spv.wave.is.first.lane
    takes: i1()
    operation: OpGroupNonUniformElect
    operands: Subgroup
  - name: llvm.spv.wave.ballot llvm.spv.subgroup.ballot
    takes: i32<4>(i1)
    operation: OpGroupNonUniformBallot
    operands: Subgroup a0
  - name: llvm.spv.wave.all.equal
    takes: i1<*>(any)
    importer: all_equal
    operation: OpGroupNonUniformAllEqual
    operands: Subgroup a0
  - name: llvm.spv.$f
    for: {f: {wave.active.countbits: Reduce, subgroup.prefix.bit.count: ExclusiveScan}}
    takes: i32(i1)
    importer: count_lanes
    operation: OpGroupNonUniformBallotBitCount
    operands: Subgroup $f a0
  - name: llvm.spv.wave.readlane
    takes: T(T, i32)
    importer: across_wave
    operation: OpGroupNonUniformShuffle
    operands: Subgroup a0 a1
  - name: llvm.spv.quad.read.across.$direction
    for: {direction: {x: "0", "y": "1", diagonal: "2"}}
    takes: T(T)
    importer: across_wave
    operation: OpGroupNonUniformQuadSwap
    operands: Subgroup a0 $direction
  - name: llvm.spv.wave.reduce.sum
    takes: T(T)
    importer: across_wave
    operation: OpGroupNonUniform{I,I,F}Add
    boolean: OpGroupNonUniformLogicalXor
    operands: Subgroup Reduce a0
  - name: llvm.spv.wave.product
    takes: T(T)
    importer: across_wave
    operation: OpGroupNonUniform{I,I,F}Mul
    boolean: OpGroupNonUniformLogicalAnd
    operands: Subgroup Reduce a0
  - name: llvm.spv.wave.reduce.min
    takes: T(T)
    importer: across_wave
    operation: OpGroupNonUniform{S,S,F}Min
    boolean: OpGroupNonUniformLogicalOr
    operands: Subgroup Reduce a0
    fields: {signed: signed}
  - name: llvm.spv.wave.reduce.max
    takes: T(T)
    importer: across_wave
    operation: OpGroupNonUniform{S,S,F}Max
    boolean: OpGroupNonUniformLogicalAnd
    operands: Subgroup Reduce a0
    fields: {signed: signed}
  - name: llvm.spv.wave.reduce.umin
    takes: T(T)
    importer: across_wave
    operation: OpGroupNonUniform{U,U,F}Min
    boolean: OpGroupNonUniformLogicalAnd
    operands: Subgroup Reduce a0
  - name: llvm.spv.wave.reduce.umax
    takes: T(T)
    importer: across_wave
    operation: OpGroupNonUniform{U,U,F}Max
    boolean: OpGroupNonUniformLogicalOr
    operands: Subgroup Reduce a0
  - name: llvm.spv.wave.prefix.sum
    takes: T(T)
    importer: across_wave
    operation: OpGroupNonUniform{I,I,F}Add
    boolean: OpGroupNonUniformLogicalXor
    operands: Subgroup ExclusiveScan a0
  - name: llvm.spv.wave.prefix.product
    takes: T(T)
    importer: across_wave
    operation: OpGroupNonUniform{I,I,F}Mul
    boolean: OpGroupNonUniformLogicalAnd
    operands: Subgroup ExclusiveScan a0
  - name: llvm.spv.wave.reduce.$f
    for: {f: {and: And, or: Or, xor: Xor}}
    takes: I<n>(I<n>)
    importer: across_wave
    operation: OpGroupNonUniformBitwise$f
    boolean: OpGroupNonUniformLogical$f
    operands: Subgroup Reduce a0

Barriers:
  - name: llvm.spv.$memory.memory.barrier
    for:
      memory: &memories
        group: Workgroup AcquireRelease|WorkgroupMemory
        device: Device AcquireRelease|UniformMemory|ImageMemory
        all: Device AcquireRelease|UniformMemory|ImageMemory|WorkgroupMemory
    operation: OpMemoryBarrier
    operands: $memory
  - name: llvm.spv.$memory.memory.barrier.with.group.sync
    for: {memory: *memories}
    operation: OpControlBarrier
    operands: Workgroup $memory

Fragments:
  - {name: llvm.spv.discard, operation: discard}
  - {name: llvm.spv.fwidth, operation: OpFwidth}
  - name: llvm.spv.dd$axis$grain
    for: {axis: x y, grain: {"": "", .coarse: Coarse, .fine: Fine}}
    operation: OpDPd$axis$grain

Resources:
  - name: llvm.spv.resource.$f
    for:
      f: >-
        handlefrombinding handlefromimplicitbinding counterhandlefrombinding
        counterhandlefromimplicitbinding nonuniformindex getpointer getbasepointer updatecounter
        load.typedbuffer store.typedbuffer load.level calculate.lod calculate.lod.unclamped
        getdimensions.x getdimensions.xy getdimensions.xyz getdimensions.levels.x
        getdimensions.levels.xy getdimensions.levels.xyz getdimensions.ms.xy getdimensions.ms.xyz
        sample sample.clamp samplebias samplebias.clamp samplegrad samplegrad.clamp samplelevel
        samplecmp samplecmp.clamp samplecmplevelzero gather gather.cmp
    operation: llvm.spv.resource.$f

Ordinary instructions:
  - {name: llvm.spv.assign.decoration, takes: "void(any, metadata)", importer: assign_decoration}
  - {name: llvm.spv.bitcast, takes: any(any), importer: bitcast}
  - {name: llvm.spv.cmpxchg, takes: "I(ptr, I, I, i32, i32, i32)", importer: exchange_if_equal}
  - {name: llvm.spv.expect, takes: "I<n>(I<n>, I<n>)", importer: first_argument}
  - {name: llvm.spv.track.constant, takes: "T(T, metadata)", importer: first_argument}
  - {name: llvm.spv.extractelt, takes: "E(E<v>, int)", importer: access_lane}
  - {name: llvm.spv.insertelt, takes: "E<v>(E<v>, E, int)", importer: access_lane}
  - {name: llvm.spv.freeze, takes: T(T), importer: freeze}
  - {name: llvm.spv.generic.cast.to.ptr.explicit, takes: "*any(generic*any)", importer: checked_cast}
  - name: llvm.spv.interlocked.$kind
    for: {kind: add or}
    takes: I(ptr, I)
    importer: interlocked
    fields: {kind: $kind}
  - name: llvm.spv.named.boolean.spec.constant
    takes: i1(i32, i1, metadata)
    importer: named_boolean
  - {name: llvm.spv.poison llvm.spv.undef, takes: any(), importer: undefined}
  - {name: llvm.spv.ptrcast, takes: "ptr(ptr, metadata, i32)", importer: same_pointer}
  - {name: llvm.spv.pushconstant.getpointer, takes: ptr(ptr), importer: same_pointer}

Hints:
  - name: llvm.spv.$f
    for:
      f: >-
        assign.aliasing.decoration assign.fpmaxerror.decoration assign.name assign.ptr.type
        assign.type assume lifetime.end lifetime.start loop.control.intel loop.merge selection.merge
        unref.global value.md
    takes: void(...)
    importer: ignore

Private to LLVM's backend:  # they lose types or edges
  - name: llvm.spv.$f
    for:
      f:
        abort: llvm.trap
        alloca: the alloca instruction
        alloca.array: the alloca instruction
        atomic.load: load atomic
        atomic.store: store atomic
        const.composite: a constant
        extractv: the extractvalue instruction
        gep: the getelementptr instruction
        init.global: an initializer
        inline.asm: a call of a __spirv_* function
        insertv: the insertvalue instruction
        load: the load instruction
        masked.gather: llvm.masked.gather
        masked.scatter: llvm.masked.scatter
        store: the store instruction
        switch: the switch instruction
        unreachable: the unreachable instruction
    error: is private to LLVM's backend; use $f
