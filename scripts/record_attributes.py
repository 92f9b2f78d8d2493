"""Rewrites runtime/python/dylib/_attributes.py: the attributes that the library's main classes have in Python.

Run it in the reference environment.
"""

import collections
import fractions
import functools
import io
import os
import random
import re
import textwrap
import warnings
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch

TABLE = Path(__file__).resolve().parents[1] / "runtime/python/dylib/_attributes.py"
HEADER = '''"""The attributes that each class has in Python beyond those of `object`, whether or not we have them.

scripts/record_attributes.py writes this file, and src/types/missing_attributes.cpp reads it.
"""

'''


class Plain:
    def method(self) -> None:
        pass


def archive() -> object:
    content = io.BytesIO()
    np.savez(content)
    content.seek(0)
    return np.load(content)


def samples() -> dict[str, object]:
    """By the name that the library gives the class."""
    with open(os.devnull) as text_file, open(os.devnull, "r+b") as binary_file:
        values: list[object] = [object(), None, True, 1, 1.0, 1j, "", b"", bytearray(), (), [], {}, set(), frozenset()]
        values += [range(1), slice(1), {}.keys(), {}.values(), {}.items(), (item for item in "")]
        values += [Plain, Plain.method, Plain().method, property(), functools.partial(len)]
        values += [text_file, binary_file, io.StringIO(), io.BytesIO(), re.compile(""), re.match("", "")]
    values += [collections.deque(), collections.Counter(), collections.OrderedDict(), collections.ChainMap()]
    values += [defaultdict(), fractions.Fraction(), random.Random()]
    values += [np.zeros((1, 1)), archive(), *(np.dtype(code).type() for code in "?bhilBHILfdFD")]
    values += [torch.zeros(1, 1), torch.Size(), torch.Generator()]
    by_name = {f"{type(value).__module__}.{type(value).__name__}".removeprefix("builtins."): value for value in values}
    return by_name | {
        "numpy.dtype": np.dtype(float),
        "numpy.random.Generator": np.random.default_rng(),
        "numpy.random.RandomState": np.random.RandomState(),
        "torch.Generator": by_name.pop("torch._C.Generator"),
        "torch.nn.modules.module.Module": torch.nn.Module(),
    }


def is_present(value: object, name: str) -> bool:
    try:
        return hasattr(value, name)
    except (RuntimeError, ValueError):
        return True


def lines_of(words: list[str]) -> str:
    lines = textwrap.wrap(" ".join(words), 108)
    return "\n".join(f'        "{line}{" " if number < len(lines) else ""}"' for number, line in enumerate(lines, 1))


def main() -> None:
    warnings.simplefilter("ignore")
    classes: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for class_name, value in samples().items():
        names = {*dir(value), *dir(type(value))} - set(dir(object) if class_name != "object" else ())
        classes[tuple(sorted(name for name in names if is_present(value, name)))].append(class_name)
    entries = "".join(
        f'    "{" ".join(owners)}": (\n{lines_of(list(names))}\n    ),\n' for names, owners in classes.items()
    )
    TABLE.write_text(f"{HEADER}# fmt: off\nATTRIBUTES = {{\n{entries}}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
