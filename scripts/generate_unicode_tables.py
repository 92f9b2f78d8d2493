#!/usr/bin/env python3
"""Writes runtime/src/unicode_tables.hpp from the Unicode database of the Python that runs it, which must be 3.12."""

import sys
import textwrap
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path

OUTPUT = Path(__file__).resolve().parent.parent / "runtime" / "src" / "unicode_tables.hpp"
CHARACTERS = [chr(code) for code in range(sys.maxunicode + 1)]
PROPERTY_SET_BITS = 6


def is_cased(character: str) -> bool:
    return character.islower() or character.istitle()


def is_case_ignorable(character: str) -> bool:
    """Python shows this property only in the rule for a final sigma, which looks past such characters."""
    return ("A" + character + "Σ").lower()[-1] == "ς" and ("AΣ" + character).lower()[1] == "ς"


# In the order of the bits of dy::unicode::property.
PROPERTIES: list[Callable[[str], bool]] = [
    str.isalpha,
    str.isdecimal,
    str.isdigit,
    str.isnumeric,
    str.islower,
    str.isupper,
    is_cased,
    is_case_ignorable,
    str.isspace,
    str.isprintable,
    str.isidentifier,
    lambda character: ("a" + character).isidentifier(),
]


def array(item_type: str, name: str, items: Iterable[str]) -> str:
    rows = textwrap.fill(" ".join(item + "," for item in items), 120, initial_indent="    ", subsequent_indent="    ")
    return f"constexpr {item_type} {name}[] = {{\n{rows}\n}};\n"


def braces(numbers: Iterable[int]) -> str:
    return "{" + ",".join(map(str, numbers)) + "}"


def property_tables() -> list[str]:
    masks = [sum(test(character) << bit for bit, test in enumerate(PROPERTIES)) for character in CHARACTERS]
    sets = sorted(set(masks))
    assert len(sets) <= 1 << PROPERTY_SET_BITS
    runs = [
        code << PROPERTY_SET_BITS | sets.index(mask)
        for code, mask in enumerate(masks)
        if code == 0 or mask != masks[code - 1]
    ]
    return [
        array("std::uint16_t", "ascii_properties", map(str, masks[:128])),
        array("std::uint16_t", "property_sets", map(str, sets)),
        "// The first code point of each run, above the index of its property set.\n"
        f"constexpr int property_set_bits = {PROPERTY_SET_BITS};\n"
        + array("char32_t", "property_runs", map(hex, runs)),
        array("char32_t", "decimal_zeros", (hex(ord(c)) for c in CHARACTERS if unicodedata.decimal(c, None) == 0)),
    ]


def case_tables(name: str, convert: Callable[[str], str]) -> list[str]:
    runs: list[list[int]] = []
    expansions = []
    for code, character in enumerate(CHARACTERS):
        converted = convert(character)
        if len(converted) > 1:
            expansions.append(braces([code, *map(ord, converted.ljust(3, "\0"))]))
        elif converted != character:
            add_to_runs(runs, code, ord(converted) - code)
    return [
        array("case_run", f"{name}_runs", map(braces, runs)),
        array("case_expansion", f"{name}_expansions", expansions),
    ]


def add_to_runs(runs: list[list[int]], code: int, offset: int) -> None:
    if runs:
        first, last, stride, last_offset = runs[-1]
        if offset == last_offset and (code - last == stride or (first == last and code - last == 2)):
            runs[-1] = [first, code, code - last, offset]
            return
    runs.append([code, code, 1, offset])


def main() -> None:
    if sys.version_info[:2] != (3, 12):
        sys.exit("run this with Python 3.12")
    sections = [
        f"// Unicode {unicodedata.unidata_version}. Written by scripts/{Path(__file__).name}; do not edit.\n"
        "// clang-format off\n#pragma once\n\n#include <cstdint>\n\nnamespace dy::unicode::tables {\n",
        "// Every `stride`th code point from `first` to `last` maps to itself plus `offset`.\n"
        "struct case_run { char32_t first, last, stride; std::int32_t offset; };\n"
        "// The code point `first` maps to two or three.\n"
        "struct case_expansion { char32_t first, a, b, c; };\n",
        *property_tables(),
        *case_tables("lower", str.lower),
        *case_tables("upper", str.upper),
        *case_tables("title", str.title),
        *case_tables("fold", str.casefold),
        "}  // namespace dy::unicode::tables\n",
    ]
    OUTPUT.write_text("\n".join(sections))


if __name__ == "__main__":
    main()
