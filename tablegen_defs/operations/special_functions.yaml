# What CUDA's and HIP's libraries have beyond OpenCL's. docs/operations.md explains the fields.

Special functions:
  - name: $f
    for: {f: erfcx erfinv erfcinv}
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    both: [&half {rule: in_float, types: [half]}, {function: $f}]
  - name: $f
    for: {f: {normcdf: normal_distribution, normcdfinv: normal_quantile}}
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    both: [*half, {function: $f}]
  - name: rcbrt
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    both:
      - {rule: root_by_power, types: [half, float], when: [afn]}
      - *half
      - {function: inverse_cube_root}
    fields: {degree: -3}
  - name: $kind$n
    for: {kind: {j: j, y: y, cyl_bessel_i: i}, n: 0 1}
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    both: [*half, {function: bessel_$kind}]
    fields: {order: $n}

Norms:
  - name: norm3d
    type: F<n>(F<n>, F<n>, F<n>)
    traits: [pure, lanewise]
    both: [{rule: norm_by_root, when: [afn]}, *half, {function: norm}]
    fields: {root: llvm.sqrt}
  - name: norm4d
    type: F<n>(F<n>, F<n>, F<n>, F<n>)
    traits: [pure, lanewise]
    both: [{rule: norm_by_root, when: [afn]}, *half, {function: norm}]
    fields: {root: llvm.sqrt}
  - name: rhypot
    type: F<n>(F<n>, F<n>)
    traits: [pure, lanewise]
    both: [{rule: norm_by_root, when: [afn]}, *half, {function: inverse_norm}]
    fields: {root: rsqrt}
  - name: rnorm3d
    type: F<n>(F<n>, F<n>, F<n>)
    traits: [pure, lanewise]
    both: [{rule: norm_by_root, when: [afn]}, *half, {function: inverse_norm}]
    fields: {root: rsqrt}
  - name: rnorm4d
    type: F<n>(F<n>, F<n>, F<n>, F<n>)
    traits: [pure, lanewise]
    both: [{rule: norm_by_root, when: [afn]}, *half, {function: inverse_norm}]
    fields: {root: rsqrt}
