"""The replacement strings of `sub` and `expand`."""

from dylib.intrinsics import Any

from ._error import error

_CONTROL_LETTERS = "abtnvfr"


class Template:
    """Literal pieces, with a group between each two."""

    def __init__(self, text: str, group_names: list[str]) -> None:
        self._text = text
        self._group_names = group_names
        self._literals = [""]
        self._groups = []
        position = 0
        while (backslash := text.find("\\", position)) >= 0:
            self._literals[-1] += text[position:backslash]
            position = self._read_escape(backslash)
        self._literals[-1] += text[position:]

    def __call__(self, match: Any) -> str:
        result = self._literals[0]
        for index, group in enumerate(self._groups):
            result += match._text_of(group)
            result += self._literals[index + 1]
        return result

    def _read_escape(self, start: int) -> int:
        """Gives the position after it."""
        ahead = self._text[start + 1 : start + 4]
        octal = ahead[: len(ahead) - len(ahead.lstrip("01234567"))]
        digits = ahead[: min(2, len(ahead) - len(ahead.lstrip("0123456789")))]
        if not ahead:
            raise error(f"bad escape (end of pattern) at position {start}")
        if ahead[0] == "g":
            return self._read_named(start + 2)
        if ahead[0] == "0" or len(octal) == 3:
            if int(octal, 8) > 0xFF:
                raise error(f"octal escape value \\{octal} outside of range 0-0o377 at position {start}")
            self._literals[-1] += chr(int(octal, 8))
            return start + 1 + len(octal)
        if digits:
            self._add_group(int(digits), start + 1)
            return start + 1 + len(digits)
        if ahead[0] in _CONTROL_LETTERS:
            self._literals[-1] += chr(ord("\a") + _CONTROL_LETTERS.index(ahead[0]))
        elif ahead[0].isascii() and ahead[0].isalpha():
            raise error(f"bad escape \\{ahead[0]} at position {start}")
        else:
            self._literals[-1] += "\\" if ahead[0] == "\\" else "\\" + ahead[0]
        return start + 2

    def _read_named(self, opening: int) -> int:
        if not self._text.startswith("<", opening):
            raise error(f"missing < at position {opening}")
        name, closing, _ = self._text[opening + 1 :].partition(">")
        if not name or not closing:
            raise error(f"missing {'>, unterminated' if name else 'group'} name at position {opening + 1}")
        if name.isascii() and name.isdecimal():
            self._add_group(int(name), opening + 1)
        elif not name.isidentifier():
            raise error(f"bad character in group name {name!r} at position {opening + 1}")
        elif name in self._group_names:
            self._add_group(self._group_names.index(name), opening + 1)
        else:
            raise IndexError(f"unknown group name {name!r}")
        return opening + len(name) + 2

    def _add_group(self, group: int, position: int) -> None:
        if group >= len(self._group_names):
            raise error(f"invalid group reference {group} at position {position}")
        self._groups.append(group)
        self._literals.append("")
