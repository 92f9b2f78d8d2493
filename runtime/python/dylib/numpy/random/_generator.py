"""np.random.Generator, on PCG64."""

from dylib.intrinsics import Any, Static, displays, named

from .._axes import as_rows, from_rows, is_sequence, to_index
from .._conversion import array, asarray
from .._creation import arange
from .._promotion import scalar_class
from .._scalars import float32, int64
from . import _sampler
from ._source import Source, pcg64

__split__ = True


@named("numpy.random.PCG64")
class PCG64:
    def __init__(self, seed: Any = None) -> None:
        words = range(0) if seed is None else seed if is_sequence(seed) else (seed,)
        self._source = pcg64([to_index(word) for word in words])


@named("numpy.random.Generator")
class Generator(_sampler.Sampler):
    def __init__(self, bit_generator: PCG64) -> None:
        self._source = bit_generator._source

    @displays("size")
    def random(self, size: Any = None, dtype: Static[Any] = None) -> Any:
        element = scalar_class(dtype)
        result = _sampler.draw(
            Source.uniform_single if element is float32 else Source.uniform, self._source, element, size
        )
        return float(result) if size is None else result

    @displays("size")
    def integers(
        self, low: Any, high: Any = None, size: Any = None, dtype: Static[Any] = None, endpoint: bool = False
    ) -> Any:
        result = _sampler.integers(self._source, low, high, size, scalar_class(dtype, int64), endpoint)
        return result.item() if (dtype is int or dtype is bool) and result.ndim == 0 else result

    def shuffle(self, x: Any, axis: Any = 0) -> None:
        _sampler.shuffle(self._source, x, axis)

    def permutation(self, x: Any, axis: Any = 0) -> Any:
        return _sampler.permutation(self._source, x, axis)

    def permuted(self, x: Any, *, axis: Any = None) -> Any:
        rows, outer = as_rows(array(x), axis)
        for row in rows:
            self.shuffle(row)
        return rows.reshape(asarray(x).shape) if axis is None else from_rows(rows, outer, axis)

    @displays("size")
    def choice(
        self, a: Any, size: Any = None, replace: bool = True, p: Any = None, axis: Any = 0, shuffle: bool = True
    ) -> Any:
        population = _sampler.population(a, axis)
        positions = _sampler.choose_positions(
            self._source, population, size, replace, p, lambda count: self._distinct(population, count, shuffle)
        )
        return _sampler.picked(a, positions, axis)

    def _distinct(self, population: int, count: int, shuffle: bool) -> Any:
        if population > 10000 and count > population // (50 if shuffle else 20):
            return self._shuffled_from(arange(population), population - count)[population - count :]
        # Floyd's method needs memory only for the sample.
        chosen, taken = arange(population - count, population), set()
        for index, last in enumerate(range(population - count, population)):
            position = self._source.between(0, last)
            position = last if position in taken else position
            taken.add(position)
            chosen[index] = position
        return self._shuffled_from(chosen, 0) if shuffle else chosen

    def _shuffled_from(self, items: Any, first: int) -> Any:
        for index in range(len(items) - 1, first - 1, -1):
            other = self._source.between(0, index)
            items[index], items[other] = items[other], items[index]
        return items


def default_rng(seed: Any = None) -> Generator:
    if isinstance(seed, Generator):
        return seed
    return Generator(seed if isinstance(seed, PCG64) else PCG64(seed))
