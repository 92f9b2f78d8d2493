"""Track a moving target from noisy position measurements with a Kalman filter."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def predict(state: Array, covariance: Array, motion: Array, process_noise: Array) -> tuple[Array, Array]:
    return motion @ state, motion @ covariance @ motion.T + process_noise


def update(state: Array, covariance: Array, measurement: Array, sensor: Array, noise: Array) -> tuple[Array, Array]:
    innovation = measurement - sensor @ state
    gain = covariance @ sensor.T @ np.linalg.inv(sensor @ covariance @ sensor.T + noise)
    return state + gain @ innovation, (np.eye(len(state)) - gain @ sensor) @ covariance


def track(measurements: Array, dt: float) -> Array:
    """The estimated (x, y, vx, vy) after each measurement of (x, y)."""
    motion = np.eye(4)
    motion[:2, 2:] = dt * np.eye(2)
    sensor = np.eye(2, 4)
    state, covariance = np.zeros(4), 10.0 * np.eye(4)
    estimates = np.empty((len(measurements), 4))
    for step, measurement in enumerate(measurements):
        state, covariance = predict(state, covariance, motion, 1e-4 * np.eye(4))
        state, covariance = update(state, covariance, measurement, sensor, 0.25 * np.eye(2))
        estimates[step] = state
    return estimates


def rms_distance(a: Array, b: Array) -> float:
    return float(np.sqrt(np.mean(np.sum((a - b) ** 2, axis=1))))


def main() -> None:
    dt = 0.1
    times = dt * np.arange(200)[:, None]
    truth = np.array([2.0, -1.0]) + times * np.array([1.5, 0.5])
    measurements = truth + 0.7 * np.sin(times * times * np.array([37.0, 41.0]))
    estimates = track(measurements, dt)
    print("position:", np.round(estimates[-1, :2], 3))
    print("velocity:", np.round(estimates[-1, 2:], 3))
    print(f"error of the sensor: {rms_distance(measurements, truth):.3f}")
    print(f"error of the filter: {rms_distance(estimates[:, :2], truth):.3f}")


if __name__ == "__main__":
    main()
