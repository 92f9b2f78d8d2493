"""Tests of attributes and protocols, causes of exceptions, and the timing of temporary files and iterators."""

import operator
import os
from enum import Enum
from typing import Protocol, runtime_checkable


@runtime_checkable
class Reader(Protocol):
    def read(self): ...


@runtime_checkable
class NamedReader(Reader, Protocol):
    name: str


class Source:
    second = operator.itemgetter(1)

    def __init__(self, name):
        if name:
            self.name = name

    def read(self):
        return "text"

    @property
    def shout(self):
        return self.name.upper()


class Planet(Enum):
    EARTH = (6.0, 2)
    MARS = (0.6, 1)

    def __init__(self, mass, radius):
        self.gravity = mass / radius**2


class AppError(Exception):
    def __init__(self, code):
        super().__init__("failed")
        self.code = code

    def __str__(self):
        return f"code {self.code}"


class NotFound(AppError, KeyError):
    pass


def write_line(file, text):
    file.write(text + "\n")


def noted(text):
    print("noted", text)
    return text


def add_default(options):
    options["depth"] = 2


def volume(width, depth=1):
    return width * depth


def forward(**options):
    add_default(options)
    return volume(**options)


def depth(tree):
    return 1 + max(map(depth, tree)) if isinstance(tree, tuple) else 0


def main():
    for source in (Source("a"), Source("")):
        print(isinstance(source, NamedReader), hasattr(source, "shout"), getattr(source, "shout", "-"))
    print(Source("").second((1, 2)), hasattr(main, "__call__"), [getattr(p, "gravity", None) for p in Planet])
    try:
        try:
            raise NotFound(5)
        except AppError as error:
            raise RuntimeError("outer") from error
    except RuntimeError as error:
        print(error.__cause__, isinstance(error.__cause__, KeyError))

    path = "reflection_and_temporaries.txt"
    write_line(open(path, "w"), noted("first"))
    print(repr(open(path).read()))
    os.remove(path)

    numbers = iter(range(6))
    print([pair for pair in zip(numbers, (1, "x"))], list(numbers), forward(width=4))
    tree = "leaf"
    for level in range(5):
        tree = (level, tree)
    print(tree, depth(tree))


if __name__ == "__main__":
    main()
