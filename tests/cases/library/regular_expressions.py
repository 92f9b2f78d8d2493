"""re: syntax, match objects, replacement templates and errors."""

import re

DATE = re.compile(r"(?P<year>\d{4})-(?P<month>\d\d)(?:-(\d\d))?")
TOKEN = re.compile(
    r"""
    (?P<number> [0-9]+ (?: \. [0-9]* )? )  # a number
  | (?P<name> [^\W\d]\w* )
  | (?P<sign> [-+*/()] )
    """,
    re.VERBOSE,
)


def main():
    found = DATE.search("from 2024-05 to 2025-01-31")
    print(found, found.group(), found[1], found.group("month", 3), found.groups("?"), found.groupdict(), found.span(2))
    print(int(found["year"]) + 1, found.lastgroup, found.expand(r"\2/\g<year>\n"), DATE.match("x"), DATE.groupindex)
    print(DATE.findall("2024-05 2025-01-31"), DATE, re.compile("a", re.I | re.M), DATE.fullmatch(" 2024-05 ", 1, 8))
    print([(m.lastgroup, m[0]) for m in TOKEN.finditer("é1 + (2.5*x)")])
    print([word.upper() for word in re.findall(r"[\w(']+", "it's (so")], re.findall(r"(a)b", "abab"), re.escape("a.b c"))
    print(re.split(r"\W+", "a, b;c"), re.split("(,)|;", "a,b;c"), re.split(r"\b", "a b", maxsplit=2))
    print(re.sub("x*", "-", "axb"), re.sub(r"(\w+) (\w+)", r"\2 \1", "a b c"), re.subn("a", lambda m: m[0] * 2, "aaa", 2))
    patterns = [r"(a|ab)(c|bcd)", r"(?i)B+?C", r"(?<=a)b(?!b)", r"(\w)\1", r"^(a)?(?(1)b|c)", r"(?>a*)a", r"(a*)*$", "[]a-c]{2,}"]
    for pattern in patterns + ["(", "a**", "[z-a]", r"\q", "(?<=a+)"]:
        try:
            print(re.search(pattern, "abcdd"), re.findall(pattern, "abbc\nab"))
        except re.error as error:
            print(error)


main()
