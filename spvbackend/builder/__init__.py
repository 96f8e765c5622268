"""Building a module from Python, with no LLVM and no text. docs/builder.md is the manual."""

from spvbackend.builder.block import Block
from spvbackend.builder.function import Function
from spvbackend.builder.instructions import Phi
from spvbackend.builder.module import Module
from spvbackend.builder.types import (
    BuilderError,
    Type,
    array,
    boolean,
    f16,
    f32,
    f64,
    i8,
    i16,
    i32,
    i64,
    matrix,
    pointer,
    struct,
    u8,
    u16,
    u32,
    u64,
    vector,
    void,
)
from spvbackend.builder.values import Value, Variable

__all__ = [
    "Block",
    "BuilderError",
    "Function",
    "Module",
    "Phi",
    "Type",
    "Value",
    "Variable",
    "array",
    "boolean",
    "f16",
    "f32",
    "f64",
    "i8",
    "i16",
    "i32",
    "i64",
    "matrix",
    "pointer",
    "struct",
    "u8",
    "u16",
    "u32",
    "u64",
    "vector",
    "void",
]
