"""Control flow as `with` blocks. Each makes basic blocks, and moves the function's current one."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from numbers import Integral
from typing import Any, Generic, NamedTuple, NoReturn, ParamSpec, TypeVar

from spvbackend.builder import types
from spvbackend.builder.block import Block
from spvbackend.builder.body import Scope
from spvbackend.builder.instructions import Instructions
from spvbackend.builder.types import BuilderError, Type, boolean, require
from spvbackend.builder.values import OPEN_FUNCTION, Value, Variable

P = ParamSpec("P")
T = TypeVar("T")


class WithBlock(Generic[T]):
    """A context manager that Python's `if`, `while` and `for` refuse."""

    def __init__(self, name: str, manager: AbstractContextManager[T]) -> None:
        self._name = name
        self._manager = manager

    def __enter__(self) -> T:
        return self._manager.__enter__()

    def __exit__(self, *details: Any) -> None:
        self._manager.__exit__(*details)

    def __bool__(self) -> NoReturn:
        target = " as i" * (self._name == "range")
        raise BuilderError(
            f"this is a `with` block; write `with function.{self._name}(...){target}:`"
        )

    __iter__ = __bool__


def _with_block(method: Callable[P, Iterator[T]]) -> Callable[P, WithBlock[T]]:
    manager = contextmanager(method)

    @functools.wraps(method)
    def make(*args: P.args, **keywords: P.kwargs) -> WithBlock[T]:
        return WithBlock(method.__name__, manager(*args, **keywords))

    return make


class _Loop(NamedTuple):
    latch: Block
    exit: Block


class _If(NamedTuple):
    """An `if_` that has just closed. `arms` are its last blocks that jump to `join`."""

    join: Block
    arms: list[Block]


class ControlFlow(Instructions):
    current: Block

    def __init__(self) -> None:
        self._loops: list[_Loop] = []
        self._last_if: _If | None = None

    def block(self, name: str = "block") -> Block:
        raise NotImplementedError

    @_with_block
    def if_(self, condition: Value) -> Iterator[None]:
        test = self._condition(condition)
        yield from self._arm(lambda: test, _If(self.block("endif"), []))

    @_with_block
    def elif_(self, condition: Callable[[], Value]) -> Iterator[None]:
        """The condition is a function that builds the test."""
        require(callable(condition), "this test is not always made; write `elif_(lambda: ...)`")
        yield from self._arm(condition, self._reopen_if("elif_"))

    @_with_block
    def else_(self) -> Iterator[None]:
        join = self._reopen_if("else_").join
        with self._scope():
            yield
        self._flow_to(join)
        self.current = join

    def _arm(self, condition: Callable[[], Value], chain: _If) -> Iterator[None]:
        with self._scope():
            test = self._condition(condition())
            self._enter(test, self.block("then"), chain.join)
            yield
        if self._flow_to(chain.join):
            chain.arms.append(self.current)
        self._last_if, self.current = chain, chain.join

    def _reopen_if(self, name: str) -> _If:
        """The join of the `if_` before is left to the case that no arm took. They get a new one."""
        before = self._last_if
        if before is None or before.join is not self.current or self.current._lines:
            raise BuilderError(f"`{name}` must come right after the `with` block of an `if_`")
        self._last_if, join = None, self.block("endif")
        for arm in before.arms:
            before.join._predecessors.remove(arm._label)
            arm._lines[-1] = "br label " + join._label, arm._lines[-1][1]
            join._predecessors.append(arm._label)
        return _If(join, before.arms)

    @_with_block
    def while_(self, condition: Callable[[], Value] | Variable | bool) -> Iterator[None]:
        """The condition is a function that builds the test, a variable, or True."""
        require(
            condition is True or isinstance(condition, Variable) or callable(condition),
            "a loop tests its condition again each time; write `while_(lambda: ...)`",
        )
        header = self.block("while")
        self.jump(header)
        self.current = header
        with self._scope():
            given = condition() if callable(condition) else condition
            with self._loop(None if given is True else self._condition(given), header):
                yield

    @_with_block
    def range(self, *bounds: Value | int) -> Iterator[Value]:
        """Count as Python's `range` does. A step that is a value must be positive."""
        require(1 <= len(bounds) <= 3, "`range` takes a stop, or a start, a stop and a step")
        given = [0, *bounds, 1] if len(bounds) == 1 else [*bounds, 1][:3]
        given = [x._use(self) if isinstance(x, Value) else x for x in given]
        numbers = [x for x in given if not isinstance(x, Value)]
        require(all(isinstance(x, Integral) for x in numbers), "`range` counts integers")
        descends = not isinstance(given[2], Value) and given[2] < 0
        require(isinstance(given[2], Value) or given[2] != 0, "the step of `range` cannot be 0")
        given[2] = -given[2] if descends else given[2]
        default = (
            types.i32 if any(x < 0 for x in given[:2] if not isinstance(x, Value)) else types.u32
        )
        ty = next((x.type for x in given if isinstance(x, Value)), default)
        require(ty.kind in types.INTEGERS, f"`range` counts integers, not {ty!r}")
        start, stop, step = (self._body.operand(x, ty) for x in given)

        before, header = self.current, self.block("for")
        self.jump(header)
        self.current = header

        def advance() -> None:
            following = self.binary("-" if descends else "+", counter, step)
            if _may_wrap(ty, given[1], given[2], descends):
                left = self.binary("-", *((counter, stop) if descends else (stop, counter)))
                distances = [self.convert(x, Type("unsigned", ty.size)) for x in (left, step)]
                following = self.select(self.compare(">", *distances), following, stop)
            counter.add(following, self.current)

        with self._scope():
            counter = self.phi(ty)
            counter.add(start, before)
            with self._loop(self.compare(">" if descends else "<", counter, stop), header, advance):
                yield counter

    def break_(self) -> None:
        require(bool(self._loops), "`break_` is outside a loop")
        self.jump(self._loops[-1].exit)

    def continue_(self) -> None:
        require(bool(self._loops), "`continue_` is outside a loop")
        self.jump(self._loops[-1].latch)

    @contextmanager
    def _loop(
        self, test: Value | None, header: Block, advance: Callable[[], None] = lambda: None
    ) -> Iterator[None]:
        body, loop = self.block("do"), _Loop(self.block("next"), self.block("done"))
        if test is None:
            self.jump(body)
            self.current = body
        else:
            self._enter(test, body, loop.exit)
        self._loops.append(loop)
        try:
            yield
        finally:
            self._loops.pop()
        self._flow_to(loop.latch)
        self.current = loop.latch
        if self._is_reached():
            advance()
            self.jump(header)
        self.current = loop.exit

    @contextmanager
    def _scope(self) -> Iterator[None]:
        body = self._body
        outer, scope = body.scope, Scope(body.symbols.position())
        body.scope, token = scope, OPEN_FUNCTION.set(body.function)
        try:
            yield
        finally:
            OPEN_FUNCTION.reset(token)
            body.scope, scope.is_open = outer, False

    def _condition(self, given: object) -> Value:
        value = self._body.operand(given, boolean)
        return value._use(self)

    def _enter(self, test: Value, inside: Block, otherwise: Block) -> None:
        self.branch(test, inside, otherwise)
        self.current = inside

    def _is_reached(self) -> bool:
        """Whether control goes on from the current block. One that nothing leads to is ended."""
        block = self._block
        if not block.ended and not block._predecessors and not block._is_entry:
            self._end("unreachable", [])
        return not block.ended

    def _flow_to(self, target: Block) -> bool:
        is_reached = self._is_reached()
        if is_reached:
            self.jump(target)
        return is_reached


def _may_wrap(ty: Type, stop: Value | int, step: Value | int, descends: bool) -> bool:
    """Whether a counter that has not reached `stop` can leave its type's range in one step."""
    if isinstance(step, Value) or isinstance(stop, Value):
        return isinstance(step, Value) or step != 1
    least = -(1 << ty.size - 1) if ty.kind == "signed" else 0
    return stop + 1 - step < least if descends else stop - 1 + step >= least + (1 << ty.size)
