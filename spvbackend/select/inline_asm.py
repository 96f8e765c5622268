"""Inline assembly in kernels, by SPV_INTEL_inline_assembly."""

from __future__ import annotations

import re

from spvbackend.diagnostics import Reject
from spvbackend.frontend.lexer import string_text
from spvbackend.ir.constants import ConstOpaque
from spvbackend.ir.types import Type
from spvbackend.select.output import Output
from spvbackend.select.types import type_id
from spvbackend.spirv.sections import string_words


def assembly_id(out: Output, callee: ConstOpaque, signature: Type) -> int:
    """The OpAsmINTEL for `asm [sideeffect] "instructions", "constraints"`."""
    match = re.fullmatch(r'asm([^"]*)"([^"]*)"\s*,\s*"([^"]*)"', callee.text)
    if match is None:
        raise Reject(f"SPIR-V cannot express {callee.construct}")
    key = ("OpAsmINTEL", callee.text, signature)
    found = out.unique.get(key)
    if found is None:
        target = out.share("OpAsmTargetINTEL", 0, string_words(out.ctx.target.triple))
        operands = [type_id(out, signature), target]
        for text in (match[2], match[3]):
            operands += string_words(string_text(text))
        found = out.unique[key] = out.declare("OpAsmINTEL", type_id(out, signature.elem), operands)
        if "sideeffect" in match[1]:
            out.decorate(found, "SideEffectsINTEL")
    return found
