"""Warnings are never printed, so the filters that only decide about printing have nothing to do."""

from dylib.intrinsics import Any, inline, is_constant, static_error

__all__ = ["catch_warnings", "filterwarnings", "resetwarnings", "simplefilter", "warn"]

_QUIET_ACTIONS = ("always", "default", "ignore", "module", "once")


@inline
def _require_quiet(action: str) -> None:
    if not is_constant(action) or action not in _QUIET_ACTIONS:
        static_error("only the warning filters that show or hide a warning are supported", "raise an exception instead")


@inline
def warn(message: Any, category: Any = None, stacklevel: int = 1, source: Any = None) -> None:
    pass


@inline
def simplefilter(action: str, category: Any = None, lineno: int = 0, append: bool = False) -> None:
    _require_quiet(action)


@inline
def filterwarnings(
    action: str, message: str = "", category: Any = None, module: str = "", lineno: int = 0, append: bool = False
) -> None:
    _require_quiet(action)


@inline
def resetwarnings() -> None:
    pass


class catch_warnings:
    @inline
    def __init__(
        self, *, record: bool = False, action: Any = None, category: Any = None, lineno: int = 0, append: bool = False
    ) -> None:
        if record:
            static_error("warnings cannot be recorded", "test the condition that causes the warning")
        if action is not None:
            _require_quiet(action)

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        pass
