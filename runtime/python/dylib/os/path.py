"""The everyday part of os.path, for POSIX systems."""

from dylib.intrinsics import Any, inline

from . import _system
from ._system import fspath

sep = "/"


def join(a: Any, *parts: Any) -> str:
    result = fspath(a)
    for part in parts:
        text = fspath(part)
        if isabs(text):
            result = ""
        elif result and not result.endswith("/"):
            result += "/"
        result += text
    return result


def split(p: Any) -> tuple[str, str]:
    head, slash, tail = fspath(p).rpartition("/")
    return head.rstrip("/") or head + slash, tail


def dirname(p: Any) -> str:
    return split(p)[0]


def basename(p: Any) -> str:
    return split(p)[1]


def splitext(p: Any) -> tuple[str, str]:
    text = fspath(p)
    cut = text.rfind(".") if "." in basename(text).lstrip(".") else len(text)
    return text[:cut], text[cut:]


def isabs(s: Any) -> bool:
    return fspath(s).startswith("/")


def normpath(path: Any) -> str:
    text = fspath(path)
    # POSIX leaves the meaning of exactly two leading slashes open.
    slashes = len(text) - len(text.lstrip("/"))
    root = "/" * (slashes if slashes <= 2 else 1)
    names = []
    for name in text.split("/"):
        if name == ".." and names and names[-1] != "..":
            names.pop()
        elif name and name != "." and not (name == ".." and root):
            names.append(name)
    return root + "/".join(names) or "."


def abspath(path: Any) -> str:
    return normpath(path if isabs(path) else join(_system.getcwd(), path))


@inline
def exists(path: Any) -> bool:
    return _system.exists(fspath(path))


@inline
def isfile(path: Any) -> bool:
    return _system.is_file(fspath(path))


@inline
def isdir(s: Any) -> bool:
    return _system.is_directory(fspath(s))


@inline
def getsize(filename: Any) -> int:
    return _system.file_size(fspath(filename))
