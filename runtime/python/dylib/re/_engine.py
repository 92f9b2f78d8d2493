"""The compiled form of a pattern."""

from dylib.intrinsics import Index, native, pure

__header__ = "dy/regex.hpp"

# dy::regex::extent
ANYWHERE = 0
AT_START = 1
WHOLE = 2


@native("dy::ref<dy::regex>")
class Regex:
    @pure("dy::regex::compile($pattern, $flags)", raises="any")
    def __new__(cls, pattern: str, flags: Index) -> "Regex": ...

    @pure("$self->error()")
    def error(self) -> str: ...

    @pure("$self->flags()")
    def flags(self) -> int: ...

    @pure("$self->group_names()")
    def group_names(self) -> list[str]: ...

    @pure("$self->find($text, $start, $end, $extent, $must_advance)", raises="any")
    def find(self, text: str, start: Index, end: Index, extent: int, must_advance: bool) -> list[int]: ...
