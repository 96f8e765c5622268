# The built-ins of kernels. `lanes` and `element` give the variable's type, and `beyond` its value in
# a dimension that does not exist. docs/operations.md explains the fields.

Work-items:
  - name: builtin.$v
    for: {v: GlobalInvocationId LocalInvocationId WorkgroupId}
    type: int<*>(int?)
    both: {rule: builtin_variable}
    fields: {builtin: $v, lanes: 3, element: size}
  - name: builtin.$v
    for: {v: NumWorkgroups}
    type: int<*>(int?)
    both: {rule: builtin_variable}
    fields: {builtin: $v, lanes: 3, element: size, beyond: 1}
  - name: builtin.$v
    for: {v: GlobalOffset}
    type: int<*>(int?)
    vulkan: {rule: global_offset}
    opencl: {rule: builtin_variable}
    fields: {builtin: $v, lanes: 3, element: size}
  - name: builtin.$v
    for: {v: GlobalSize}
    type: int<*>(int?)
    vulkan: {rule: global_size}
    opencl: {rule: builtin_variable}
    fields: {builtin: $v, lanes: 3, element: size, beyond: 1}
  - name: builtin.$v
    for: {v: WorkgroupSize EnqueuedWorkgroupSize}
    type: int<*>(int?)
    vulkan: {rule: workgroup_size}
    opencl: {rule: builtin_variable}
    fields: {builtin: $v, lanes: 3, element: size, beyond: 1}
  - name: builtin.$v
    for: {v: GlobalLinearId}
    type: int<*>(int?)
    vulkan: {rule: global_linear_id}
    opencl: {rule: builtin_variable}
    fields: {builtin: $v, lanes: 1, element: size}
  - name: builtin.$v
    for: {v: LocalInvocationIndex}
    type: int<*>(int?)
    both: {rule: builtin_variable}
    fields: {builtin: $v, lanes: 1, element: size}
  - name: builtin.$v
    for: {v: WorkDim}
    type: int<*>(int?)
    vulkan: {rule: work_dim}
    opencl: {rule: builtin_variable}
    fields: {builtin: $v, lanes: 1}
  - name: builtin.$v
    for: {v: NumSubgroups SubgroupId SubgroupLocalInvocationId}
    type: int<*>(int?)
    both: {rule: builtin_variable}
    fields: {builtin: $v, lanes: 1}
  - name: builtin.$v
    for: {v: SubgroupSize SubgroupMaxSize}
    type: int<*>(int?)
    vulkan: {rule: subgroup_size}
    opencl: {rule: builtin_variable}
    fields: {builtin: $v, lanes: 1}
  - name: builtin.$v
    for: {v: NumEnqueuedSubgroups}
    type: int<*>(int?)
    vulkan: {rule: other_builtin}
    opencl: {rule: builtin_variable}
    fields: {builtin: $v, lanes: 1, same_as: NumSubgroups}
  - name: builtin.$v
    for: {v: SubgroupEqMask SubgroupGeMask SubgroupGtMask SubgroupLeMask SubgroupLtMask}
    type: int<*>(int?)
    both: {rule: builtin_variable}
    fields: {builtin: $v, lanes: 4}
