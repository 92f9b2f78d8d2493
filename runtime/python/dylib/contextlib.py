"""Helpers for the `with` statement."""

from dylib.functools import wraps
from dylib.intrinsics import Any, inline, named


@named("contextlib._GeneratorContextManager")
class _GeneratorContext:
    def __init__(self, start: Any) -> None:
        self._start = start
        self._steps = start()

    def __call__(self, function: Any) -> Any:
        """As a decorator, it runs each call of the function in a fresh context."""

        def in_context(*args: Any, **kwargs: Any) -> Any:
            with _GeneratorContext(self._start):
                return function(*args, **kwargs)

        return wraps(function)(in_context)

    def __enter__(self) -> Any:
        for value in self._steps:
            return value
        raise RuntimeError("generator didn't yield")

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> bool:
        if error is None:
            for _ in self._steps:
                raise RuntimeError("generator didn't stop")
            return False
        try:
            self._steps.throw(error)
        except StopIteration as stop:
            return stop is not error
        except BaseException as raised:
            # A StopIteration that passes through a generator comes out as the cause of a RuntimeError.
            if raised is error or (isinstance(error, StopIteration) and raised.__cause__ is error):
                return False
            raise
        raise RuntimeError("generator didn't stop after throw()")


def contextmanager(func: Any) -> Any:
    return wraps(func)(lambda *args, **kwargs: _GeneratorContext(lambda: func(*args, **kwargs)))


@named("contextlib.suppress")
class suppress:
    def __init__(self, *exceptions: Any) -> None:
        self._exceptions = exceptions

    @inline
    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> bool:
        return error is not None and isinstance(error, self._exceptions)


@named("contextlib.nullcontext")
class nullcontext:
    def __init__(self, enter_result: Any = None) -> None:
        self.enter_result = enter_result

    def __enter__(self) -> Any:
        return self.enter_result

    @inline
    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        pass


@named("contextlib.closing")
class closing:
    def __init__(self, thing: Any) -> None:
        self.thing = thing

    def __enter__(self) -> Any:
        return self.thing

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        self.thing.close()


@named("contextlib.AbstractContextManager")
class AbstractContextManager:
    def __enter__(self) -> Any:
        return self
