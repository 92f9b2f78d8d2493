"""The distributions that a policy or a decoder samples from. Their arguments are checked."""

from dylib.intrinsics import Any, inline, named, static_failure
from dylib.math import log, pi

from ._conversion import tensor
from ._dtypes import FloatLimits
from ._random import bernoulli, multinomial, normal, rand, randn
from ._size import Size
from ._tensor import Tensor
from ._views import broadcast_tensors

__all__ = ["Bernoulli", "Categorical", "Normal", "Uniform"]
__split__ = True


@inline
def _as_tensor(value: Any, other: Any) -> Any:
    if isinstance(value, Tensor):
        return value
    return other.new_tensor(value) if isinstance(other, Tensor) else tensor(float(value))


@inline
def _pair(a: Any, b: Any) -> Any:
    return broadcast_tensors(_as_tensor(a, b), _as_tensor(b, a))


@inline
def _require_one(probs: Any, logits: Any) -> None:
    if (probs is None) == (logits is None):
        static_failure(ValueError, "Either `probs` or `logits` must be specified, but not both.")


def _inside_unit(probs: Any) -> Any:
    """So that both logarithms are finite."""
    margin = FloatLimits(probs.dtype).eps
    return probs.clamp(margin, 1 - margin)


class _Distribution:
    event_shape = Size()

    def _validate(self, is_valid: Any, what: str) -> None:
        if self._validate_args and not is_valid.all():
            raise ValueError(f"invalid {what} for a {type(self).__name__} distribution")


@named("torch.distributions.categorical.Categorical")
class Categorical(_Distribution):
    def __init__(self, probs: Any = None, logits: Any = None, validate_args: Any = True) -> None:
        _require_one(probs, logits)
        self._validate_args = validate_args is None or validate_args
        if probs is None:
            self.logits = logits - logits.logsumexp(-1, True)
            self.probs = self.logits.softmax(-1)
        else:
            self.probs = probs / probs.sum(-1, True)
            self.logits = _inside_unit(self.probs).log()
        self.batch_shape = self.probs.shape[:-1]
        self._validate((self.probs >= 0).all(-1) & (self.probs.sum(-1) > 0), "probabilities")

    @property
    def mode(self) -> Any:
        return self.probs.argmax(-1)

    def sample(self, sample_shape: Any = ()) -> Any:
        drawn = multinomial(self.probs.reshape(-1, self.probs.size(-1)), Size(sample_shape).numel(), True)
        return drawn.t().reshape(Size(sample_shape) + self.batch_shape)

    def log_prob(self, value: Any) -> Any:
        self._validate((value >= 0) & (value < self.probs.size(-1)) & (value % 1 == 0), "value")
        choices, logits = broadcast_tensors(value.long().unsqueeze(-1), self.logits)
        return logits.gather(-1, choices[..., :1]).select(-1, 0)

    def entropy(self) -> Any:
        return -(self.logits.clamp(min=FloatLimits(self.logits.dtype).min) * self.probs).sum(-1)


@named("torch.distributions.bernoulli.Bernoulli")
class Bernoulli(_Distribution):
    def __init__(self, probs: Any = None, logits: Any = None, validate_args: Any = True) -> None:
        _require_one(probs, logits)
        self._validate_args = validate_args is None or validate_args
        if probs is None:
            self.logits = _as_tensor(logits, None)
            self.probs = self.logits.sigmoid()
        else:
            self.probs = _as_tensor(probs, None)
            self.logits = _inside_unit(self.probs).logit()
        self.batch_shape = self.probs.shape
        self._validate((self.probs >= 0) & (self.probs <= 1), "probabilities")

    @property
    def mean(self) -> Any:
        return self.probs

    @property
    def variance(self) -> Any:
        return self.probs * (1 - self.probs)

    def sample(self, sample_shape: Any = ()) -> Any:
        return bernoulli(self.probs.expand(Size(sample_shape) + self.batch_shape))

    def _cross_entropy(self, target: Any) -> Any:
        return (1 - target) * self.logits + (-self.logits).logaddexp(self.logits.new_zeros(()))

    def log_prob(self, value: Any) -> Any:
        self._validate((value == 0) | (value == 1), "value")
        return -self._cross_entropy(value)

    def entropy(self) -> Any:
        return self._cross_entropy(self.probs)


@named("torch.distributions.normal.Normal")
class Normal(_Distribution):
    def __init__(self, loc: Any, scale: Any, validate_args: Any = True) -> None:
        self._validate_args = validate_args is None or validate_args
        self.loc, self.scale = _pair(loc, scale)
        self.batch_shape = self.loc.shape
        self._validate(~self.loc.isnan() & (self.scale > 0), "loc or scale")

    @property
    def mean(self) -> Any:
        return self.loc

    mode = mean

    @property
    def stddev(self) -> Any:
        return self.scale

    @property
    def variance(self) -> Any:
        return self.scale.square()

    def sample(self, sample_shape: Any = ()) -> Any:
        shape = Size(sample_shape) + self.batch_shape
        return normal(self.loc.expand(shape), self.scale.expand(shape))

    def rsample(self, sample_shape: Any = ()) -> Any:
        return self.loc + randn(Size(sample_shape) + self.batch_shape, dtype=self.loc.dtype) * self.scale

    def log_prob(self, value: Any) -> Any:
        self._validate(~value.isnan(), "value")
        return -(value - self.loc).square() / (2 * self.variance) - self.scale.log() - log(2 * pi) / 2

    def cdf(self, value: Any) -> Any:
        self._validate(~value.isnan(), "value")
        return 0.5 * (1 + ((value - self.loc) / self.scale / 2**0.5).erf())

    def icdf(self, value: Any) -> Any:
        return self.loc + self.scale * (2 * value - 1).erfinv() * 2**0.5

    def entropy(self) -> Any:
        return 0.5 + log(2 * pi) / 2 + self.scale.log()


@named("torch.distributions.uniform.Uniform")
class Uniform(_Distribution):
    def __init__(self, low: Any, high: Any, validate_args: Any = True) -> None:
        self._validate_args = validate_args is None or validate_args
        self.low, self.high = _pair(low, high)
        self.batch_shape = self.low.shape
        self._validate(self.low < self.high, "bounds")

    @property
    def mean(self) -> Any:
        return (self.low + self.high) / 2

    def sample(self, sample_shape: Any = ()) -> Any:
        return self.low + rand(Size(sample_shape) + self.batch_shape, dtype=self.low.dtype) * (self.high - self.low)

    rsample = sample

    def log_prob(self, value: Any) -> Any:
        self._validate((self.low <= value) & (value <= self.high), "value")
        return ((self.low <= value) & (value < self.high)).type_as(self.low).log() - self.entropy()

    def entropy(self) -> Any:
        return (self.high - self.low).log()
