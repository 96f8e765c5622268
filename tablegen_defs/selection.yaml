# The SPIR-V instruction of each generic operation, by the class of its first operand: bool, int,
# float, pointer (each a scalar or a vector), or any. Operands carry over in order.
#
#   only       the one environment in which the instruction means what the operation does
#   wraps      nsw and nuw become NoSignedWrap and NoUnsignedWrap
#   rounds     float arithmetic, which a driver may fuse or reassociate unless it is told not to
#
# Whatever needs a condition or a second instruction is a rule of legalize-operations instead.

add: {int: OpIAdd, wraps: true}
sub: {int: OpISub, wraps: true}
mul: {int: OpIMul, wraps: true}
udiv: {int: OpUDiv}
sdiv: {int: OpSDiv}
urem: {int: OpUMod}
srem: {int: OpSRem, only: opencl}  # Vulkan leaves negative operands undefined
shl: {int: OpShiftLeftLogical, wraps: true}
lshr: {int: OpShiftRightLogical}
ashr: {int: OpShiftRightArithmetic}
and: {int: OpBitwiseAnd, bool: OpLogicalAnd}
or: {int: OpBitwiseOr, bool: OpLogicalOr}
xor: {int: OpBitwiseXor, bool: OpLogicalNotEqual}

fneg: {float: OpFNegate}
fadd: {float: OpFAdd, rounds: true}
fsub: {float: OpFSub, rounds: true}
fmul: {float: OpFMul, rounds: true}
fdiv: {float: OpFDiv, rounds: true}
frem: {float: OpFRem, rounds: true}

trunc: {int: OpUConvert}
zext: {int: OpUConvert}
sext: {int: OpSConvert}
fptrunc: {float: OpFConvert}
fpext: {float: OpFConvert}
fptoui: {float: OpConvertFToU}
fptosi: {float: OpConvertFToS}
uitofp: {int: OpConvertUToF}
sitofp: {int: OpConvertSToF}
ptrtoint: {pointer: OpConvertPtrToU}
ptrtoaddr: {pointer: OpConvertPtrToU}
inttoptr: {int: OpConvertUToPtr}

icmp.eq: {int: OpIEqual, bool: OpLogicalEqual, pointer: OpPtrEqual}
icmp.ne: {int: OpINotEqual, bool: OpLogicalNotEqual, pointer: OpPtrNotEqual}
icmp.ugt: {int: OpUGreaterThan}
icmp.uge: {int: OpUGreaterThanEqual}
icmp.ult: {int: OpULessThan}
icmp.ule: {int: OpULessThanEqual}
icmp.sgt: {int: OpSGreaterThan}
icmp.sge: {int: OpSGreaterThanEqual}
icmp.slt: {int: OpSLessThan}
icmp.sle: {int: OpSLessThanEqual}

fcmp.oeq: {float: OpFOrdEqual}
fcmp.one: {float: OpFOrdNotEqual}
fcmp.ogt: {float: OpFOrdGreaterThan}
fcmp.oge: {float: OpFOrdGreaterThanEqual}
fcmp.olt: {float: OpFOrdLessThan}
fcmp.ole: {float: OpFOrdLessThanEqual}
fcmp.ueq: {float: OpFUnordEqual}
fcmp.une: {float: OpFUnordNotEqual}
fcmp.ugt: {float: OpFUnordGreaterThan}
fcmp.uge: {float: OpFUnordGreaterThanEqual}
fcmp.ult: {float: OpFUnordLessThan}
fcmp.ule: {float: OpFUnordLessThanEqual}
fcmp.ord: {float: OpOrdered, only: opencl}
fcmp.uno: {float: OpUnordered, only: opencl}

select: {bool: OpSelect}
freeze: {any: OpFreezeKHR}
