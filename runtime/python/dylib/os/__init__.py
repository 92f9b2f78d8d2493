"""The everyday part of the os module, for POSIX systems."""

from dylib.intrinsics import Any, inline, named, static_error

from . import _system
from . import path as _path

name = "posix"
sep = "/"
linesep = "\n"
curdir = "."
pardir = ".."
devnull = "/dev/null"

fspath = _system.fspath
getcwd = _system.getcwd


def getenv(key: str, default: Any = None) -> Any:
    value = _system.environment_variable(key)
    return default if value is None else value


@named("os._Environ")
class _Environment:
    """It can be read by name, but not changed or listed."""

    def __getitem__(self, key: str, /) -> str:
        value = getenv(key)
        if value is None:
            raise KeyError(key)
        return value

    def __contains__(self, key: str, /) -> bool:
        return getenv(key) is not None

    @inline
    def __iter__(self) -> Any:
        return static_error("listing os.environ is not supported")

    __repr__ = __iter__
    __len__ = __iter__

    @inline
    def __setitem__(self, key: str, value: str = "", /) -> None:
        static_error("changing os.environ is not supported", help="set the variable before the program starts")

    __delitem__ = __setitem__

    @inline
    def get(self, key: str, default: Any = None) -> Any:
        return getenv(key, default)


environ = _Environment()


@inline
def listdir(path: Any = ".") -> list[str]:
    return _system.list_directory(fspath(path))


@inline
def mkdir(path: Any, mode: int = 0o777) -> None:
    _system.make_directory(fspath(path), mode)


def makedirs(name: Any, mode: int = 0o777, exist_ok: bool = False) -> None:
    parent = _path.dirname(fspath(name).rstrip("/"))
    if parent and not _path.exists(parent):
        makedirs(parent, 0o777, True)
    if not (exist_ok and _path.isdir(name)):
        mkdir(name, mode)


@inline
def rmdir(path: Any) -> None:
    _system.remove_directory(fspath(path))


@inline
def remove(path: Any) -> None:
    _system.remove_file(fspath(path))


unlink = remove
