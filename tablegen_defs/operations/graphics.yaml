# Resources, sampling and fragments. docs/operations.md explains the fields.

Resources:  # lower-shader-operations lowers them, once bindings are constants and handles are values
  - name: llvm.spv.resource.handlefrom${how}binding
    for: {how: {"": "", implicit: ""}}
    type: ["handle(i32, i32, i32, i32, ptr?)", "handle(i32, i32, i32, i32, i1, ptr?)"]
    <<: &of_shaders
      vulkan: {rule: keep}
      opencl: {error: "is for shaders, and needs a Vulkan triple"}
  - name: llvm.spv.resource.$f
    for: {f: counterhandlefrombinding counterhandlefromimplicitbinding}
    type: VulkanBuffer(VulkanBuffer, i32, i32)
    <<: *of_shaders
  - {name: llvm.spv.resource.nonuniformindex, type: i32(i32), <<: *of_shaders}
  - {name: llvm.spv.resource.getpointer, type: "ptr(handle, int<*>)", <<: *of_shaders}
  - {name: llvm.spv.resource.getbasepointer, type: ptr(VulkanBuffer), <<: *of_shaders}
  - {name: llvm.spv.resource.updatecounter, type: "i32(VulkanBuffer, i8)", <<: *of_shaders}
  - {name: llvm.spv.resource.load.typedbuffer, type: "num<*>(Image, int<*>)", <<: *of_shaders}
  - {name: llvm.spv.resource.store.typedbuffer, type: "void(Image, int<*>, num<*>)", <<: *of_shaders}
  - {name: llvm.spv.resource.load.level, type: "num<*>(Image, int<*>, i32, int<*>)", <<: *of_shaders}
  - name: llvm.spv.resource.calculate.$f
    for: {f: lod lod.unclamped}
    type: real(Image, Sampler, real<*>)
    traits: [convergent, derivative]
    <<: *of_shaders
  - {name: llvm.spv.resource.getdimensions.x, type: i32(handle), <<: *of_shaders}
  - {name: llvm.spv.resource.getdimensions.xy, type: i32<2>(Image), <<: *of_shaders}
  - {name: llvm.spv.resource.getdimensions.$f, for: {f: xyz ms.xy}, type: i32<3>(Image), <<: *of_shaders}
  - {name: llvm.spv.resource.getdimensions.levels.x, type: "i32<2>(Image, i32)", <<: *of_shaders}
  - {name: llvm.spv.resource.getdimensions.levels.xy, type: "i32<3>(Image, i32)", <<: *of_shaders}
  - {name: llvm.spv.resource.getdimensions.levels.xyz, type: "i32<4>(Image, i32)", <<: *of_shaders}
  - {name: llvm.spv.resource.getdimensions.ms.xyz, type: i32<4>(Image), <<: *of_shaders}

# The operands are an image, a sampler, a coordinate and then `operands`. Those in capitals are image
# operands; `Offset` becomes ConstOffset, or nothing when it is zero.
Sampling:
  - name: llvm.spv.resource.sample
    type: num<*>(Image, Sampler, real<*>, int<*>)
    traits: [convergent, derivative]
    fields: {instruction: OpImageSampleImplicitLod, operands: Offset}
    <<: *of_shaders
  - name: llvm.spv.resource.sample.clamp
    type: num<*>(Image, Sampler, real<*>, int<*>, real)
    traits: [convergent, derivative]
    fields: {instruction: OpImageSampleImplicitLod, operands: Offset MinLod}
    <<: *of_shaders
  - name: llvm.spv.resource.samplebias
    type: num<*>(Image, Sampler, real<*>, real, int<*>)
    traits: [convergent, derivative]
    fields: {instruction: OpImageSampleImplicitLod, operands: Bias Offset}
    <<: *of_shaders
  - name: llvm.spv.resource.samplebias.clamp
    type: num<*>(Image, Sampler, real<*>, real, int<*>, real)
    traits: [convergent, derivative]
    fields: {instruction: OpImageSampleImplicitLod, operands: Bias Offset MinLod}
    <<: *of_shaders
  - name: llvm.spv.resource.samplegrad
    type: num<*>(Image, Sampler, real<*>, real<*>, real<*>, int<*>)
    traits: [convergent]
    fields: {instruction: OpImageSampleExplicitLod, operands: Grad Grad Offset}
    <<: *of_shaders
  - name: llvm.spv.resource.samplegrad.clamp
    type: num<*>(Image, Sampler, real<*>, real<*>, real<*>, int<*>, real)
    traits: [convergent]
    fields: {instruction: OpImageSampleExplicitLod, operands: Grad Grad Offset MinLod}
    <<: *of_shaders
  - name: llvm.spv.resource.samplelevel
    type: num<*>(Image, Sampler, real<*>, real, int<*>)
    traits: [convergent]
    fields: {instruction: OpImageSampleExplicitLod, operands: Lod Offset}
    <<: *of_shaders
  - name: llvm.spv.resource.samplecmp
    type: num<*>(Image, Sampler, real<*>, real, int<*>)
    traits: [convergent, derivative]
    fields: {instruction: OpImageSampleDrefImplicitLod, operands: reference Offset}
    <<: *of_shaders
  - name: llvm.spv.resource.samplecmp.clamp
    type: num<*>(Image, Sampler, real<*>, real, int<*>, real)
    traits: [convergent, derivative]
    fields: {instruction: OpImageSampleDrefImplicitLod, operands: reference Offset MinLod}
    <<: *of_shaders
  - name: llvm.spv.resource.samplecmplevelzero
    type: num<*>(Image, Sampler, real<*>, real, int<*>)
    traits: [convergent]
    fields: {instruction: OpImageSampleDrefExplicitLod, operands: reference Offset}
    <<: *of_shaders
  - name: llvm.spv.resource.gather
    type: num<*>(Image, Sampler, real<*>, i32, int<*>)
    fields: {instruction: OpImageGather, operands: component Offset}
    <<: *of_shaders
  - name: llvm.spv.resource.gather.cmp
    type: num<*>(Image, Sampler, real<*>, real, int<*>)
    fields: {instruction: OpImageDrefGather, operands: reference Offset}
    <<: *of_shaders

Fragments:
  - name: discard
    type: void()
    traits: [discards]
    <<: *of_shaders
    vulkan: {rule: discard}
  - name: Op$f
    for: {f: DPdx DPdy Fwidth DPdxFine DPdyFine FwidthFine DPdxCoarse DPdyCoarse FwidthCoarse}
    type: F<n>(F<n>)
    traits: [convergent, lanewise, derivative]
    <<: *of_shaders
    vulkan: [{rule: keep, types: [float]}, {rule: derivative}]
