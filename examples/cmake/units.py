METRES_PER_KILOMETRE = 1000.0


def to_kilometres(metres: float) -> float:
    return metres / METRES_PER_KILOMETRE
