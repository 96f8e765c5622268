# The instructions on images. docs/operations.md explains the fields.

Images:
  - {name: OpSampledImage, type: "SampledImage(Image, Sampler)"}
  - name: Op$f
    for:
      f: >-
        ImageSampleImplicitLod ImageSampleDrefImplicitLod ImageSampleProjImplicitLod
        ImageSampleProjDrefImplicitLod ImageQueryLod ImageSparseSampleImplicitLod
        ImageSparseSampleDrefImplicitLod ImageSparseSampleProjImplicitLod
        ImageSparseSampleProjDrefImplicitLod
    traits: [convergent, derivative]
  - name: OpImageSampleExplicitLod
    type: num<4>(SampledImage, num<*>, int, ...)
    vulkan: {rule: sample_texel}
    opencl: {rule: extend_texels}
  - {name: OpImageFetch, type: "num<*>(Image, num<*>, ...)"}
  - name: OpImageRead
    type: num<*>(Image, num<*>, ...)
    vulkan: {rule: read_texel}
    opencl: {rule: extend_texels}
  - name: OpImageWrite
    type: void(Image, num<*>, num<*>, ...)
    vulkan: {rule: write_texel}
    opencl: {rule: extend_texels}
  - {name: OpImage, type: Image(SampledImage)}
  - name: Op$f
    for: {f: ImageQueryFormat ImageQueryOrder ImageQuerySamples}
    type: int(Image)
  - {name: OpImageQueryLevels, type: int(Image), vulkan: {rule: query_levels}}
  - {name: OpImageQuerySizeLod, type: "int<*>(Image, int)", vulkan: {rule: query_levels}}
  - {name: OpImageQuerySize, type: int<*>(Image)}
