"""There is no GPU, so code that asks for one takes its other branch."""

from dylib.intrinsics import Any, inline

__all__ = ["device_count", "empty_cache", "is_available", "manual_seed", "manual_seed_all"]


@inline
def is_available() -> bool:
    return False


@inline
def device_count() -> int:
    return 0


@inline
def empty_cache() -> None:
    pass


@inline
def manual_seed(seed: Any) -> None:
    pass


manual_seed_all = manual_seed
