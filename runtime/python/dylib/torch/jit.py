"""TorchScript's decorators are accepted and change nothing, since all code is compiled anyway."""

from dylib.intrinsics import Any, inline, static_error
from dylib.typing import Final

from ._session import unchanged

__all__ = [
    "Final",
    "annotate",
    "export",
    "freeze",
    "ignore",
    "is_scripting",
    "is_tracing",
    "load",
    "script",
    "script_if_tracing",
    "script_method",
    "trace",
    "unused",
]


@inline
def script(obj: Any) -> Any:
    return obj


export = freeze = script_if_tracing = script_method = unused = unchanged


@inline
def ignore(drop: Any = False) -> Any:
    return drop if callable(drop) else unchanged


@inline
def annotate(the_type: Any, the_value: Any) -> Any:
    return the_value


@inline
def is_tracing() -> bool:
    return False


is_scripting = is_tracing


@inline
def trace(*arguments: Any, **options: Any) -> Any:
    return static_error("a trace fixes the branches that one input takes", help="call the model itself")


@inline
def load(*arguments: Any, **options: Any) -> Any:
    return static_error("a TorchScript archive cannot be read", help="translate the model's Python source instead")
