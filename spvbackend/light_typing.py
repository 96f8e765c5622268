"""The names of `typing` that the compiler uses, without importing it.

A type checker sees the real ones. Importing `typing` takes longer than compiling a small shader.
"""

from collections import namedtuple

__all__ = ["TYPE_CHECKING", "Any", "BinaryIO", "Boxed", "Final", "NamedTuple", "TypeVar"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO, Final, NamedTuple, TypeVar
else:
    Any = BinaryIO = Final = object

    def TypeVar(name, bound=object):
        return bound

    class _NamedTupleType(type):
        def __new__(cls, name, bases, body):
            fields = type(name, (), dict(body)).__annotations__  # not in `body` from Python 3.14
            defaults = [body.pop(field) for field in fields if field in body]
            made = namedtuple(name, fields, defaults=defaults, module=body["__module__"])
            made.__new__.__annotations__ = fields
            for key, value in body.items():
                setattr(made, key, value)
            return made

    # Only for interpreted modules, since for a compiled one mypyc imports `typing` all the same.
    NamedTuple = type.__new__(_NamedTupleType, "NamedTuple", (), {})

# An int that is only stored or looked up. As an `int`, mypyc would make a new object for each use.
Boxed = Any
