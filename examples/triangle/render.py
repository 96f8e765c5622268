"""Drawing triangles off screen, with a vertex and a pixel shader and no vertex buffers."""

import numpy as np
import vulkan as vk
from descriptors import Descriptor
from gpu import GENERAL, Resource, Scope, bind

GRAPHICS = vk.VK_PIPELINE_BIND_POINT_GRAPHICS
STAGES = (vk.VK_SHADER_STAGE_VERTEX_BIT, vk.VK_SHADER_STAGE_FRAGMENT_BIT)


def render(vertex, pixel, bindings, background, vertices=3):
    """`background`, an RGBA array of bytes, with the triangles drawn over it.

    `vertex` and `pixel` are each a SPIR-V binary and its entry point's name. `bindings` gives the
    array or `Descriptor` at each binding of set 0.
    """
    height, width = background.shape[:2]
    area = vk.VkRect2D(offset=(0, 0), extent=(width, height))
    with Scope() as scope:
        canvas = Descriptor("sampled_image", background, "R8G8B8A8_UNORM")
        target = Resource(scope, canvas, vk.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT)
        slots = {(0, number): [Resource(scope, given)] for number, given in bindings.items()}
        layout, sets = bind(scope, slots, vk.VK_SHADER_STAGE_ALL_GRAPHICS)
        render_pass = create_render_pass(scope)
        framebuffer = scope.create(
            "Framebuffer", renderPass=render_pass, pAttachments=[target.view], width=width,
            height=height, layers=1,
        )  # fmt: skip
        pipeline = create_pipeline(scope, layout, render_pass, (vertex, pixel), area)
        with scope.commands() as commands:
            begin = vk.VkRenderPassBeginInfo(
                renderPass=render_pass, framebuffer=framebuffer, renderArea=area
            )
            vk.vkCmdBeginRenderPass(commands, begin, vk.VK_SUBPASS_CONTENTS_INLINE)
            vk.vkCmdBindPipeline(commands, GRAPHICS, pipeline)
            if sets:
                vk.vkCmdBindDescriptorSets(commands, GRAPHICS, layout, 0, 1, sets, 0, None)
            vk.vkCmdDraw(commands, vertices, 1, 0, 0)
            vk.vkCmdEndRenderPass(commands)
        return np.array(target.read())


def create_render_pass(scope):
    attachment = vk.VkAttachmentDescription(
        format=vk.VK_FORMAT_R8G8B8A8_UNORM,
        samples=1,
        loadOp=vk.VK_ATTACHMENT_LOAD_OP_LOAD,
        storeOp=vk.VK_ATTACHMENT_STORE_OP_STORE,
        initialLayout=GENERAL,
        finalLayout=GENERAL,
    )
    colour = vk.VkAttachmentReference(attachment=0, layout=GENERAL)
    subpass = vk.VkSubpassDescription(pipelineBindPoint=GRAPHICS, pColorAttachments=[colour])
    return scope.create("RenderPass", pAttachments=[attachment], pSubpasses=[subpass])


def create_pipeline(scope, layout, render_pass, shaders, area):
    stages = [
        vk.VkPipelineShaderStageCreateInfo(
            stage=stage,
            module=scope.create("ShaderModule", codeSize=len(binary), pCode=binary),
            pName=entry,
        )
        for stage, (binary, entry) in zip(STAGES, shaders, strict=True)
    ]
    viewport = vk.VkViewport(0, 0, area.extent.width, area.extent.height, 0, 1)
    opaque = vk.VkPipelineColorBlendAttachmentState(colorWriteMask=0xF)
    info = vk.VkGraphicsPipelineCreateInfo(
        pStages=stages,
        pVertexInputState=vk.VkPipelineVertexInputStateCreateInfo(),
        pInputAssemblyState=vk.VkPipelineInputAssemblyStateCreateInfo(
            topology=vk.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST
        ),
        pViewportState=vk.VkPipelineViewportStateCreateInfo(
            pViewports=[viewport], pScissors=[area]
        ),
        pRasterizationState=vk.VkPipelineRasterizationStateCreateInfo(lineWidth=1),
        pMultisampleState=vk.VkPipelineMultisampleStateCreateInfo(rasterizationSamples=1),
        pColorBlendState=vk.VkPipelineColorBlendStateCreateInfo(pAttachments=[opaque]),
        layout=layout,
        renderPass=render_pass,
    )
    pipeline = vk.vkCreateGraphicsPipelines(scope.device, vk.VK_NULL_HANDLE, 1, [info], None)[0]
    scope.callback(vk.vkDestroyPipeline, scope.device, pipeline, None)
    return pipeline
