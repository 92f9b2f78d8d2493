"""Runs the library's pure Python modules under CPython, against the real modules, on random input."""

import bisect
import builtins
import functools
import heapq
import importlib
import itertools
import operator
import pathlib
import random
import sys
import types
import unittest
from unittest import mock


def unchanged(value):
    return value


def record(cls):
    def initialise(self, *values):
        vars(self).update(zip(cls.__annotations__, values, strict=True))

    cls.__init__ = initialise
    return cls


# Under CPython the decorators do nothing. Calling odd counts constant runs both forms of the combinatoric iterators.
sys.modules["dylib.intrinsics"] = types.SimpleNamespace(
    Any=object,
    Static=list,
    consumes=lambda name: unchanged,
    define=setattr,
    defines=lambda cls, name: cls is not object and name in vars(cls),
    inline=unchanged,
    is_constant=lambda count: count % 2 == 1,
    is_fixed_tuple=lambda items: True,
    named=lambda name: unchanged,
    record=record,
    runtime_value=unchanged,
    split=unchanged,
    static_map=lambda function, items: tuple(map(function, items)),
    unrolled=unchanged,
)
# The real built-ins stand in for the library's, which are C++. Modules that need the translator are left out.
sys.modules["dylib.builtins"] = builtins
sys.modules["dylib.functools.caches"] = sys.modules["dylib.functools.wrappers"] = mock.Mock()
sys.path.insert(0, str(pathlib.Path(__file__).resolve().parents[2] / "runtime" / "python"))


def is_odd(number):
    return number % 2


def remainder(number):
    return number % 3


def random_lists():
    generator = random.Random(1)
    for size in range(7):
        for _ in range(5):
            yield [generator.randrange(6) for _ in range(size)]


def outcome(use, module, items):
    """What `use` gives and what it leaves unread of its source, or the error that it raises."""
    source = iter(items)
    try:
        return list(use(module, source)), list(source)
    except ValueError as error:
        return str(error)


class PureModules(unittest.TestCase):
    def compare(self, real, use):
        ours = importlib.import_module("dylib." + real.__name__)
        for items in random_lists():
            self.assertEqual(outcome(use, ours, items), outcome(use, real, items), items)

    def test_itertools(self):
        for use in (
            lambda m, s: m.accumulate(s),
            lambda m, s: m.accumulate(s, min, initial=3),
            lambda m, s: m.chain("ab", s),
            lambda m, s: m.compress(s, [1, 0, 1]),
            lambda m, s: m.dropwhile(is_odd, s),
            lambda m, s: m.filterfalse(is_odd, s),
            lambda m, s: m.islice(m.cycle(s), 9),
            lambda m, s: m.pairwise(s),
            lambda m, s: m.permutations(s),
            lambda m, s: m.takewhile(is_odd, s),
            lambda m, s: m.zip_longest(s, "abc", s),
            lambda m, s: map(list, m.tee(s, 3)),
            lambda m, s: [(key, list(group)) for key, group in m.groupby(s, is_odd)],
            lambda m, s: [(key, list(group)) for key, group in list(m.groupby(s))],
        ):
            self.compare(itertools, use)

    def test_itertools_with_counts(self):
        for n in range(-1, 5):
            for name in ("combinations", "combinations_with_replacement", "islice", "permutations"):
                self.compare(itertools, lambda m, s, name=name, n=n: getattr(m, name)(s, n))
            self.compare(itertools, lambda m, s, n=n: m.product(s, repeat=n))
        for bounds in itertools.product((None, 0, 1, 4), (None, 0, 2, 5), (None, 0, 2, 3)):
            self.compare(itertools, lambda m, s, bounds=bounds: m.islice(s, *bounds))

    @unittest.skipUnless(hasattr(itertools, "batched"), "needs Python 3.12")
    def test_batched(self):
        for n in range(4):
            self.compare(itertools, lambda m, s, n=n: m.batched(s, n))

    def test_heapq(self):
        def layouts(module, source):
            heap = list(source)
            module.heapify(heap)
            for item in heap * 3:
                module.heappush(heap, item * 5 % 7)
                yield module.heappushpop(heap, item), module.heapreplace(heap, item), list(heap)
            while heap:
                yield module.heappop(heap), list(heap)

        self.compare(heapq, layouts)
        self.compare(heapq, lambda m, s: m.merge(sorted(s, key=remainder), [3, 1, 2], key=remainder))
        self.compare(heapq, lambda m, s: m.merge(sorted(s)[::-1], [4.0, 1.0], reverse=True))
        for n in range(1, 4):
            self.compare(heapq, lambda m, s, n=n: m.nsmallest(n, s, remainder))
            self.compare(heapq, lambda m, s, n=n: m.nlargest(n, s, remainder))

    def test_bisect(self):
        def insertions(module, source):
            left, right = [], []
            for item in source:
                module.insort_left(left, item, key=remainder)
                module.insort_right(right, item, key=remainder)
            return left + right

        self.compare(bisect, insertions)

    def test_operator(self):
        for name in "lt le eq ne ge gt is_ is_not add sub mul pow lshift rshift and_ or_ xor iadd isub ipow".split():
            self.compare(operator, lambda m, s, name=name: map(getattr(m, name), s, s))
        for name in "truediv floordiv mod itruediv ifloordiv imod imul ilshift irshift iand ior ixor".split():
            self.compare(operator, lambda m, s, name=name: [getattr(m, name)(item - 2, 3) for item in s])
        for name in "abs index invert neg not_ pos truth".split():
            self.compare(operator, lambda m, s, name=name: [getattr(m, name)(item - 2) for item in s])
        for name in ("contains", "countOf", "indexOf"):
            self.compare(operator, lambda m, s, name=name: [getattr(m, name)(s, 2)])
        self.compare(operator, lambda m, s: map(m.itemgetter(1, 0), enumerate(s)))
        self.compare(operator, lambda m, s: map(m.attrgetter("real.imag", "numerator"), s))
        self.compare(operator, lambda m, s: map(m.methodcaller("to_bytes", 2, "big"), s))

    def test_functools(self):
        self.compare(functools, lambda m, s: [m.reduce(operator.sub, s, 100)])
        self.compare(functools, lambda m, s: sorted(s, key=m.cmp_to_key(lambda a, b: b % 3 - a % 3)))

    def test_total_ordering(self):
        orders = (operator.lt, operator.le, operator.gt, operator.ge)

        def comparisons(module, source, given):
            class Rank:
                def __init__(self, value):
                    self.value = value

                def __eq__(self, other):
                    return self.value == other.value

            setattr(Rank, f"__{given.__name__}__", lambda a, b: given(a.value, b.value))
            module.total_ordering(Rank)
            return [order(Rank(item), Rank(2)) for item in source for order in orders]

        for given in orders:
            self.compare(functools, functools.partial(comparisons, given=given))


if __name__ == "__main__":
    unittest.main()
