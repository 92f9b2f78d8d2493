"""What a floating-point event does. Warnings are never printed, so the only choice is whether it raises."""

from dylib.intrinsics import Any, inline, is_constant, reads, static_error, writes

__header__ = "dy/array.hpp"
__split__ = True


@reads("dy::nd::raising_events()")
def _raising() -> int: ...


@writes("dy::nd::set_raising_events($events)", raises="any", traps="True")
def _set_raising(events: int) -> None: ...


@inline
def _bit(bit: int, mode: Any, default: Any) -> Any:
    """Whether the event is mentioned, and whether it raises, each as `bit` or zero."""
    mode = default if mode is None else mode
    if mode is None:
        return 0, 0
    if is_constant(mode) and mode in ("call", "print", "log"):
        static_error("a floating-point event can be set to 'ignore', 'warn' or 'raise'")
    if mode not in ("ignore", "warn", "raise"):
        raise ValueError(f"invalid error mode '{mode}'")
    return bit, bit if mode == "raise" else 0


class _ErrorState:
    def __init__(self, *bits: Any) -> None:
        self.mentioned = sum(mentioned for mentioned, _ in bits)
        self.raising = sum(raising for _, raising in bits)
        self.previous = 0

    def __enter__(self) -> None:
        self.previous = _raising()
        _set_raising(self.previous & ~self.mentioned | self.raising)

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        _set_raising(self.previous)


@inline
def errstate(*, all: Any = None, divide: Any = None, over: Any = None, under: Any = None, invalid: Any = None) -> Any:
    return _ErrorState(_bit(1, divide, all), _bit(2, over, all), _bit(4, under, all), _bit(8, invalid, all))


# What seterr was last told. Only whether an event raises has any effect.
_modes = {"divide": "warn", "over": "warn", "under": "ignore", "invalid": "warn"}


def seterr(all: Any = None, divide: Any = None, over: Any = None, under: Any = None, invalid: Any = None) -> Any:
    previous = {name: "raise" if _raising() >> place & 1 else mode for place, (name, mode) in enumerate(_modes.items())}
    errstate(all=all, divide=divide, over=over, under=under, invalid=invalid).__enter__()
    for name, given in zip(previous, [divide, over, under, invalid]):
        mode = all if given is None else given
        if mode is not None and mode != "raise":
            _modes[name] = mode
    return previous
