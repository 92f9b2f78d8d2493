"""The text at the top of every generated program: what its functions may use, and how they are called."""

PRELUDE = """
import sys
from collections import defaultdict, deque
from dataclasses import dataclass, field
from enum import Enum
from itertools import accumulate, chain, islice
from typing import NamedTuple

SIZE = 4
SCALE = 1 / SIZE
ticks = 0


class Failure(Exception):
    pass


class Node:
    def __init__(self, value, link=None):
        self.value = value
        self.link = link
        self.spare = value if value % 2 else None
        self.items = [value, 1]

    def advance(self):
        self.value += 1
        self.spare = None if self.spare else self.value
        return self.value

    def clear(self):
        had_spare = self.spare is not None
        self.spare = None
        self.items = [0]
        return had_spare


class Walk:
    def __init__(self, node):
        self.node = node

    def __iter__(self):
        return self

    def __next__(self):
        if self.node is None:
            raise StopIteration
        value, self.node = self.node.advance(), self.node.link
        return value


class Shape:
    def __init__(self, size):
        self.size = size

    def area(self):
        return self.size

    @property
    def doubled(self):
        return 2 * self.area()


class Square(Shape):
    def area(self):
        self.size -= 1
        return self.size * super().area()


class Span(NamedTuple):
    low: int
    high: int = 2

    def width(self):
        return self.high - self.low


@dataclass(order=True)
class Item:
    rank: int
    tags: list = field(default_factory=list)

    def __add__(self, amount):
        self.tags.append(amount)
        return Item(self.rank + amount, self.tags)


class Mode(Enum):
    OFF = 0
    ON = 1
    AUTO = 2


class Scope:
    def __init__(self, swallows):
        self.swallows = swallows

    def __enter__(self):
        return tick(1)

    def __exit__(self, kind, error, traceback):
        print("exit", kind is None)
        return self.swallows and not isinstance(error, MemoryError)


def tick(value):
    global ticks
    ticks += 1
    print("tick", value)
    return value


def risky(value):
    if value % 5 == 3:
        raise Failure(value)
    return value + 1


def blend(first=1, *rest, scale=2):
    return first * scale + sum(rest)


def grow(items):
    if len(items) > 4:
        del items[1:]
    items.append(len(items))
    return items[0]


def find(items, wanted):
    for position, item in enumerate(items):
        if item == wanted:
            return position
    return None


def adder(amount):
    def add(value):
        nonlocal amount
        amount += 1
        return value + amount

    return add


def count_down(start):
    while start > 0:
        yield tick(start)
        start -= 2


def guarded(items):
    try:
        yield from items
    finally:
        items.reverse()


def chained(items, last):
    for item in items:
        if item == last:
            return
        yield item
    yield last


def scaled(values):
    return values * 2 + 1


def bumped(values):
    values += 1
    return values


def exercise(name, function):
    global ticks
    if len(sys.argv) > 1 and name <= sys.argv[1]:
        return
    print("==", name, flush=True)
    for n, m, items, word in ((3, 2, [1, 2, 0, 3], "abc"), (0, -1, [2][:0], ""), (5, 1, [4, 1, 2, 0, 1, 3], "é-x,yz")):
        ticks = 0
        try:
            print(function(n, m, items, word, n or None, Node(n, Node(m))))
        except Exception as error:
            print(type(error).__name__)
        print(items)
"""
