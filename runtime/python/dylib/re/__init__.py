"""The re module, for str patterns."""

from dylib.intrinsics import Any, inline

from ._error import error
from ._match import Match
from ._pattern import Pattern, compile

__all__ = [
    "A",
    "ASCII",
    "DOTALL",
    "I",
    "IGNORECASE",
    "M",
    "MULTILINE",
    "Match",
    "NOFLAG",
    "Pattern",
    "S",
    "U",
    "UNICODE",
    "VERBOSE",
    "X",
    "compile",
    "error",
    "escape",
    "findall",
    "finditer",
    "fullmatch",
    "match",
    "purge",
    "search",
    "split",
    "sub",
    "subn",
]

NOFLAG = 0
IGNORECASE = 2
I = IGNORECASE  # noqa: E741
MULTILINE = 8
M = MULTILINE
DOTALL = 16
S = DOTALL
UNICODE = 32
U = UNICODE
VERBOSE = 64
X = VERBOSE
ASCII = 256
A = ASCII


@inline
def search(pattern: Any, string: str, flags: int = 0) -> Any:
    return compile(pattern, flags).search(string)


@inline
def match(pattern: Any, string: str, flags: int = 0) -> Any:
    return compile(pattern, flags).match(string)


@inline
def fullmatch(pattern: Any, string: str, flags: int = 0) -> Any:
    return compile(pattern, flags).fullmatch(string)


@inline
def findall(pattern: Any, string: str, flags: int = 0) -> Any:
    return compile(pattern, flags).findall(string)


@inline
def finditer(pattern: Any, string: str, flags: int = 0) -> Any:
    return compile(pattern, flags).finditer(string)


@inline
def split(pattern: Any, string: str, maxsplit: int = 0, flags: int = 0) -> Any:
    return compile(pattern, flags).split(string, maxsplit)


@inline
def sub(pattern: Any, repl: Any, string: str, count: int = 0, flags: int = 0) -> Any:
    return compile(pattern, flags).sub(repl, string, count)


@inline
def subn(pattern: Any, repl: Any, string: str, count: int = 0, flags: int = 0) -> Any:
    return compile(pattern, flags).subn(repl, string, count)


def escape(pattern: str) -> str:
    return "".join(["\\" + c if c in " \t\n\v\f\r#$&()*+-.?[\\]^{|}~" else c for c in pattern])


def purge() -> None:
    """The cache limits its own size, and cannot be observed."""
