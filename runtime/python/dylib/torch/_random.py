"""Random tensors, from PyTorch's own stream."""

from dylib.intrinsics import Any, Index, Real, displays, inline, native, pure, reads, static_failure, writes
from dylib.numpy._axes import any_ints, is_sequence
from dylib.numpy._scalars import float32, float64, int64, uint8

from ._creation import empty, empty_like, uninitialised
from ._devices import require_cpu, tensor_options
from ._dtypes import DType, only_floating
from ._elementwise import assign, cast
from ._tensor import Tensor
from ._views import broadcast_shapes, view_as_real

__header__ = "dy/torch.hpp"
__split__ = True

_SEED_OF_NEW_GENERATORS = 67280421310721


@native("dy::ref<dy::torch::generator>", name="torch.Generator")
class Generator:
    @inline
    def __new__(cls, device: Any = None) -> Any:
        require_cpu(device)
        return _new_generator(_SEED_OF_NEW_GENERATORS)

    @inline
    def manual_seed(self, seed: Any) -> Any:
        _manual_seed(self, int(seed))
        return self

    def seed(self) -> int:
        return self.manual_seed(_seed_from_system()).initial_seed()

    @reads("$self->initial_seed")
    def initial_seed(self) -> int: ...

    @reads("$Result(dy::torch::get_state($self))")
    def get_state(self) -> Tensor[uint8, 1]: ...

    @inline
    def set_state(self, new_state: Any) -> Any:
        _set_state(self, cast(new_state, uint8))
        return self

    def __deepcopy__(self, memo: Any = None) -> Any:
        return _new_generator(self.initial_seed()).set_state(self.get_state())

    __copy__ = __deepcopy__


@pure("dy::torch::new_generator($seed)")
def _new_generator(seed: int) -> Generator: ...


@writes("dy::torch::manual_seed($source, $seed)")
def _manual_seed(source: Generator, seed: int) -> None: ...


@writes("dy::torch::seed_from_system()")
def _seed_from_system() -> int: ...


@writes("dy::torch::set_state($source, $state)", raises="tensor")
def _set_state(source: Generator, state: Any) -> None: ...


@writes("dy::torch::uniform($x, $low, $high, $source)", raises="tensor")
def _uniform(x: Any, low: Real, high: Real, source: Generator) -> None: ...


@writes("dy::torch::normal($x, $mean, $deviation, $source)", raises="tensor")
def _normal(x: Any, mean: Real, deviation: Real, source: Generator) -> None: ...


@writes("dy::torch::exponential($x, $rate, $source)", raises="tensor")
def _exponential(x: Any, rate: Real, source: Generator) -> None: ...


@writes("dy::torch::integers($x, $low, $high, $source)", raises="tensor")
def _integers(x: Any, low: Index, high: Index, source: Generator) -> None: ...


@writes("$Result(dy::torch::randperm($count, $source))", raises="tensor", shape="new($count)")
def _randperm(count: Index, source: Generator) -> Tensor[int64, 1]: ...


@writes(
    "$Result(dy::torch::multinomial($weights, $count, $source))",
    raises="tensor",
    shape="replace_axis($weights, -1, $count)",
)
def _multinomial(weights: Any, count: Index, source: Generator) -> Tensor[int64, 2]: ...


default_generator = _new_generator(_seed_from_system())


@inline
def _source(generator: Any) -> Generator:
    return default_generator if generator is None else generator


@inline
def manual_seed(seed: Any) -> Generator:
    return default_generator.manual_seed(seed)


def seed() -> int:
    return default_generator.seed()


def initial_seed() -> int:
    return default_generator.initial_seed()


def get_rng_state() -> Any:
    return default_generator.get_state()


def set_rng_state(new_state: Any) -> None:
    default_generator.set_state(new_state)


@inline
def _floats(input: Any) -> Any:
    """A complex number is drawn as its two parts."""
    if input._element._kind not in "fc":
        static_failure(NotImplementedError, f"this distribution is not implemented for {input._element.__name__}")
    return view_as_real(input) if input.is_complex() else input


@inline
def uniform_(input: Any, low: Any = 0.0, to: Any = 1.0, *, generator: Any = None) -> Any:
    _uniform(_floats(input), low, to, _source(generator))
    return input


@inline
def normal_(input: Any, mean: Any = 0.0, std: Any = 1.0, *, generator: Any = None) -> Any:
    _normal(_floats(input), mean, std / 2**0.5 if input.is_complex() else std, _source(generator))
    return input


@inline
def exponential_(input: Any, lambd: Any = 1.0, *, generator: Any = None) -> Any:
    _exponential(_floats(input), lambd, _source(generator))
    return input


def random_(input: Any, low: Any, to: Any = None, *, generator: Any = None) -> Any:
    drawn = input if input._element is int64 else empty_like(input, dtype=int)
    _integers(drawn, 0 if to is None else low, low if to is None else to, _source(generator))
    assign(input, drawn)
    return input


def bernoulli_(input: Any, p: Any = 0.5, *, generator: Any = None) -> Any:
    is_valid = ((p >= 0) & (p <= 1)).all() if isinstance(p, Tensor) else 0 <= p <= 1
    if not is_valid:
        raise RuntimeError("bernoulli expects probabilities in [0, 1]")
    is_single = isinstance(p, Tensor) and only_floating(p._element) is float32
    drawn = empty_like(input, dtype=DType(float32 if is_single else float64))
    assign(input, uniform_(drawn, generator=generator) < p)
    return input


@inline
def bernoulli(input: Any, p: Any = None, *, generator: Any = None) -> Any:
    return bernoulli_(input.new_empty(input.shape), input if p is None else p, generator=generator)


@inline
@displays("sizes", "size")
def rand(*sizes: Any, size: Any = None, generator: Any = None, **options: Any) -> Any:
    return uniform_(empty(*sizes, size=size, **options), generator=generator)


@inline
@displays("sizes", "size")
def randn(*sizes: Any, size: Any = None, generator: Any = None, **options: Any) -> Any:
    return normal_(empty(*sizes, size=size, **options), generator=generator)


@inline
def rand_like(input: Any, *, generator: Any = None, **options: Any) -> Any:
    return uniform_(empty_like(input, **options), generator=generator)


@inline
def randn_like(input: Any, *, generator: Any = None, **options: Any) -> Any:
    return normal_(empty_like(input, **options), generator=generator)


@inline
@displays("high", "size")
def randint(low: Any = 0, high: Any = None, size: Any = None, *, generator: Any = None, **options: Any) -> Any:
    if high is None or is_sequence(high):
        return randint(0, low, size if high is None else high, generator=generator, **options)
    return random_(uninitialised(tensor_options(int64, **options), any_ints(size)), low, high, generator=generator)


@inline
def randint_like(input: Any, low: Any = 0, high: Any = None, *, generator: Any = None, **options: Any) -> Any:
    return random_(empty_like(input, **options), low, high, generator=generator)


@inline
def randperm(n: Any, *, generator: Any = None, **options: Any) -> Any:
    return cast(_randperm(n, _source(generator)), tensor_options(int64, **options))


@inline
@displays("size")
def normal(mean: Any = 0.0, std: Any = 1.0, size: Any = None, *, generator: Any = None, **options: Any) -> Any:
    if size is not None:
        return normal_(empty(size, **options), mean, std, generator=generator)
    if not isinstance(std, Tensor):
        return normal_(mean.new_empty(mean.shape), 0.0, std, generator=generator).add_(mean)
    if (std < 0).any():
        raise RuntimeError("normal expects all elements of std >= 0.0")
    shape = broadcast_shapes(mean.shape, std.shape) if isinstance(mean, Tensor) else std.shape
    return normal_(std.new_empty(shape), generator=generator).mul_(std).add_(mean)


def multinomial(input: Any, num_samples: int, replacement: bool = False, *, generator: Any = None) -> Any:
    only_floating(input._element)
    if not 1 <= input.dim() <= 2:
        raise RuntimeError("prob_dist must be 1 or 2 dim")
    if num_samples <= 0 or (not replacement and num_samples > input.size(-1)):
        raise RuntimeError("cannot draw this number of samples")
    if not ((input >= 0) & input.isfinite()).all():
        raise RuntimeError("probability tensor contains either `inf`, `nan` or element < 0")
    if (input.sum(-1) == 0).any():
        raise RuntimeError("invalid multinomial distribution (sum of probabilities <= 0)")
    if replacement and num_samples > 1:
        drawn = _multinomial(input.reshape(-1, input.size(-1)), num_samples, _source(generator))
        return drawn.view(*input.shape[:-1], num_samples)
    # Each category has a clock that rings at its own rate, and the first to ring are the ones drawn.
    speeds = input / exponential_(empty_like(input), generator=generator)
    return speeds.argmax(-1, keepdim=True) if num_samples == 1 else speeds.topk(num_samples).indices
