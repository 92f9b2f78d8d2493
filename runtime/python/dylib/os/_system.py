"""The system calls that os and os.path share."""

from dylib.intrinsics import Any, Optional, inline, split, static_failure, writes

__header__ = "dy/os.hpp"


@inline
@split
def fspath(path: Any) -> str:
    if isinstance(path, str):
        return path
    if not hasattr(path, "__fspath__"):
        return static_failure(TypeError, f"expected str, bytes or os.PathLike object, not {type(path).__name__}")
    return path.__fspath__()


@writes("dy::os::current_directory()", raises="any")
def getcwd() -> str: ...


@writes("dy::os::environment_variable($name)", raises="any")
def environment_variable(name: str) -> Optional[str]: ...


@writes("dy::os::exists($path)", raises="any")
def exists(path: str) -> bool: ...


@writes("dy::os::is_file($path)", raises="any")
def is_file(path: str) -> bool: ...


@writes("dy::os::is_directory($path)", raises="any")
def is_directory(path: str) -> bool: ...


@writes("dy::os::file_size($path)", raises="any")
def file_size(path: str) -> int: ...


@writes("dy::os::list_directory($path)", raises="any")
def list_directory(path: str) -> list[str]: ...


@writes("dy::os::make_directory($path, $mode)", raises="any")
def make_directory(path: str, mode: int) -> None: ...


@writes("dy::os::remove_directory($path)", raises="any")
def remove_directory(path: str) -> None: ...


@writes("dy::os::remove_file($path)", raises="any")
def remove_file(path: str) -> None: ...
