"""np.random.RandomState, on the Mersenne Twister."""

from dylib.intrinsics import Any, Static, displays, inline, named, static_error

from .._axes import is_sequence, to_index
from .._promotion import scalar_class
from .._scalars import float64
from . import _multivariate, _sampler
from ._distributions import Distributions
from ._seeding import SavedState
from ._source import Source, legacy

__split__ = True


@named("numpy.random.RandomState")
class RandomState(Distributions):
    def __init__(self, seed: Any = None) -> None:
        self.seed(seed)

    def seed(self, seed: Any = None) -> None:
        if is_sequence(seed):
            static_error("a sequence as the seed of the legacy generator is not supported", help="pass one int")
        self._source = legacy(None if seed is None else to_index(seed))

    def get_state(self) -> SavedState:
        return SavedState(self._source)

    def set_state(self, state: SavedState) -> None:
        self._source = state._restored(True)

    @displays("size")
    def random(self, size: Any = None) -> Any:
        return _sampler.draw(Source.uniform, self._source, float64, size)

    random_sample = random

    @displays("size")
    def standard_normal(self, size: Any = None) -> Any:
        return _sampler.draw(Source.normal, self._source, float64, size)

    @displays("size")
    def standard_exponential(self, size: Any = None) -> Any:
        return _sampler.draw(Source.exponential, self._source, float64, size)

    @displays("size")
    def multivariate_normal(
        self, mean: Any, cov: Any, size: Any = None, check_valid: Static[str] = "warn", tol: Any = 1e-8
    ) -> Any:
        return _multivariate.normal(self._source, mean, cov, _sampler.batch_shape(size), check_valid, tol, "svd")

    @inline
    def rand(self, *shape: Any) -> Any:
        return self.random(shape if len(shape) > 0 else None)

    @inline
    def randn(self, *shape: Any) -> Any:
        return self.standard_normal(shape if len(shape) > 0 else None)

    @displays("size")
    def randint(self, low: Any, high: Any = None, size: Any = None, dtype: Static[Any] = int) -> Any:
        result = _sampler.integers(self._source, low, high, size, scalar_class(dtype), False)
        return result.item() if (dtype is int or dtype is bool) and result.ndim == 0 else result

    def shuffle(self, x: Any) -> None:
        _sampler.shuffle(self._source, x)

    def permutation(self, x: Any) -> Any:
        return _sampler.permutation(self._source, x)

    @displays("size")
    def choice(self, a: Any, size: Any = None, replace: bool = True, p: Any = None) -> Any:
        population = _sampler.population(a, 0)
        positions = _sampler.choose_positions(
            self._source, population, size, replace, p, lambda count: self.permutation(population)[:count]
        )
        return _sampler.picked(a, positions, 0)
