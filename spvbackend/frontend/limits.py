"""What the parser refuses for its size alone. docs/limits.md explains each limit."""

from spvbackend.light_typing import Final

INPUT_SIZE: Final = 256 << 20  # characters
NESTING: Final = 100  # levels of types, constants and metadata written inside one another
INTEGER_WIDTH: Final = 8192  # bits
ARRAY_LENGTH: Final = (1 << 32) - 1
VECTOR_LENGTH: Final = 1 << 16
TYPE_PARTS: Final = 1 << 20  # members of a type at every depth, counting an array's only once
LITERAL_LENGTH: Final = 4000  # characters of a number


def exceeded(what: str, limit: int) -> str:
    return f"{what} is over the limit of {limit}"
