"""JSON text to values."""

from dylib.intrinsics import Any, named

from ._escapes import CHARACTERS, LETTERS


@named("json.decoder.JSONDecodeError")
class JSONDecodeError(ValueError):
    def __init__(self, msg: str, doc: str, pos: int) -> None:
        self.msg = msg
        self.doc = doc
        self.pos = pos
        self.lineno = doc.count("\n", 0, pos) + 1
        self.colno = pos - doc.rfind("\n", 0, pos)
        super().__init__(f"{msg}: line {self.lineno} column {self.colno} (char {pos})")


class Decoder:
    def __init__(self, text: str) -> None:
        self._text = text
        self._position = 0

    def read_document(self) -> Any:
        if self._text.startswith("\ufeff"):
            raise self._error("Unexpected UTF-8 BOM (decode using utf-8-sig)")
        value = self._read_value()
        if self._position < len(self._text):
            raise self._error("Extra data")
        return value

    def _error(self, message: str, offset: int = 0) -> JSONDecodeError:
        return JSONDecodeError(message, self._text, self._position + offset)

    def _take(self, word: str) -> bool:
        if not self._text.startswith(word, self._position):
            return False
        self._position += len(word)
        return True

    def _skip(self, characters: str) -> int:
        start = self._position
        while self._position < len(self._text) and self._text[self._position] in characters:
            self._position += 1
        return self._position - start

    def _skip_space(self) -> None:
        self._skip(" \t\n\r")

    def _read_value(self) -> Any:
        self._skip_space()
        if self._take('"'):
            value = self._read_string()
        elif self._take("["):
            value = []
            while self._has_more("]", len(value)):
                value.append(self._read_value())
        elif self._take("{"):
            value = {}
            while self._has_more("}", len(value)):
                key = self._read_key()
                value[key] = self._read_value()
        else:
            value = self._read_word()
        self._skip_space()
        return value

    def _has_more(self, closing: str, count: int) -> bool:
        self._skip_space()
        if self._take(closing):
            return False
        if count > 0 and not self._take(","):
            raise self._error("Expecting ',' delimiter")
        return True

    def _read_key(self) -> str:
        self._skip_space()
        if not self._take('"'):
            raise self._error("Expecting property name enclosed in double quotes")
        key = self._read_string()
        self._skip_space()
        if not self._take(":"):
            raise self._error("Expecting ':' delimiter")
        return key

    def _read_word(self) -> Any:
        start = self._position
        if self._take("null"):
            return None
        if self._take("true") or self._take("false"):
            return self._text[start] == "t"
        if self._take("NaN") or self._take("Infinity") or self._take("-Infinity"):
            return float(self._text[start : self._position])
        self._take("-")
        if not self._take("0") and not self._take_digits(start):
            raise self._error("Expecting value")
        whole_end = self._position
        if self._take("."):
            self._take_digits(whole_end)
        fraction_end = self._position
        if self._take("e") or self._take("E"):
            if not self._take("+"):
                self._take("-")
            self._take_digits(fraction_end)
        number = self._text[start : self._position]
        return int(number) if self._position == whole_end else float(number)

    def _take_digits(self, otherwise: int) -> bool:
        """Goes back to `otherwise` if there are none."""
        if self._skip("0123456789") > 0:
            return True
        self._position = otherwise
        return False

    def _read_string(self) -> str:
        opening = self._position - 1
        result = ""
        while not self._take('"'):
            is_escape = self._take("\\")
            if self._position == len(self._text):
                raise JSONDecodeError("Unterminated string starting at", self._text, opening)
            character = self._text[self._position]
            if is_escape and character != "u" and character != "/" and character not in LETTERS:
                raise self._error("Invalid \\escape", -1)
            if character < " ":
                raise self._error("Invalid control character at")
            self._position += 1
            if not is_escape or character == "/":
                result += character
            else:
                result += self._read_code_point() if character == "u" else CHARACTERS[LETTERS.index(character)]
        return result

    def _read_code_point(self) -> str:
        first = self._read_unit()
        after_first = self._position
        if 0xD800 <= first < 0xDC00 and self._take("\\u"):
            second = self._read_unit()
            if 0xDC00 <= second < 0xE000:
                return (first.to_bytes(2) + second.to_bytes(2)).decode("utf-16-be")
        self._position = after_first
        return chr(first)

    def _read_unit(self) -> int:
        digits = self._text[self._position : self._position + 4]
        if self._position + 4 >= len(self._text) or digits.strip("0123456789abcdefABCDEF"):
            raise self._error("Invalid \\uXXXX escape", -1)
        self._position += 4
        return int(digits, 16)
