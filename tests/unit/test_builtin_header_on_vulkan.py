"""The overloads in clang's opencl-c.h become valid SPIR-V for Vulkan, or are refused by name.

Of the overloads that differ only in their lanes one is taken, each time of another length. With
ALL_OVERLOADS set in the environment, every one is.
"""

import os
import re

import pytest
from support.opencl import read_back, to_ir
from support.opencl_header import FLAGS, HALVES, IMPORTED, declarations
from support.oracles import OPENCL, VULKAN, build

import spvbackend

# What has no meaning on Vulkan, by the words of its error.
REFUSED = {
    "device-side enqueue": r"ndrange_|.*(queue_t|clk_event_t)",
    "no pipes": r".*reserve_id_t",
    "raw bytes": r"intel_sub_group_(media_)?block_.*image",
    "only a read_only image": r"read_image\w+\(__read_write .*sampler_t",
    "levels of a writable image": (
        r"write_image\w+\(.*,.*,.*,|get_image_num_mip_levels\(__(write|read_write)"
        r"|read_image\w+\(__read_write image(?!\w*msaa).*,.*,"
    ),
}
FOR_OPENCL = (
    "SPV_EXT_shader_atomic_float16_add", "SPV_EXT_shader_atomic_float_add",
    "SPV_EXT_shader_atomic_float_min_max", "SPV_INTEL_bfloat16_conversion", "SPV_INTEL_subgroups",
    "SPV_INTEL_split_barrier", "SPV_KHR_bit_instructions",
    "SPV_KHR_integer_dot_product", "SPV_KHR_shader_clock", "SPV_KHR_subgroup_rotate",
)  # fmt: skip
CALLS_IN_A_KERNEL = 100


def spelt(declaration):
    return f"{declaration.name}({', '.join(declaration.params)}) {declaration.result}"


def refusal(declaration):
    return next((why for why, names in REFUSED.items() if re.match(names, spelt(declaration))), "")


def kernel(number, wanted):
    """Each call takes its values from a buffer, and leaves its result there."""
    handles, calls = {}, []
    for result, name, params in wanted:
        arguments, own = [], ""
        for index, ty in enumerate(params):
            if "image" in ty or ty == "sampler_t":
                arguments.append(handles.setdefault(ty, f"handle{len(handles)}"))
            elif "*" in ty and not re.match(
                r"[^*]*__(global|local|constant|generic)(?!.*event_t)", ty
            ):
                own += (
                    f"{re.sub('const|__generic|__private', '', ty.partition('*')[0])} own{index};"
                )
                arguments.append(f"&own{index}")
            elif "*" in ty:
                space = re.search(r"__(local|constant)|$", ty)[1] or "global"
                arguments.append(f"({ty.partition('*')[0]} *)in_{space}")
            elif ty.endswith("_t") and ty not in ("size_t", "intptr_t", "uintptr_t", "ptrdiff_t"):
                own += f"{ty} own{index};"
                arguments.append(f"own{index}")
            else:
                arguments.append(f"((global {ty} *)in_global)[{index}]")
        if "clustered" in name:
            arguments[-1] = "4"
        is_kept = not re.search(r"void$|(event|queue|ndrange)_t", result)
        store = f"*(global {result} *)out = " * is_kept
        calls.append(f"{{ {own} {store}{name}({', '.join(arguments)}); }}")
    params = [f"{space} void *in_{space}" for space in ("global", "local", "constant")]
    params += [f"{ty} {name}" for ty, name in handles.items()]
    return f"kernel void k{number}(global void *out, {', '.join(params)}) {{ {' '.join(calls)} }}\n"


def calling(wanted, version="CL3.0", level="-O1"):
    """The IR of kernels that call each declaration."""
    starts = range(0, len(wanted), CALLS_IN_A_KERNEL)
    source = "".join(kernel(at, wanted[at : at + CALLS_IN_A_KERNEL]) for at in starts)
    return to_ir(HALVES + source, *FLAGS, f"-cl-std={version}", level)


def for_vulkan(ir):
    result = build(ir, VULKAN, opt_level=0, verify_each=False, extensions=["SPV_KHR_shader_clock"])
    assert not {"Linkage", "Kernel", "Groups"} & set(result.reflection.capabilities)


def sampled(wanted):
    if "ALL_OVERLOADS" in os.environ:
        return wanted
    families = {}
    for each in wanted:
        families.setdefault(re.sub(r"(2|3|4|8|16)(?!d|\d)", "", spelt(each)), []).append(each)
    return [family[at % len(family)] for at, family in enumerate(families.values())]


def meaningful(version, without="printf"):
    """The IR that calls what has a meaning on Vulkan, and is not also in OpenCL C 3.0."""
    newer = set(declarations()) if version != "CL3.0" else ()
    wanted = [each for each in declarations(version) if each not in newer]
    wanted = [each for each in wanted if not each.name.startswith(IMPORTED) and not refusal(each)]
    return calling([each for each in sampled(wanted) if not re.search(without, each.name)], version)


@pytest.mark.parametrize("version", ["CL3.0", "CL1.2"])
def test_what_has_a_meaning_is_valid(version):
    for_vulkan(meaningful(version))


def test_so_are_the_friendly_twins():
    """The Khronos translator writes them, from our module for OpenCL. It lacks one extension."""
    source = meaningful("CL3.0", "printf|block_prefetch")
    module = spvbackend.compile(source, OPENCL, opt_level=0, extensions=FOR_OPENCL)
    ir = read_back(module.binary, "--spirv-target-env=SPV-IR")
    assert not re.findall(r"^declare .*@_Z\d+(?!__spirv_|\d)\w+", ir, re.MULTILINE)
    for_vulkan(ir)


@pytest.mark.parametrize("why", REFUSED)
def test_the_rest_is_refused_at_each_call(why):
    wanted = [each for each in declarations() if not each.name.startswith(IMPORTED)]
    wanted = list({each.name: each for each in wanted if refusal(each) == why}.values())
    with pytest.raises(spvbackend.CompileError) as caught:
        for_vulkan(calling(wanted, level="-O0"))
    errors = re.findall(r":\d+:\d+: error: (.*)", str(caught.value))
    assert len(errors) >= min(len(wanted), 20) and all(why in error for error in errors)
