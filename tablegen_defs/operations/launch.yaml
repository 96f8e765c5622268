# What only the launch knows. docs/operations.md explains the fields.

Launches:
  - name: launch.shared_size  # the bytes of a kernel's dynamic shared memory, from its address
    type: i32(local*any)
    traits: [pure]
    both: {rule: keep}
