"""functools, operator and copy."""

import copy
import functools
import operator
from collections import defaultdict


def logged(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        print("calling", function.__name__)
        return function(*args, **kwargs)

    return wrapper


@logged
def scale(value, factor=2, offset=0):
    """Scales a value."""
    return value * factor + offset


@functools.lru_cache(maxsize=2)
def square(n):
    print("squaring", n)
    return n * n


@functools.cache
def partitions(n, largest):
    if n == 0:
        return 1
    return sum(partitions(n - part, part) for part in range(1, min(n, largest) + 1))


class Node:
    def __init__(self, name):
        self.name = name
        self.links = []

    @functools.cached_property
    def title(self):
        print("computing")
        return self.name.title()

    @functools.cache
    def repeated(self, count):
        print("repeating")
        return self.name * count

    @logged
    def greet(self, greeting):
        return greeting + self.name


@functools.total_ordering
class Version:
    def __init__(self, number):
        self.number = number

    def __eq__(self, other):
        return self.number == other.number

    def __gt__(self, other):
        return self.number > other.number


def functions():
    print([(Version(1) < Version(n), Version(1) <= Version(n), Version(1) >= Version(n)) for n in range(3)])
    triple = functools.partial(scale, factor=3)
    print(triple(2), triple(2, factor=4, offset=1), scale.__name__, scale.__doc__)
    print([square(n) for n in (1, 2, 1, 3, 2)], square.cache_info(), partitions(40, 40), partitions(n=3, largest=2))
    node = Node("ada")
    print(node.title, node.title, node.repeated(2), node.repeated(2), node.greet("hi "))
    print(functools.reduce(operator.mul, range(1, 6)), functools.reduce(lambda text, n: text + str(n), [1, 2], ""))
    print(sorted(["9", "34", "3"], key=functools.cmp_to_key(lambda a, b: int(b + a) - int(a + b))))
    rows = [("b", 2), ("a", 2), ("c", 1)]
    print(sorted(rows, key=operator.itemgetter(1, 0)), list(map(operator.itemgetter(0), rows)), operator.abs(-2))
    print(max([node], key=operator.attrgetter("name", "title")).name, operator.methodcaller("split", "-")("a-b"), operator.iadd([1], [2]))


def copies():
    row = [0]
    grid = {"rows": [row, row]}
    shallow, deep = copy.copy(grid), copy.deepcopy(grid)
    deep["rows"][0].append(1)
    print(grid, deep, shallow["rows"] is grid["rows"], copy.deepcopy(([1.5], {2}, "s", None)))
    groups = defaultdict(list, a=row)
    shallow, deep = copy.copy(groups), copy.deepcopy(groups)
    shallow["b"].append(2)
    deep["a"].append(3)
    print(groups, shallow, deep)
    first, second = Node("first"), Node("second")
    first.links.append(second)
    second.links.append(first)
    twin = copy.deepcopy(first)
    twin.links[0].name = "changed"
    print(second.name, twin.links[0].links[0] is twin, copy.copy(first).links is first.links)


functions()
copies()
