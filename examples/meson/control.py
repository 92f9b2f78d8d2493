"""A proportional controller for a heater."""

import numpy as np
from jaxtyping import Float64
from settings import GAIN


def power(temperatures: Float64[np.ndarray, "n"], target: float) -> Float64[np.ndarray, "n"]:
    """The share of full power for each room, from 0 to 1."""
    return np.clip(GAIN * (target - temperatures), 0.0, 1.0)
