"""Summaries of sensor readings. The annotations make these functions callable from C++."""


def moving_average(values: list[float], window: int) -> list[float]:
    """The mean of every `window` consecutive values."""
    if window < 1:
        raise ValueError(f"the window must be positive, not {window}")
    return [sum(values[start : start + window]) / window for start in range(len(values) - window + 1)]


def first_above(values: list[float], limit: float) -> int | None:
    """The position of the first value over the limit."""
    for position, value in enumerate(values):
        if value > limit:
            return position
    return None
