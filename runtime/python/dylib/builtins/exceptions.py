"""BaseException, and exception classes as run-time values. The subclasses are in exception_classes.py."""

from dylib.intrinsics import (
    Any,
    as_raised,
    inline,
    is_fixed_tuple,
    native,
    pure,
    reads,
    split,
    static_error,
    static_failure,
    unrolled,
    writes,
)

from .exception_arguments import add_arguments, argument, clear_arguments, count_arguments, has_errno
from .stops import unsupported


@native("dy::exception_type", name="type")
class ExceptionType:
    @property
    @pure("dy::str($self.name())")
    def __name__(self) -> str: ...

    __qualname__ = __name__

    @pure("dy::str($self.descriptor().name)")
    def _full_name(self) -> str: ...

    @inline
    def __eq__(self, other: Any, /) -> bool:
        return self is other

    def __repr__(self) -> str:
        return f"<class '{self._full_name()}'>"


@native("dy::exception", name="BaseException")
class BaseException:
    @inline
    def __new__(cls, *args: Any) -> Any:
        if is_fixed_tuple(args) and len(args) == 1 and type(args[0]) is str:
            return _with_message(cls, args[0])
        error = _without_arguments(cls)
        add_arguments(error, args)
        return error

    def __init__(self, *args: Any) -> None:
        clear_arguments(self)
        add_arguments(self, args)

    @reads("dy::message_of($self)")
    def __str__(self) -> str: ...

    @reads("dy::repr_of($self)")
    def __repr__(self) -> str: ...

    @property
    def args(self) -> Any:
        count = 2 if has_errno(self) else count_arguments(self)
        return tuple([argument(self, index) for index in range(count)])

    @args.setter
    def args(self, values: Any) -> None:
        BaseException.__init__(self, *values)

    @property
    def __cause__(self) -> Any:
        return as_raised(_cause(self)) if _has_cause(self) else None

    @__cause__.setter
    def __cause__(self, cause: Any) -> None:
        set_cause(self, cause)

    @property
    @inline
    def __traceback__(self) -> None:
        """Tracebacks are not kept; this is what `__exit__` receives in their place."""

    @inline
    def with_traceback(self, traceback: Any, /) -> Any:
        return self

    @writes("dy::add_note($self, $note)")
    def add_note(self, note: str, /) -> None: ...

    @inline
    def __getattr__(self, name: str) -> Any:
        """The attributes of particular classes. They are not properties, since users reuse these names."""
        if name == "value":
            return _first_argument(self, StopIteration, name)
        if name == "code":
            return _first_argument(self, SystemExit, name)
        if name == "errno":
            return _os_error_field(self, 0, name)
        if name == "strerror":
            return _os_error_field(self, 1, name)
        if name == "filename":
            return _os_error_field(self, 2, name)
        if name == "__context__" or name == "__suppress_context__" or name == "__notes__":
            return static_error(f"'{name}' is not supported", "link exceptions with 'raise ... from' and __cause__")
        _stop_if_not_kept(self, name)
        return static_failure(AttributeError, f"this exception has no attribute '{name}'")


@reads("dy::type_of($error)")
def exception_type_of(error: BaseException) -> ExceptionType: ...


@pure("$kind.is_subclass_of($base)")
def is_subclass(kind: ExceptionType, base: ExceptionType) -> bool: ...


@writes("dy::set_type($error, $kind)")
def set_exception_type(error: BaseException, kind: ExceptionType) -> None: ...


@inline
@split
def set_cause(error: Any, cause: Any) -> None:
    if cause is None:
        _clear_cause(error)
    else:
        _set_cause(error, cause if isinstance(cause, BaseException) else cause())


@writes("dy::set_cause($error, $cause)")
def _set_cause(error: BaseException, cause: BaseException) -> None: ...


@writes("dy::set_cause($error, nullptr)")
def _clear_cause(error: BaseException) -> None: ...


@reads("static_cast<bool>(dy::cause_of($error))")
def _has_cause(error: BaseException) -> bool: ...


@reads("dy::cause_of($error)")
def _cause(error: BaseException) -> BaseException: ...


@pure("dy::make_exception($kind)")
def _without_arguments(kind: ExceptionType) -> BaseException: ...


@pure("dy::exception_with($kind, $message)", content="($kind, $message)")
def _with_message(kind: ExceptionType, message: str) -> BaseException: ...


def _require_class(error: Any, owner: Any, name: str) -> None:
    kind = exception_type_of(error)
    if not is_subclass(kind, owner):
        raise AttributeError(f"'{kind.__name__}' object has no attribute '{name}'")


@inline
def _stop_if_not_kept(error: Any, name: str) -> None:
    """An AttributeError would be wrong for the classes that have this attribute in Python."""
    for owner, names in unrolled(
        (
            (AttributeError, ("name", "obj")),
            (BlockingIOError, ("characters_written",)),
            (ImportError, ("msg", "name", "path")),
            (NameError, ("name",)),
            (OSError, ("filename2",)),
            (SyntaxError, ("end_lineno", "end_offset", "lineno", "msg", "offset", "text")),
            (UnicodeError, ("encoding", "end", "object", "reason", "start")),
        )
    ):
        if name in names and is_subclass(exception_type_of(error), owner):
            unsupported(f"'{owner.__name__}.{name}' is not supported")


def _first_argument(error: Any, owner: Any, name: str) -> Any:
    _require_class(error, owner, name)
    return argument(error, 0) if count_arguments(error) > 0 else None


def _os_error_field(error: Any, index: int, name: str) -> Any:
    _require_class(error, OSError, name)
    return argument(error, index) if has_errno(error) and index < count_arguments(error) else None
