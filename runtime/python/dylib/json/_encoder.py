"""Values to JSON text."""

from dylib.intrinsics import Any, Static, is_fixed_tuple, split, unrolled
from dylib.math import isfinite

from ._escapes import CHARACTERS, LETTERS


class Encoder:
    def __init__(self, skips_keys: bool, is_ascii: bool, allows_nan: bool, indent: Any, separators: Any) -> None:
        self._skips_keys = skips_keys
        self._is_ascii = is_ascii
        self._allows_nan = allows_nan
        self._newline = "" if indent is None else "\n"
        self._indent = "" if indent is None else indent if isinstance(indent, str) else " " * indent
        self._comma, self._colon = (", " if indent is None else ",", ": ") if separators is None else separators
        self._open_containers = []

    @split
    def encode(self, value: Any, default: Any, sorts_keys: Static[bool]) -> str:
        if isinstance(value, str):
            return self._quote(str.__str__(value))
        if value is None or isinstance(value, (int, float)):
            return self._word(value)
        if not isinstance(value, (list, tuple, dict)):
            if default is None:
                raise TypeError(f"Object of type {type(value).__name__} is not JSON serializable")
            return self.encode(default(value), default, sorts_keys)
        self._enter(0 if isinstance(value, tuple) else id(value))
        parts = []
        if isinstance(value, dict):
            for key in sorted(value) if sorts_keys else value:
                if key is None or isinstance(key, (str, int, float)):
                    name = str.__str__(key) if isinstance(key, str) else self._word(key)
                    parts.append(self._quote(name) + self._colon + self.encode(value[key], default, sorts_keys))
                elif not self._skips_keys:
                    raise TypeError(f"keys must be str, int, float, bool or None, not {type(key).__name__}")
        elif is_fixed_tuple(value):
            for item in unrolled(value):
                parts.append(self.encode(item, default, sorts_keys))
        else:
            for item in value:
                parts.append(self.encode(item, default, sorts_keys))
        return self._leave(parts, "{}" if isinstance(value, dict) else "[]")

    def _enter(self, identity: int) -> None:
        if identity != 0 and identity in self._open_containers:
            raise ValueError("Circular reference detected")
        self._open_containers.append(identity)

    def _leave(self, parts: list[str], brackets: str) -> str:
        self._open_containers.pop()
        if not parts:
            return brackets
        outer = self._newline + self._indent * len(self._open_containers)
        inner = outer + self._indent
        return brackets[0] + inner + (self._comma + inner).join(parts) + outer + brackets[1]

    @split
    def _word(self, value: Any) -> str:
        if value is None:
            return "null"
        if isinstance(value, bool):
            return "true" if value else "false"
        if isinstance(value, int):
            return repr(int(value))
        number = float(value)
        if isfinite(number):
            return repr(number)
        if not self._allows_nan:
            raise ValueError(f"Out of range float values are not JSON compliant: {number}")
        return "Infinity" if number > 0.0 else "-Infinity" if number < 0.0 else "NaN"

    def _quote(self, text: str) -> str:
        result = '"'
        for character in text:
            if character in CHARACTERS:
                result += "\\" + LETTERS[CHARACTERS.index(character)]
            elif character < " " or (self._is_ascii and character > "~"):
                units = character.encode("utf-16-be", "surrogatepass")
                result += "\\u" + units.hex(" ", 2).replace(" ", "\\u")
            else:
                result += character
        return result + '"'
