"""Generated names and helpers stay out of the user's way: in class bodies, under shadowing, and in dead code."""

from __future__ import annotations

import enum
import inspect

_has = _indexable = "mine"
isinstance = type = next = iter = BaseException = AssertionError = None


class Day(enum.Enum):
    _ignore_ = ["name_", "number"]
    for number, name_ in enumerate(["MON", "TUE"]):
        vars()[name_] = number


class Backwards(list):
    def __iter__(self):
        return reversed(self)


class _Vault:
    __size = 2
    doubled = [n * 2 for n in range(__size)]

    def __open(self, __key):
        return __key + self.__size

    def run(self):
        return self.__open(1), self.__open.__name__, self._Vault__open(_Vault__key=2)


def table(depth):
    class Table:
        rows = []
        for n in [1, 2]:
            rows.append(table(depth - 1).rows if depth else n)
        match rows:
            case [first, [*_]]:
                pass

    return Table


def rebind():
    global reversed
    reversed = sorted


def empty():
    return
    yield


def declared_late(early):
    if early:
        return "early"
        global counter
    counter = 1
    return "late"


def annotated_late():
    return counter
    counter: int


async def stream(items):
    for item in items:
        if item is None:
            return
        yield item


def closures():
    made = []
    for n in (1, 2):
        batch = [lambda: k for k in (n,)]
        made += batch
    k = "kept"
    order = {print("key") or k: print("value") for k in "a"}
    lengths = [last := len(word) for word in ("a", "bcd")]
    return [f() for f in made], k, order, lengths, last


def main():
    print(list(Day), _has, _indexable)
    for item in Backwards([1, 2, 3]):
        print(item)
    print(_Vault().run(), _Vault.doubled)
    print(table(1).rows, [name for name in vars(table(1)) if not name.startswith("__")])
    rebind()
    for item in reversed([2, 3, 1]):
        print(item)
    print(list(empty()), declared_late(False), counter, inspect.isasyncgenfunction(stream), closures())
    for action in (annotated_late, lambda: check(0)):
        try:
            action()
        except Exception as error:
            print(error.__class__.__name__)


def check(value):
    assert value, "message"


if __name__ == "__main__":
    main()
