"""Measures of a track: one row of coordinates, in metres, for each fix."""

import numpy as np
from jaxtyping import Float64
from units import to_kilometres


def length(track: Float64[np.ndarray, "n 2"]) -> float:
    """The distance travelled, in kilometres."""
    steps = track[1:] - track[:-1]
    return to_kilometres(float(np.sqrt((steps * steps).sum(axis=1)).sum()))
