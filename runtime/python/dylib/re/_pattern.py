"""Compiled patterns.

The type of `findall`'s items depends on the number of groups, so there is a class for each case. For a constant
pattern the class is chosen at translation time.
"""

from dylib.builtins.stops import unsupported
from dylib.intrinsics import Any, inline, is_constant, named, split, static_error, static_failure
from dylib.sys import maxsize

from ._engine import ANYWHERE, AT_START, WHOLE, Regex
from ._error import error
from ._match import Match
from ._template import Template

_FLAG_NAMES = ((2, "IGNORECASE"), (8, "MULTILINE"), (16, "DOTALL"), (64, "VERBOSE"), (256, "ASCII"))


@named("re.Pattern")
class Pattern:
    def __init__(self, pattern: str, flags: int) -> None:
        self._regex = Regex(pattern, flags)
        if self._regex.error():
            raise error(self._regex.error())
        self._group_names = self._regex.group_names()
        self.pattern = pattern
        self.flags = self._regex.flags()
        self.groups = len(self._group_names) - 1

    @property
    def groupindex(self) -> dict[str, int]:
        return {name: group for group, name in enumerate(self._group_names) if name}

    def search(self, string: str, pos: int = 0, endpos: int = maxsize) -> Any:
        return self._find(string, pos, endpos, ANYWHERE)

    def match(self, string: str, pos: int = 0, endpos: int = maxsize) -> Any:
        return self._find(string, pos, endpos, AT_START)

    def fullmatch(self, string: str, pos: int = 0, endpos: int = maxsize) -> Any:
        return self._find(string, pos, endpos, WHOLE)

    def finditer(self, string: str, pos: int = 0, endpos: int = maxsize) -> Any:
        marks = self._regex.find(_subject(string), pos, endpos, ANYWHERE, False)
        while marks:
            yield Match(self, string, pos, endpos, marks)
            marks = self._regex.find(string, marks[1], endpos, ANYWHERE, marks[0] == marks[1])

    def findall(self, string: str, pos: int = 0, endpos: int = maxsize) -> Any:
        return [self._summary(match) for match in self.finditer(string, pos, endpos)]

    def split(self, string: str, maxsplit: int = 0) -> Any:
        pieces = []
        copied = 0
        for match in self._first_matches(string, maxsplit):
            pieces.append(string[copied : match.start()])
            self._add_groups(pieces, match)
            copied = match.end()
        pieces.append(string[copied:])
        return pieces

    def sub(self, repl: Any, string: str, count: int = 0) -> str:
        return self.subn(repl, string, count)[0]

    def subn(self, repl: Any, string: str, count: int = 0) -> tuple[str, int]:
        replace = Template(repl, self._group_names) if isinstance(repl, str) else repl
        matches = self._first_matches(string, count)
        result = ""
        copied = 0
        for match in matches:
            result += string[copied : match.start()]
            replacement = replace(match)
            if replacement is not None:
                result += replacement
            copied = match.end()
        return result + string[copied:], len(matches)

    def __eq__(self, other: Any, /) -> Any:
        if not isinstance(other, Pattern):
            return NotImplemented
        return self.pattern == other.pattern and self.flags == other.flags

    def __hash__(self) -> int:
        return hash(self.pattern)

    def __repr__(self) -> str:
        names = "|".join([f"re.{name}" for flag, name in _FLAG_NAMES if self.flags & flag])
        return f"re.compile({self.pattern!r:.200}{', ' if names else ''}{names})"

    def _find(self, string: str, pos: int, endpos: int, extent: int) -> Any:
        marks = self._regex.find(_subject(string), pos, endpos, extent, False)
        return Match(self, string, pos, endpos, marks) if marks else None

    def _first_matches(self, string: str, limit: int) -> Any:
        """A limit of 0 is none."""
        matches = []
        for match in self.finditer(string):
            if limit != 0 and len(matches) >= limit:
                break
            matches.append(match)
        return matches

    def _summary(self, match: Match) -> Any:
        self._require(self.groups <= 1)
        return match._text_of(self.groups)

    def _add_groups(self, pieces: list[Any], match: Match) -> None:
        pieces.extend(match.groups())

    def _require(self, is_as_counted: bool) -> None:
        if not is_as_counted:
            unsupported("the groups of this pattern were miscounted; remove brackets from its comments")


@named("re.Pattern")
class _WithoutGroups(Pattern):
    def _add_groups(self, pieces: list[Any], match: Match) -> None:
        self._require(self.groups == 0)


@named("re.Pattern")
class _WithSeveralGroups(Pattern):
    def _summary(self, match: Match) -> Any:
        self._require(self.groups > 1)
        return match.groups("")


@inline
@split
def compile(pattern: Any, flags: Any = 0) -> Any:
    if isinstance(pattern, Pattern):
        if flags:
            raise ValueError("cannot process flags argument with a compiled pattern")
        return pattern
    if not isinstance(pattern, str):
        static_error("only str patterns are supported")
    if is_constant(pattern):
        groups = _count_groups(pattern.replace("\\\\", "_").replace("\\(", "_").replace("\\[", "_").replace("\\]", "_"))
        if groups == 0:
            return _WithoutGroups(pattern, flags)
    else:
        groups = Pattern(pattern, flags).groups
    return _WithSeveralGroups(pattern, flags) if groups > 1 else Pattern(pattern, flags)


@inline
def _count_groups(pattern: str) -> int:
    """For a constant without escaped brackets."""
    outside, bracket, rest = pattern.replace("[]", "[").replace("[^]", "[").partition("[")
    count = outside.count("(") - outside.count("(?") - outside.count("(?(") + outside.count("(?P<")
    return count + _count_groups(rest.partition("]")[2]) if bracket else count


@inline
def _subject(string: Any) -> str:
    if not isinstance(string, str):
        return static_failure(TypeError, f"expected string or bytes-like object, got '{type(string).__name__}'")
    return string
