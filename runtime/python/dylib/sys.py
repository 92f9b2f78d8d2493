"""The sys module, as far as it has a meaning without an interpreter."""

from dylib.builtins.files import standard_stream
from dylib.intrinsics import Any, inline, named, pure, record, static_error, static_fields, unrolled

maxsize = 0x7FFF_FFFF_FFFF_FFFF
maxunicode = 0x10FFFF
byteorder = "little"
platform = "linux"


@pure("dy::argument_count()")
def _argument_count() -> int: ...


@pure('dy::decode(dy::argument($index), "utf-8", "surrogateescape")')
def _argument(index: int) -> str: ...


argv = [_argument(index) for index in range(_argument_count())] or [""]

stdin = standard_stream(0)
stdout = standard_stream(1)
stderr = standard_stream(2)
__stdin__ = stdin
__stdout__ = stdout
__stderr__ = stderr


@named("sys.float_info")
@record
class _FloatInfo:
    max: float
    max_exp: int
    max_10_exp: int
    min: float
    min_exp: int
    min_10_exp: int
    dig: int
    mant_dig: int
    epsilon: float
    radix: int
    rounds: int

    def __repr__(self) -> str:
        return _describe(self, "sys.float_info")


float_info = _FloatInfo(
    max=1.7976931348623157e308,
    max_exp=1024,
    max_10_exp=308,
    min=2.2250738585072014e-308,
    min_exp=-1021,
    min_10_exp=-307,
    dig=15,
    mant_dig=53,
    epsilon=2.220446049250313e-16,
    radix=2,
    rounds=1,
)


@named("sys.version_info")
@record
class _VersionInfo:
    major: int
    minor: int
    micro: int
    releaselevel: str
    serial: int

    @inline
    def __getitem__(self, index: Any, /) -> Any:
        return (self.major, self.minor, self.micro, self.releaselevel, self.serial)[index]

    @inline
    def __lt__(self, other: Any, /) -> bool:
        return self[:] < other

    @inline
    def __le__(self, other: Any, /) -> bool:
        return self[:] <= other

    @inline
    def __gt__(self, other: Any, /) -> bool:
        return self[:] > other

    @inline
    def __ge__(self, other: Any, /) -> bool:
        return self[:] >= other

    def __repr__(self) -> str:
        return _describe(self, "sys.version_info")


version_info = _VersionInfo(3, 12, 0, "final", 0)


def _describe(info: Any, title: str) -> str:
    fields = []
    for name in unrolled(static_fields(info)):
        fields.append(f"{name}={getattr(info, name)!r}")
    return f"{title}({', '.join(fields)})"


class _Limits:
    """These are only remembered: recursion is limited by the stack, and an int has at most 19 digits."""

    def __init__(self) -> None:
        self.recursion = 1000
        self.int_digits = 4300


_limits = _Limits()


def getrecursionlimit() -> int:
    return _limits.recursion


def setrecursionlimit(limit: int, /) -> None:
    if limit < 1:
        raise ValueError("recursion limit must be greater or equal than 1")
    _limits.recursion = limit


def get_int_max_str_digits() -> int:
    return _limits.int_digits


def set_int_max_str_digits(maxdigits: int) -> None:
    if maxdigits != 0 and maxdigits < 640:
        raise ValueError("maxdigits must be 0 or larger than 640")
    _limits.int_digits = maxdigits


@inline
def exit(status: Any = None, /) -> None:
    if status is None:
        raise SystemExit
    raise SystemExit(status)


@inline
def intern(text: str, /) -> str:
    return text


@inline
def getdefaultencoding() -> str:
    return "utf-8"


@inline
def getsizeof(*arguments: Any) -> int:
    return static_error("sys.getsizeof measures the interpreter's objects, which a translated program does not have")
