"""The functions of the global generator, under their other names."""

# ruff: noqa: F401
from ._random import get_rng_state, initial_seed, manual_seed, seed, set_rng_state
