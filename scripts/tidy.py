#!/usr/bin/env python3
"""Runs clang-tidy on the files named, except those that have passed with the same text, headers and checks."""

import functools
import hashlib
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

INCLUDE_FOLDERS = (Path("."), Path("src"), Path("runtime/include"), Path("runtime/src"))
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "dy2cpp-tidy")


@functools.cache
def includes(path: Path) -> list[Path]:
    names = re.findall(r'^#include ["<](.+)[">]', path.read_text(), flags=re.MULTILINE)
    places = (folder / name for name in names for folder in (path.parent, *INCLUDE_FOLDERS))
    return [Path(os.path.normpath(place)) for place in places if place.is_file()]


def fingerprint(source: Path, version: bytes) -> str:
    files = [source]
    for file in files:
        files += [header for header in dict.fromkeys(includes(file)) if header not in files]
    return hashlib.sha256(version + b"\0".join(path.read_bytes() for path in (Path(".clang-tidy"), *files))).hexdigest()


def passes(source: Path, version: bytes) -> bool:
    stamp = PASSED / fingerprint(source, version)
    if stamp.exists():
        return True
    done = subprocess.run(["clang-tidy", "-p", "build", "--quiet", source], capture_output=True, text=True, check=False)
    if done.returncode == 0:
        stamp.touch()
    else:
        print(done.stdout + done.stderr, end="", flush=True)
    return done.returncode == 0


def main() -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    version = subprocess.check_output(["clang-tidy", "--version"]).splitlines()[0]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(functools.partial(passes, version=version), map(Path, sys.argv[1:])))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
