"""The result of a search."""

from dylib._iteration import map_tuple
from dylib.intrinsics import Any, Optional, inline, is_constant, is_fixed_tuple, named, split

from ._template import Template


@named("re.Match")
class Match:
    def __init__(self, pattern: Any, string: str, pos: int, endpos: int, marks: list[int]) -> None:
        self.re = pattern
        self.string = string
        self.pos = min(max(pos, 0), len(string))
        self.endpos = min(max(endpos, 0), len(string))
        self._marks = marks

    @inline
    def group(self, *groups: Any) -> Any:
        if not is_fixed_tuple(groups):
            return self[0] if not groups else self[groups[0]] if len(groups) == 1 else map_tuple(self._get, groups)
        if len(groups) > 1:
            return map_tuple(self._get, groups)
        return self[groups[0] if groups else 0]

    @inline
    def __getitem__(self, group: Any, /) -> Any:
        if is_constant(group) and isinstance(group, int) and group == 0:
            return self._text_of(0)
        return self._get(group)

    def groups(self, default: Any = None) -> Any:
        return tuple([self._text_or(group, default) for group in range(1, self.re.groups + 1)])

    def groupdict(self, default: Any = None) -> Any:
        return {name: self._text_or(group, default) for name, group in self.re.groupindex.items()}

    def start(self, group: Any = 0, /) -> int:
        return self._marks[2 * self._number(group)]

    def end(self, group: Any = 0, /) -> int:
        return self._marks[2 * self._number(group) + 1]

    def span(self, group: Any = 0, /) -> tuple[int, int]:
        return self.start(group), self.end(group)

    def expand(self, template: str) -> str:
        return Template(template, self.re._group_names)(self)

    @property
    def lastindex(self) -> Optional[int]:
        return self._marks[-1] or None

    @property
    def lastgroup(self) -> Optional[str]:
        return self.re._group_names[self._marks[-1]] or None

    def __repr__(self) -> str:
        return f"<re.Match object; span={self.span()}, match={self[0]!r:.50}>"

    @split
    def _number(self, group: Any) -> int:
        names = self.re._group_names
        if isinstance(group, str):
            if group and group in names:
                return names.index(group)
        elif 0 <= group < len(names):
            return group.__index__()
        raise IndexError("no such group")

    def _get(self, group: Any) -> Optional[str]:
        return self._text_or(self._number(group), None)

    def _text_or(self, group: int, default: Any) -> Any:
        return default if self._marks[2 * group] < 0 else self._text_of(group)

    def _text_of(self, group: int) -> str:
        """Empty for a group that took no part."""
        return self.string[self._marks[2 * group] : self._marks[2 * group + 1]]
