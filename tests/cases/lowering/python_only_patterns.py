"""A pattern binds nothing until it has matched, reads each field once, and follows CPython on what a sequence is."""

from collections import defaultdict, deque


class Point:
    __match_args__ = ("x", "y")

    def __init__(self, x):
        self._x = x
        setattr(self, "__raw", "as written")

    @property
    def x(self):
        print("  read x")
        return self._x

    def raw(self):
        match self:
            case Point(__raw=text):
                return text


class Count(int):
    pass


def describe(value):
    a = b = rest = "unset"
    match value:
        case None | True:
            kind = "singleton"
        case -1 | 2 + 3j | "text":
            kind = "literal"
        case [a, 0] | [0, _, a] if a != 9:
            kind = "zero"
        case [a, *rest, [b, _]]:
            kind = "nested"
        case {"key": a, 1: int(b), **rest}:
            kind = "mapping"
        case Point(a, b):
            kind = "never: there is no y"
        case Point(x=int() | float() as a):
            kind = "point"
        case Count(b):
            kind = "count"
        case _:
            kind = "other"
    print(kind, a, b, rest)


def rebinding(value):
    def clear():
        nonlocal value
        value = None
        return False

    match value:
        case [value] if value > 5:
            return "large"
        case [_] if clear():
            return "never"
        case [item]:
            return item, value


def main():
    grows = defaultdict(int)
    for value in (None, True, 1, -1.0, 2 + 3j, "text", "ab", b"a\0", (4, 0), deque([0, 1, 2]), [9, 0], [7, 8],
                  [1, 2, 3, (4, 5)], {"key": 1, 1: 2, 3: 4}, {"key": 1, 1: "x"}, grows, Point(2.5), Count(3)):
        describe(value)
    print(dict(grows), rebinding([7]), rebinding([1]), Point(0).raw())
    try:
        match Count(1):
            case Count(_, _):
                pass
    except TypeError as error:
        print(error)


if __name__ == "__main__":
    main()
