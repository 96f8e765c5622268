# NVVM's intrinsics and libdevice. docs/operations.md explains the fields. The field `warp` makes
# a kernel that reaches the name require subgroups of a warp's size.

NVVM's ids and sizes:
  - name: llvm.nvvm.read.ptx.sreg.$register.$axis
    for:
      register: {tid: LocalInvocationId, ntid: WorkgroupSize, ctaid: WorkgroupId, nctaid: NumWorkgroups}
      axis: {x: "0", "y": "1", z: "2"}
    takes: i32()
    operation: builtin.$register
    operands: $axis
  - {name: llvm.nvvm.read.ptx.sreg.warpsize, takes: i32(), importer: warp_size}
  - name: llvm.nvvm.read.ptx.sreg.$register
    for: {register: {laneid: SubgroupLocalInvocationId, warpid: SubgroupId}}
    takes: i32()
    operation: builtin.$register
    fields: &warp {warp: "yes"}
  - name: llvm.nvvm.read.ptx.sreg.lanemask.$which
    for: {which: {eq: Eq, le: Le, lt: Lt, ge: Ge, gt: Gt}}
    takes: i32()
    operation: builtin.Subgroup${which}Mask
    operands: "0"
    fields: *warp
  - {name: llvm.nvvm.reflect __nvvm_reflect, takes: i32(ptr), importer: compiler_setting}

NVVM's barriers and fences:
  - name: llvm.nvvm.barrier0
    operation: OpControlBarrier
    operands: &block Workgroup Workgroup AcquireRelease|WorkgroupMemory|CrossWorkgroupMemory
  - name: llvm.nvvm.$f
    for: {f: barrier.n bar.sync barrier.sync barrier.cta.sync.all barrier.cta.sync.aligned.all}
    takes: void(i32)
    operation: OpControlBarrier
    operands: *block
  - name: llvm.nvvm.barrier0.$vote
    for: {vote: {and: All, or: Any}}
    takes: bool(bool)
    importer: vote_in_block
    operation: OpGroup$vote
  - name: llvm.nvvm.barrier.cta.red.$vote$aligned.all
    for: {vote: {and: All, or: Any}, aligned: &aligned {"": "", .aligned: ""}}
    takes: i1(i32, i1)
    importer: vote_in_block
    operation: OpGroup$vote
  - name: llvm.nvvm.barrier0.popc llvm.nvvm.barrier.cta.red.popc$aligned.all
    for: {aligned: *aligned}
    takes: [i32(bool), "i32(i32, i1)"]
    importer: reduce_in_block
    operation: OpGroupIAdd
  - name: llvm.nvvm.membar.$scope
    for: {scope: {cta: Workgroup, gl: Device, sys: CrossDevice}}
    operation: OpMemoryBarrier
    operands: $scope SequentiallyConsistent|WorkgroupMemory|CrossWorkgroupMemory
  - {name: llvm.nvvm.nanosleep, takes: void(i32), importer: ignore}

NVVM's memory and atomics:
  - name: llvm.nvvm.$load.global.$kind
    for: {load: ldg ldu, kind: i f p}
    takes: any(ptr, imm)
    importer: load_read_only
  - name: llvm.nvvm.atomic.load.$kind
    for: {kind: {add.f32: fadd, add.f64: fadd, inc.32: uinc_wrap, dec.32: udec_wrap}}
    takes: N(ptr, N)
    importer: update_atomically
    fields: {kind: $kind, scope: device}
  - name: llvm.nvvm.atomic.$kind.$scope
    for:
      kind:
        add.gen.i: add
        add.gen.f: fadd
        exch.gen.i: xchg
        max.gen.i: max
        min.gen.i: min
        inc.gen.i: uinc_wrap
        dec.gen.i: udec_wrap
        and.gen.i: and
        or.gen.i: or
        xor.gen.i: xor
      scope: &scopes {cta: workgroup, sys: ""}
    takes: N(ptr, N)
    importer: update_atomically
    fields: {kind: $kind, scope: $scope}
  - name: llvm.nvvm.atomic.cas.gen.i.$scope
    for: {scope: *scopes}
    takes: I(ptr, I, I)
    importer: update_atomically
    fields: {kind: cas, scope: $scope}
  - name: llvm.nvvm.isspacep.$space
    for: {space: {local: "0", global: "1", shared: "3"}}
    takes: i1(generic*any)
    importer: is_in_space
    fields: {space: $space}
  - name: llvm.nvvm.ptr.$space.to.gen llvm.nvvm.ptr.gen.to.$space
    for: {space: global shared local constant}
    takes: ptr(ptr)
    importer: same_pointer
  - {name: vprintf, takes: "i32(ptr, ptr)", importer: print_values}

NVVM's warps:
  - name: llvm.nvvm.shfl.sync.$mode.$type
    for: {mode: idx up down bfly, type: i32 f32 i32p f32p}
    takes: ["N(i32, N, i32, i32)", "{N, i1}(i32, N, i32, i32)"]
    importer: shuffle
    fields: {warp: "yes", mode: $mode}
  - name: llvm.nvvm.shfl.$mode.$type
    for: {mode: idx up down bfly, type: i32 f32 i32p f32p}
    takes: ["N(N, i32, i32)", "{N, i1}(N, i32, i32)"]
    importer: shuffle
    fields: {warp: "yes", mode: $mode}
  - name: llvm.nvvm.shfl.sync.i32
    takes: "{i32, i1}(i32, imm, i32, i32, i32)"
    importer: shuffle
    fields: *warp
  - name: llvm.nvvm.vote.$kind llvm.nvvm.vote.$kind.sync
    for: {kind: all any uni}
    takes: [i1(i1), "i1(i32, i1)"]
    importer: vote_in_warp
    fields: {warp: "yes", kind: $kind}
  - name: llvm.nvvm.vote.sync
    takes: "{i32, i1}(i32, imm, i1)"
    importer: vote_by_mode
    fields: *warp
  - name: llvm.nvvm.vote.ballot llvm.nvvm.vote.ballot.sync llvm.nvvm.activemask
    takes: [i32(i1?), "i32(i32, i1)"]
    importer: ballot
    fields: *warp
  - name: llvm.nvvm.match.any.sync.$type llvm.nvvm.match.all.sync.$type llvm.nvvm.match.all.sync.${type}p
    for: {type: i32 i64}
    takes: ["i32(i32, int)", "{i32, i1}(i32, int)"]
    importer: match_in_warp
    fields: *warp
  - name: llvm.nvvm.redux.sync.$op
    for: {op: {add: add, and: and, or: or, xor: xor, min: llvm.smin, max: llvm.smax, umin: llvm.umin, umax: llvm.umax}}
    takes: i32(i32, i32)
    importer: reduce_in_warp
    fields: {warp: "yes", op: $op}
  - name: llvm.nvvm.bar.warp.sync
    takes: void(i32)
    operation: OpControlBarrier
    operands: Subgroup Subgroup AcquireRelease|WorkgroupMemory|CrossWorkgroupMemory
    fields: *warp

libdevice's maths:
  - name: __nv_$f __nv_${f}f
    for:
      f: >-
        acos asin atan atan2 ceil copysign cos cosh exp exp2 exp10 fabs floor fma ldexp log log2
        log10 pow rint nearbyint round sin sinh sqrt tan tanh trunc llrint llround
    operation: llvm.$f
    accurate: true
  - name: __nv_$f __nv_${f}f
    for:
      f: >-
        acosh asinh atanh cbrt cospi erf erfc expm1 fdim fmod frexp hypot ilogb lgamma log1p logb
        modf nextafter remainder remquo sinpi tgamma
    operation: OpenCL.std/$f
    accurate: true
  - name: __nv_$f __nv_${f}f
    for:
      f: {fmax: llvm.maxnum, fmin: llvm.minnum, scalbn: llvm.ldexp, powi: OpenCL.std/pown, rsqrt: rsqrt}
    operation: $f
    accurate: true
  - name: __nv_$f __nv_${f}f
    for:
      f: >-
        erfcx erfinv erfcinv normcdf normcdfinv rcbrt j0 j1 y0 y1 cyl_bessel_i0 cyl_bessel_i1 norm3d
        norm4d rhypot rnorm3d rnorm4d
    operation: $f
    accurate: true
  - name: __nv_sincos$pi __nv_sincos${pi}f
    for: {pi: {"": "llvm.sin llvm.cos", pi: "OpenCL.std/sinpi OpenCL.std/cospi"}}
    takes: void(F, ptr, ptr)
    importer: sine_and_cosine
    accurate: true
    fields: {operations: $pi}
  - name: __nv_$f
    for:
      f:
        isnanf: isnan
        isnand: isnan
        isinff: isinf
        isinfd: isinf
        finitef: isfinite
        isfinited: isfinite
        signbitf: OpSignBitSet
        signbitd: OpSignBitSet
        saturatef: saturate
    operation: $f
  - name: __nv_fast_${f}f
    for: {f: {sin: sin, cos: cos, tan: tan, exp: exp, exp10: exp10, log: log, log2: log2, log10: log10, pow: powr, fdivide: divide}}
    operation: OpenCL.std/native_$f
  - {name: __nv_fast_tanhf, operation: llvm.tanh}
  - name: __nv_fast_sincosf
    takes: void(F, ptr, ptr)
    importer: sine_and_cosine
    fields: {operations: OpenCL.std/native_sin OpenCL.std/native_cos}
  - name: __nv_f${op}_rn __nv_d${op}_rn llvm.nvvm.$op.rn.f llvm.nvvm.$op.rn.d
    for: {op: {add: fadd, sub: fsub, mul: fmul, div: fdiv, rcp: fdiv}}
    takes: F(F, F?)
    importer: instruction
    accurate: true
    fields: {op: $op}
  - name: __nv_fsqrt_rn __nv_dsqrt_rn llvm.nvvm.sqrt.f llvm.nvvm.sqrt.rn.f llvm.nvvm.sqrt.rn.d
    operation: llvm.sqrt
    accurate: true
  - name: __nv_fmaf_rn __nv_fma_rn __nv_fmaf_ieee_rn llvm.nvvm.fma.rn.f llvm.nvvm.fma.rn.d
    operation: llvm.fma
    accurate: true
  - {name: __nv_frsqrt_rn, operation: rsqrt, accurate: true}
  - name: llvm.nvvm.$f.f llvm.nvvm.$f.d
    for:
      f:
        fabs: llvm.fabs
        floor: llvm.floor
        ceil: llvm.ceil
        trunc: llvm.trunc
        round: llvm.roundeven
        fmin: llvm.minnum
        fmax: llvm.maxnum
        saturate: saturate
    operation: $f
  - {name: llvm.nvvm.fabs, operation: llvm.fabs}
  - name: llvm.nvvm.$f.approx$ftz llvm.nvvm.$f.approx$ftz.f
    for:
      f: {ex2: exp2, lg2: log2, sin: sin, cos: cos, sqrt: sqrt, rsqrt: rsqrt, rcp: recip, div: divide}
      ftz: {"": "", .ftz: ""}
    operation: OpenCL.std/native_$f

libdevice's conversions:
  - name: __nv_${from}2${to}_$mode
    for:
      from: float double
      to: {int: s, uint: u, ll: s, ull: u}
      mode: &modes {rn: RTE, rz: RTZ, ru: RTP, rd: RTN}
    takes: int($from)
    importer: rounded
    fields: {mode: $mode, sign: $to}
  - name: __nv_${from}2${to}_$mode
    for: {from: {int: s, uint: u, ll: s, ull: u}, to: float double, mode: *modes}
    takes: $to(int)
    importer: rounded
    fields: {mode: $mode, sign: $from}
  - name: __nv_double2float_$mode
    for: {mode: *modes}
    takes: float(double)
    importer: rounded
    fields: {mode: $mode}
  - name: llvm.nvvm.${from}2$to.$mode
    for:
      from: {f: float, d: double}
      to: {i: s, ui: u, ll: s, ull: u}
      mode: &ptx_modes {rn: RTE, rz: RTZ, rp: RTP, rm: RTN}
    takes: int($from)
    importer: rounded
    fields: {mode: $mode, sign: $to}
  - name: llvm.nvvm.${from}2$to.$mode
    for: {from: {i: s, ui: u, ll: s, ull: u}, to: {f: float, d: double}, mode: *ptx_modes}
    takes: $to(int)
    importer: rounded
    fields: {mode: $mode, sign: $from}
  - name: llvm.nvvm.d2f.$mode
    for: {mode: *ptx_modes}
    takes: float(double)
    importer: rounded
    fields: {mode: $mode}
  - {name: __nv_float2half_rn llvm.nvvm.f2h.rn, operation: llvm.convert.to.fp16}
  - {name: __nv_half2float, operation: llvm.convert.from.fp16}
  - name: __nv_$f
    for: {f: float_as_int int_as_float float_as_uint uint_as_float double_as_longlong longlong_as_double}
    takes: [i32(float), float(i32), i64(double), double(i64)]
    importer: reinterpret
  - name: __nv_double2${word}int llvm.nvvm.d2i.$word
    for: {word: {lo: "0", hi: "1"}}
    takes: i32(double)
    importer: word_of_double
    fields: {word: $word}
  - {name: __nv_hiloint2double, takes: "double(i32, i32)", importer: double_of_words}

libdevice's integers:
  - name: __nv_$f
    for:
      f:
        abs: abs
        llabs: abs
        min: smin
        max: smax
        umin: umin
        umax: umax
        llmin: smin
        llmax: smax
        ullmin: umin
        ullmax: umax
        brev: bitreverse
        brevll: bitreverse
    operation: llvm.$f
  - name: __nv_$f __nv_${f}ll
    for: {f: {clz: ctlz, popc: ctpop}}
    takes: i32(int)
    importer: resized
    operation: llvm.$f
  - {name: __nv_ffs __nv_ffsll, takes: i32(int), importer: first_set}
  - name: __nv_$sign$f
    for: {sign: {"": s, u: u}, f: {mulhi: mul_hi, mul64hi: mul_hi, hadd: hadd, rhadd: rhadd}}
    operation: OpenCL.std/${sign}_$f
  - name: llvm.nvvm.mulhi.$type
    for: {type: {i: s, ui: u, ll: s, ull: u}}
    operation: OpenCL.std/${type}_mul_hi
  - name: __nv_${sign}mul24 llvm.nvvm.mul24.${sign}i
    for: {sign: {"": ashr, u: lshr}}
    takes: i32(i32, i32)
    importer: product_of_24_bits
    fields: {shift: $sign}
  - name: __nv_${sign}sad llvm.nvvm.sad.${sign}i
    for: {sign: {"": s, u: u}}
    takes: i32(i32, i32, i32)
    importer: add_difference
    operation: OpenCL.std/${sign}_abs_diff
  - {name: __nv_byte_perm, takes: "i32(i32, i32, i32)", importer: permute_bytes}
  - name: llvm.nvvm.prmt
    takes: i32(i32, i32, i32)
    importer: permute_bytes
    fields: {signs: "yes"}

NVVM's names that are refused:
  - name: llvm.nvvm.$f
    for: {f: wmma mma wgmma tcgen05 ldmatrix stmatrix}
    error: is for tensor cores, which SPIR-V reaches only through cooperative matrices
  - name: llvm.nvvm.$f
    for: {f: tex tld4 txq suld sust suq texsurf}
    error: is for textures and surfaces, which are not supported; use a buffer
  - name: llvm.nvvm.barrier llvm.nvvm.barrier.sync.cnt llvm.nvvm.barrier.cta.sync$aligned.count
    for: {aligned: *aligned}
    error: is a barrier for a part of a block, which SPIR-V does not have
