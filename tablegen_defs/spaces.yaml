# Address spaces, numbered as LLVM's SPIR-V target numbers them, with their storage classes.
#
#   own         each invocation has its own memory there
#   shared      a shader's invocations can exchange data through it
#   read_only   nothing can be stored there
#   laid_out    its types carry Offset and ArrayStride on Vulkan
#   stage       it holds what one stage passes to the next
#   in_global   it is a part of CrossWorkgroup, which only an extension tells apart

FUNCTION: {number: 0, storage: Function, traits: [own]}
CROSS_WORKGROUP: {number: 1, storage: CrossWorkgroup}
UNIFORM_CONSTANT: {number: 2, storage: UniformConstant, traits: [read_only]}
WORKGROUP: {number: 3, storage: Workgroup, traits: [shared]}
GENERIC: {number: 4, storage: Generic}
DEVICE_ONLY: {number: 5, storage: DeviceOnlyINTEL, traits: [in_global]}
HOST_ONLY: {number: 6, storage: HostOnlyINTEL, traits: [in_global]}
INPUT: {number: 7, storage: Input, traits: [read_only, stage]}
OUTPUT: {number: 8, storage: Output, traits: [stage]}
CODE_SECTION: {number: 9, storage: CodeSectionINTEL}
PRIVATE: {number: 10, storage: Private, traits: [own]}
STORAGE_BUFFER: {number: 11, storage: StorageBuffer, traits: [shared, laid_out]}
UNIFORM: {number: 12, storage: Uniform, traits: [read_only, laid_out]}
PUSH_CONSTANT: {number: 13, storage: PushConstant, traits: [read_only, laid_out]}
# LLVM has no number for these two.
IMAGE: {number: 100, storage: Image}
PHYSICAL_STORAGE_BUFFER: {number: 5349, storage: PhysicalStorageBuffer, traits: [shared, laid_out]}
