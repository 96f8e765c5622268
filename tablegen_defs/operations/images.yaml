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
    both: {rule: extend_texels}
  - {name: OpImageFetch, type: "num<*>(Image, num<*>, ...)"}
  - {name: OpImageRead, type: "num<*>(Image, num<*>, ...)", both: {rule: extend_texels}}
  - {name: OpImageWrite, type: "void(Image, num<*>, num<*>, ...)", both: {rule: extend_texels}}
  - {name: OpImage, type: Image(SampledImage)}
  - name: Op$f
    for: {f: ImageQueryFormat ImageQueryOrder ImageQueryLevels ImageQuerySamples}
    type: int(Image)
  - {name: OpImageQuerySizeLod, type: "int<*>(Image, int)"}
  - {name: OpImageQuerySize, type: int<*>(Image)}
