"""The string module."""

from dylib.intrinsics import Any, named, static_error

ascii_lowercase = "abcdefghijklmnopqrstuvwxyz"
ascii_uppercase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
ascii_letters = ascii_lowercase + ascii_uppercase
digits = "0123456789"
hexdigits = digits + "abcdefABCDEF"
octdigits = "01234567"
punctuation = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
whitespace = " \t\n\r\v\f"
printable = digits + ascii_letters + punctuation + whitespace


def capwords(s: str, sep: Any = None) -> str:
    return (sep or " ").join([word.capitalize() for word in s.split(sep)])


@named("string.Template")
class Template:
    def __init__(self, template: str) -> None:
        if type(self) is not Template:
            static_error("a subclass of string.Template is not supported")
        self.template = template

    def substitute(self, mapping: Any = None, /, **values: Any) -> str:
        return self._fill(mapping, values, False)

    def safe_substitute(self, mapping: Any = None, /, **values: Any) -> str:
        return self._fill(mapping, values, True)

    def is_valid(self) -> bool:
        return all(name for _, _, name in self._placeholders())

    def get_identifiers(self) -> list[str]:
        return list(dict.fromkeys([name for _, _, name in self._placeholders() if name and name != "$"]))

    def _fill(self, mapping: Any, values: Any, is_safe: bool) -> str:
        result = ""
        copied = 0
        for start, end, name in self._placeholders():
            result += self.template[copied:start]
            copied = end
            if not name and not is_safe:
                lines = self.template[:end].splitlines()
                raise ValueError(f"Invalid placeholder in string: line {len(lines)}, col {len(lines[-1])}")
            if not name or name == "$":
                result += "$"
                continue
            try:
                result += str(values[name] if mapping is None or name in values else mapping[name])
            except KeyError:
                if not is_safe:
                    raise
                copied = start
        return result + self.template[copied:]

    def _placeholders(self) -> list[tuple[int, int, str]]:
        """The start, end and name of each. The name is `$` for an escaped one, and empty for a malformed one."""
        text = self.template
        found = []
        end = 0
        while (start := text.find("$", end)) >= 0:
            is_braced = text.startswith("{", start + 1)
            first = start + 1 + is_braced
            last = first
            while last < len(text) and text[last] in ascii_letters + digits + "_":
                last += 1
            if text.startswith("$", start + 1):
                end, name = start + 2, "$"
            elif text[first:last].isidentifier() and (not is_braced or text.startswith("}", last)):
                end, name = last + is_braced, text[first:last]
            else:
                end, name = start + 1, ""
            found.append((start, end, name))
        return found
