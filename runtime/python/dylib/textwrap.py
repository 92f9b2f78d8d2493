"""The textwrap module."""

from dylib.intrinsics import Any, named

_SPACES = " \t\n\r\v\f"


@named("textwrap.TextWrapper")
class TextWrapper:
    def __init__(
        self,
        width: int = 70,
        initial_indent: str = "",
        subsequent_indent: str = "",
        expand_tabs: bool = True,
        replace_whitespace: bool = True,
        fix_sentence_endings: bool = False,
        break_long_words: bool = True,
        drop_whitespace: bool = True,
        break_on_hyphens: bool = True,
        tabsize: int = 8,
        *,
        max_lines: Any = None,
        placeholder: str = " [...]",
    ) -> None:
        self.width = width
        self.initial_indent = initial_indent
        self.subsequent_indent = subsequent_indent
        self.expand_tabs = expand_tabs
        self.replace_whitespace = replace_whitespace
        self.fix_sentence_endings = fix_sentence_endings
        self.break_long_words = break_long_words
        self.drop_whitespace = drop_whitespace
        self.break_on_hyphens = break_on_hyphens
        self.tabsize = tabsize
        self.max_lines = max_lines
        self.placeholder = placeholder

    def fill(self, text: str) -> str:
        return "\n".join(self.wrap(text))

    def wrap(self, text: str) -> list[str]:
        max_lines = self.max_lines
        if self.width <= 0:
            raise ValueError(f"invalid width {self.width!r} (must be > 0)")
        if max_lines is not None and len(self._indent(max_lines - 1) + self.placeholder.lstrip()) > self.width:
            raise ValueError("placeholder too large for max width")
        pending = self._chunks(text)[::-1]
        lines = []
        while pending:
            margin = self._indent(len(lines))
            room = self.width - len(margin)
            if self.drop_whitespace and lines and _is_blank(pending[-1]):
                pending.pop()
            line = self._take_line(pending, room)
            if not line:
                continue
            is_all = not pending or (self.drop_whitespace and len(pending) == 1 and _is_blank(pending[0]))
            if max_lines is not None and len(lines) + 1 >= max_lines and not (is_all and _length(line) <= room):
                self._end_with_placeholder(lines, line)
                break
            lines.append(margin + "".join(line))
        return lines

    def _indent(self, lines_before: int) -> str:
        return self.subsequent_indent if lines_before > 0 else self.initial_indent

    def _chunks(self, text: str) -> list[str]:
        """Words, and the runs of space between them."""
        if self.expand_tabs:
            text = text.expandtabs(self.tabsize)
        if self.replace_whitespace:
            text = "".join([" " if character in _SPACES else character for character in text])
        chunks = []
        start = 0
        for end in range(1, len(text) + 1):
            if _may_break(text, start, end, self.break_on_hyphens):
                chunk = text[start:end]
                is_sentence_gap = (
                    self.fix_sentence_endings and chunk == " " and start > 0 and _ends_sentence(chunks[-1])
                )
                chunks.append("  " if is_sentence_gap else chunk)
                start = end
        return chunks

    def _take_line(self, pending: list[str], room: int) -> list[str]:
        line = []
        left = room
        while pending and len(pending[-1]) <= left:
            left -= len(pending[-1])
            line.append(pending.pop())
        if pending and len(pending[-1]) > room:
            if self.break_long_words:
                self._break_word(pending, line, left if room >= 1 else 1)
            elif not line:
                line.append(pending.pop())
        if self.drop_whitespace and line and _is_blank(line[-1]):
            line.pop()
        return line

    def _break_word(self, pending: list[str], line: list[str], room: int) -> None:
        word = pending[-1]
        hyphen = word.rfind("-", 0, room) if self.break_on_hyphens and len(word) > room else -1
        end = hyphen + 1 if hyphen > 0 and word[:hyphen].strip("-") else room
        line.append(word[:end])
        pending[-1] = word[end:]

    def _end_with_placeholder(self, lines: list[str], line: list[str]) -> None:
        margin = self._indent(len(lines))
        while line and (_is_blank(line[-1]) or len(margin + self.placeholder) + _length(line) > self.width):
            line.pop()
        if line:
            lines.append(margin + "".join(line) + self.placeholder)
        elif lines and len(lines[-1].rstrip() + self.placeholder) <= self.width:
            lines[-1] = lines[-1].rstrip() + self.placeholder
        else:
            lines.append(margin + self.placeholder.lstrip())


def wrap(text: str, width: int = 70, **options: Any) -> list[str]:
    return TextWrapper(width=width, **options).wrap(text)


def fill(text: str, width: int = 70, **options: Any) -> str:
    return TextWrapper(width=width, **options).fill(text)


def shorten(text: str, width: int, **options: Any) -> str:
    return TextWrapper(width=width, max_lines=1, **options).fill(" ".join(text.split()))


def dedent(text: str) -> str:
    lines = [line if line.strip(" \t") else "" for line in text.split("\n")]
    indents = [line[: len(line) - len(line.lstrip(" \t"))] for line in lines if line]
    margin = indents[0] if indents else ""
    for other in indents:
        while not other.startswith(margin):
            margin = margin[:-1]
    return "\n".join([line[len(margin) :] for line in lines])


def indent(text: str, prefix: str, predicate: Any = None) -> str:
    result = ""
    for line in text.splitlines(True):
        if not _is_blank(line) if predicate is None else predicate(line):
            result += prefix
        result += line
    return result


def _is_blank(chunk: str) -> bool:
    return chunk.strip() == ""


def _length(chunks: list[str]) -> int:
    return sum(len(chunk) for chunk in chunks)


def _ends_sentence(word: str) -> bool:
    bare = word[:-1] if word.endswith(("'", '"')) else word
    return len(bare) >= 2 and bare[-1] in ".!?" and "a" <= bare[-2] <= "z"


def _may_break(text: str, start: int, end: int, at_hyphens: bool) -> bool:
    """Whether the chunk that begins at `start` ends at `end`."""
    if end == len(text) or (text[start] in _SPACES) != (text[end] in _SPACES):
        return True
    if not at_hyphens or text[start] in _SPACES:
        return False
    if _starts_dash(text, start):
        return text[end] != "-"
    if _starts_dash(text, end):
        return True
    before = _shape(text[max(end - 4, 0) : end])
    return (
        end - start > 1 and before.endswith(("aa-", "a-a-")) and _shape(text[end : end + 3]).startswith(("aa", "a-a"))
    )


def _starts_dash(text: str, position: int) -> bool:
    """Whether two or more hyphens stand between words here."""
    if position == 0 or not text.startswith("--", position):
        return False
    following = text[position:].lstrip("-")[:1]
    return (_is_in_words(text[position - 1]) or text[position - 1] in "!\"'&.,?") and _is_in_words(following)


def _is_in_words(character: str) -> bool:
    return character.isalnum() or character == "_"


def _shape(text: str) -> str:
    """The text with each letter as `a`."""
    return "".join(["a" if _is_in_words(c) and not c.isdecimal() else c for c in text])
