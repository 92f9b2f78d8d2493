"""np.random.Generator, on PCG64."""

from dylib.intrinsics import Any, Static, displays, inline, named, static_failure

from .._axes import as_rows, fixed_ints, from_rows
from .._conversion import array, asarray
from .._creation import arange
from .._promotion import scalar_class
from .._scalars import float32, int64
from . import _multivariate, _sampler
from ._distributions import Distributions
from ._seeding import PCG64
from ._source import Source

__split__ = True


@inline
def _draw_floats(double: Any, single: Any, source: Source, size: Any, dtype: Any, out: Any) -> Any:
    element = scalar_class(dtype)
    if element._kind != "f" or (out is not None and out._element is not element):
        static_failure(TypeError, "dtype and out must both be float32, or both float64")
    if out is None:
        result = _sampler.draw(single if element is float32 else double, source, element, size)
        return float(result) if size is None else result
    if not (out.flags.c_contiguous or out.flags.f_contiguous) or (size is not None and fixed_ints(size) != out.shape):
        raise ValueError("out must be contiguous, and have the given size")
    out.ravel("K")[:] = _sampler.draw(single if element is float32 else double, source, element, out.size)
    return out


@named("numpy.random.Generator")
class Generator(Distributions):
    def __init__(self, bit_generator: PCG64) -> None:
        self.bit_generator = bit_generator

    @property
    @inline
    def _source(self) -> Source:
        return self.bit_generator._source

    def __str__(self) -> str:
        return "Generator(PCG64)"

    def spawn(self, n_children: Any) -> Any:
        return [Generator(child) for child in self.bit_generator.spawn(n_children)]

    @displays("size")
    def random(self, size: Any = None, dtype: Static[Any] = None, out: Any = None) -> Any:
        return _draw_floats(Source.uniform, Source.uniform_single, self._source, size, dtype, out)

    @displays("size")
    def standard_normal(self, size: Any = None, dtype: Static[Any] = None, out: Any = None) -> Any:
        return _draw_floats(Source.normal, Source.normal_single, self._source, size, dtype, out)

    @displays("size")
    def standard_exponential(self, size: Any = None, dtype: Static[Any] = None, *, out: Any = None) -> Any:
        return _draw_floats(Source.exponential, Source.exponential_single, self._source, size, dtype, out)

    @displays("size")
    def multivariate_normal(
        self,
        mean: Any,
        cov: Any,
        size: Any = None,
        check_valid: Static[str] = "warn",
        tol: Any = 1e-8,
        *,
        method: Static[str] = "svd",
    ) -> Any:
        return _multivariate.normal(self._source, mean, cov, _sampler.batch_shape(size), check_valid, tol, method)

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
