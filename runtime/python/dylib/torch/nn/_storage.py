"""Where a module keeps a member: in a field if the name is known at translation time, and otherwise in a dict."""

from dylib.builtins.stops import unsupported
from dylib.intrinsics import Any, inline, is_constant, static_fields, unrolled
from dylib.torch._tensor import Tensor

from .modules.module import Module

# The dicts, which are fields only of the modules that need them.
MODULES = "_added_modules"
TENSORS = "_added_tensors"


@inline
def _is_in(module: Any, table: str, name: str) -> bool:
    return table in static_fields(module) and hasattr(module, table) and name in getattr(module, table)


def _has_field(module: Any, name: str) -> bool:
    for field in unrolled(static_fields(module)):
        if name == field:
            return hasattr(module, field)
    return False


@inline
def store(module: Any, name: str, value: Any, table: str) -> None:
    if is_constant(name):
        if _is_in(module, table, name):
            del getattr(module, table)[name]
        object.__setattr__(module, name, value)
        return
    if _has_field(module, name):
        unsupported(f"'{name}' is also assigned by its literal name, so it cannot be set by a computed one")
    if not hasattr(module, table):
        object.__setattr__(module, table, {})
    getattr(module, table)[name] = value


@inline
def has(module: Any, name: str) -> bool:
    return _is_in(module, MODULES, name) or _is_in(module, TENSORS, name)


def look_up(module: Any, name: str) -> Any:
    """Fields are searched only if there is no dict, so that the result is of as few types as can be."""
    for table in unrolled((MODULES, TENSORS)):
        if _is_in(module, table, name):
            return getattr(module, table)[name]
    if MODULES not in static_fields(module) and TENSORS not in static_fields(module):
        for field in unrolled(static_fields(module, (Module, Tensor))):
            if name == field:
                return getattr(module, field)
    return unsupported(f"'{name}' is not among the members of {type(module).__name__} that a computed name can find")


@inline
def with_member(module: Any, name: str, kind: Any, table: str, action: Any, *arguments: Any) -> None:
    """Calls `action(member, *arguments)` if the member is of that kind, rather than None."""
    if _is_in(module, table, name):
        value = getattr(module, table)[name]
        if isinstance(value, kind):
            action(value, *arguments)
        return
    for field in unrolled(static_fields(module, kind)):
        if name == field and hasattr(module, field):
            member = getattr(module, field)
            if isinstance(member, kind):
                action(member, *arguments)
