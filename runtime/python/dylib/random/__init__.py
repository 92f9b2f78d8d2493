"""The random module. A seed gives the same numbers as in CPython."""

from dylib._iteration import Missing
from dylib.bisect import bisect_right
from dylib.builtins.numbers import as_index
from dylib.builtins.stops import unsupported
from dylib.intrinsics import Any, allocate_like, inline, split, static_error, static_failure, static_fields, unrolled
from dylib.itertools import accumulate
from dylib.math import ceil, floor, isfinite, log

from ._distributions import Distributions
from ._twister import Twister

_STATE_VERSION = 3


class Random(Distributions):
    def __init__(self, x: Any = None) -> None:
        self._twister = Twister()
        self.seed(x)

    @split
    def seed(self, a: Any = None, version: int = 2) -> None:
        if a is None:
            self._twister.seed_from_system()
        elif isinstance(a, int):
            self._twister.seed_from_int(a)
        elif isinstance(a, float):
            self._twister.seed_from_float(a)
        elif not isinstance(a, (str, bytes, bytearray)):
            static_failure(
                TypeError, "The only supported seed types are: None,\nint, float, str, bytes, and bytearray."
            )
        elif version != 2:
            unsupported("seeding from text is supported only with version=2")
        else:
            self._twister.seed_from_bytes(a.encode() if isinstance(a, str) else bytes(a))
        self.gauss_next = None

    def getstate(self) -> Any:
        return _STATE_VERSION, tuple(self._twister.state()), self.gauss_next

    def setstate(self, state: Any) -> None:
        version, words, gauss_next = state
        if version != _STATE_VERSION:
            raise ValueError(f"state with version {version} passed to Random.setstate() of version {_STATE_VERSION}")
        self._twister.set_state(list(words))
        self.gauss_next = gauss_next

    def __copy__(self) -> Any:
        duplicate = allocate_like(self)
        for name in unrolled(static_fields(self)):
            setattr(duplicate, name, getattr(self, name))
        duplicate._twister = self._twister.__deepcopy__()
        return duplicate

    @inline
    def random(self) -> float:
        return self._twister.random()

    @inline
    def getrandbits(self, k: Any, /) -> int:
        return self._twister.bits(k)

    def randbytes(self, n: int) -> bytes:
        if n < 0:
            raise ValueError("number of bits must be non-negative")
        sizes = [min(4, n - start) for start in range(0, n, 4)]
        return b"".join([self.getrandbits(8 * size).to_bytes(size, "little") for size in sizes])

    def randrange(self, start: Any, stop: Any = None, step: Any = Missing) -> int:
        first = as_index(start)
        if stop is None:
            if step is not Missing and step != 1:
                raise TypeError("Missing a non-None stop argument")
            if first <= 0:
                raise ValueError("empty range for randrange()")
            return self._below(first)
        end = as_index(stop)
        if step is Missing or step == 1:
            if end <= first:
                raise ValueError(f"empty range in randrange({start}, {stop})")
            return first + self._below(end - first)
        stride = as_index(step)
        if stride == 0:
            raise ValueError("zero step for randrange()")
        count = len(range(first, end, stride))
        if count == 0:
            raise ValueError(f"empty range in randrange({start}, {stop}, {step})")
        return first + stride * self._below(count)

    def randint(self, a: Any, b: Any) -> int:
        return self.randrange(a, b + 1)

    def choice(self, seq: Any) -> Any:
        if len(seq) == 0:
            raise IndexError("Cannot choose from an empty sequence")
        return seq[self._below(len(seq))]

    def shuffle(self, x: Any) -> None:
        for last in range(len(x) - 1, 0, -1):
            other = self._below(last + 1)
            x[last], x[other] = x[other], x[last]

    def sample(self, population: Any, k: int, *, counts: Any = None) -> Any:
        if isinstance(population, (dict, set, frozenset)):
            static_failure(TypeError, "Population must be a sequence.  For dicts or sets, use sorted(d).")
        if counts is None:
            return [population[index] for index in self._distinct_below(len(population), k)]
        totals = list(accumulate(counts))
        if len(totals) != len(population):
            raise ValueError("The number of counts does not match the population")
        total = totals.pop() if totals else 0
        if total < 0:
            raise ValueError("Counts must be non-negative")
        return [population[bisect_right(totals, index)] for index in self._distinct_below(total, k)]

    def choices(self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1) -> Any:
        size = len(population)
        if weights is None and cum_weights is None:
            return [population[floor(self.random() * size)] for _ in range(k)]
        if weights is not None and cum_weights is not None:
            raise TypeError("Cannot specify both weights and cumulative weights")
        totals = cum_weights if weights is None else list(accumulate(weights))
        if len(totals) != size:
            raise ValueError("The number of weights does not match the population")
        total = totals[-1] + 0.0
        if total <= 0.0:
            raise ValueError("Total of weights must be greater than zero")
        if not isfinite(total):
            raise ValueError("Total of weights must be finite")
        return [population[bisect_right(totals, self.random() * total, 0, size - 1)] for _ in range(k)]

    @inline
    def _below(self, limit: int) -> int:
        if type(self).random is not Random.random or type(self).getrandbits is not Random.getrandbits:
            static_error("random integers are not supported in a subclass that replaces random() or getrandbits()")
        return self._twister.below(limit)

    def _distinct_below(self, limit: int, count: int) -> list[int]:
        if count < 0 or count > limit:
            raise ValueError("Sample larger than population or is negative")
        chosen = []
        # Which method is used decides the numbers, so this is CPython's estimate of when a list is smaller than a set.
        if limit <= 21 + (1 << 2 * ceil(log(count * 3, 4)) if count > 5 else 0):
            pool = list(range(limit))
            for _ in range(count):
                index = self._below(len(pool))
                chosen.append(pool[index])
                pool[index] = pool[-1]
                pool.pop()
            return chosen
        seen = set()
        while len(chosen) < count:
            index = self._below(limit)
            if index not in seen:
                seen.add(index)
                chosen.append(index)
        return chosen


_global_random = Random()


@inline
def seed(a: Any = None, version: int = 2) -> None:
    _global_random.seed(a, version)


@inline
def getstate() -> Any:
    return _global_random.getstate()


@inline
def setstate(state: Any) -> None:
    _global_random.setstate(state)


@inline
def random() -> float:
    return _global_random.random()


@inline
def getrandbits(k: Any, /) -> int:
    return _global_random.getrandbits(k)


@inline
def randbytes(n: int) -> bytes:
    return _global_random.randbytes(n)


@inline
def randrange(start: Any, stop: Any = None, step: Any = Missing) -> int:
    return _global_random.randrange(start, stop, step)


@inline
def randint(a: Any, b: Any) -> int:
    return _global_random.randint(a, b)


@inline
def choice(seq: Any) -> Any:
    return _global_random.choice(seq)


@inline
def shuffle(x: Any) -> None:
    _global_random.shuffle(x)


@inline
def sample(population: Any, k: int, *, counts: Any = None) -> Any:
    return _global_random.sample(population, k, counts=counts)


@inline
def choices(population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1) -> Any:
    return _global_random.choices(population, weights, cum_weights=cum_weights, k=k)


@inline
def uniform(a: Any, b: Any) -> float:
    return _global_random.uniform(a, b)


@inline
def triangular(low: Any = 0.0, high: Any = 1.0, mode: Any = None) -> float:
    return _global_random.triangular(low, high, mode)


@inline
def gauss(mu: Any = 0.0, sigma: Any = 1.0) -> float:
    return _global_random.gauss(mu, sigma)


@inline
def normalvariate(mu: Any = 0.0, sigma: Any = 1.0) -> float:
    return _global_random.normalvariate(mu, sigma)


@inline
def lognormvariate(mu: Any, sigma: Any) -> float:
    return _global_random.lognormvariate(mu, sigma)


@inline
def expovariate(lambd: Any = 1.0) -> float:
    return _global_random.expovariate(lambd)


@inline
def paretovariate(alpha: Any) -> float:
    return _global_random.paretovariate(alpha)


@inline
def weibullvariate(alpha: Any, beta: Any) -> float:
    return _global_random.weibullvariate(alpha, beta)


@inline
def vonmisesvariate(mu: Any, kappa: Any) -> float:
    return _global_random.vonmisesvariate(mu, kappa)


@inline
def gammavariate(alpha: Any, beta: Any) -> float:
    return _global_random.gammavariate(alpha, beta)


@inline
def betavariate(alpha: Any, beta: Any) -> float:
    return _global_random.betavariate(alpha, beta)


@inline
def binomialvariate(n: int = 1, p: Any = 0.5) -> int:
    return _global_random.binomialvariate(n, p)
