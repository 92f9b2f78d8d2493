"""The source of random bits."""

from dylib.intrinsics import Any, Optional, native, pure, reads, writes

from .._scalars import float32

__header__ = "dy/bit_source.hpp"


@native("dy::ref<dy::bit_source>")
class Source:
    @property
    @pure("$self->is_legacy()")
    def is_legacy(self) -> bool: ...

    @reads("$self->copy()")
    def copy(self) -> "Source": ...

    def __deepcopy__(self, memo: Any = None) -> "Source":
        return self.copy()

    @writes("$self->uniform()")
    def uniform(self) -> float: ...

    @writes("$self->uniform_single()")
    def uniform_single(self) -> float32: ...

    @writes("$self->normal_single()")
    def normal_single(self) -> float32: ...

    @writes("$self->exponential_single()")
    def exponential_single(self) -> float32: ...

    @writes("$self->normal()")
    def normal(self) -> float: ...

    @writes("$self->exponential()")
    def exponential(self) -> float: ...

    @writes("$self->between($low, $high, $width)")
    def between(self, low: int, high: int, width: int = 64) -> int: ...

    @writes("$self->drop_spare_bits()")
    def drop_spare_bits(self) -> None: ...

    @writes("$self->position($high)")
    def position(self, high: int) -> int: ...


@reads("dy::bit_source::seed_words($entropy, $spawn_key, $count)", raises="any")
def seed_words(entropy: list[int], spawn_key: list[int], count: int) -> list[int]: ...


@writes("dy::bit_source::system_entropy()")
def system_entropy() -> int: ...


@writes("dy::bit_source::pcg64($words)")
def pcg64(words: list[int]) -> Source: ...


@writes("dy::bit_source::legacy($seed)", raises="any")
def legacy(seed: Optional[int]) -> Source: ...
