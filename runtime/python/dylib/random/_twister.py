"""The source of random bits."""

from dylib.intrinsics import Any, Index, native, pure, reads, writes

__header__ = "dy/mersenne_twister.hpp"


@native("dy::ref<dy::mersenne_twister>")
class Twister:
    @pure("dy::make<dy::mersenne_twister>()")
    def __new__(cls) -> "Twister": ...

    @writes("$self->seed_from_system()", raises="any")
    def seed_from_system(self) -> None: ...

    @writes("$self->seed_from_int($value)")
    def seed_from_int(self, value: int) -> None: ...

    @writes("$self->seed_from_float($value)")
    def seed_from_float(self, value: float) -> None: ...

    @writes("$self->seed_from_bytes($content)")
    def seed_from_bytes(self, content: bytes) -> None: ...

    @writes("$self->random()")
    def random(self) -> float: ...

    @writes("$self->bits($count)", raises="any")
    def bits(self, count: Index) -> int: ...

    @writes("$self->below($limit)")
    def below(self, limit: int) -> int: ...

    @reads("$self->state()")
    def state(self) -> list[int]: ...

    @writes("$self->set_state($state)", raises="any")
    def set_state(self, state: list[int]) -> None: ...

    def __deepcopy__(self, memo: Any = None) -> "Twister":
        duplicate = Twister()
        duplicate.set_state(self.state())
        return duplicate
