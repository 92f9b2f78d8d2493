#!/usr/bin/env python3
"""Lists the names that the runtime's headers call or declare, as C++ string literals for the emitter.

Usage: list_runtime_functions.py HEADER_FOLDER OUTPUT DEPFILE
"""

import re
import sys
from pathlib import Path

# A member cannot be found through an argument, so names after `.` and `->` are skipped.
FUNCTION_NAME = re.compile(r"(?<![\w.>])([a-z]\w*)\(")


def main() -> None:
    folder, output, depfile = map(Path, sys.argv[1:])
    headers = sorted(folder.rglob("*.hpp"))
    names = {name for header in headers for name in FUNCTION_NAME.findall(header.read_text(encoding="utf-8"))}
    text = "".join(f'"{name} "\n' for name in sorted(names))
    # An untouched file spares the build a compilation.
    if not output.exists() or output.read_text(encoding="utf-8") != text:
        output.write_text(text, encoding="utf-8")
    target, *inputs = (str(path).replace(" ", "\\ ") for path in [output, folder, *headers])
    depfile.write_text(f"{target}: {' '.join(inputs)}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
