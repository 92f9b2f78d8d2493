"""Turns a distance into a message for the operator."""


def describe(distance, limit):
    if limit <= 0:
        raise ValueError(f"the limit must be positive, not {limit}")
    return f"{distance:.1f} km, {'over' if distance > limit else 'within'} the limit"
