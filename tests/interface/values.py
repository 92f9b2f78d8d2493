"""Named tuples, unions of classes, dataclasses as values, and functions as results."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Flag, auto
from typing import NamedTuple

import numpy as np
from jaxtyping import Float64

Vector = Float64[np.ndarray, "3"]


class Point(NamedTuple):
    """A place in the plane."""

    x: float
    y: float

    def scaled(self, factor: float = 2.0) -> "Point":
        return Point(self.x * factor, self.y * factor)

    @property
    def id(self) -> str:
        return f"{self.x}:{self.y}"

    def within(self, box: "Box | None" = None) -> bool:
        return box is None or box.low <= self <= box.high

    def boxed(self) -> "Box":
        return Box(self, self)


class Box(NamedTuple):
    low: Point
    high: Point


class Settings(NamedTuple):
    rate: float = 1
    label: str = "plain"
    limit: int | None = None


def describe(settings: Settings) -> str:
    return f"{settings.rate} {settings.label} {settings.limit}"


class Radius(NamedTuple):
    length: float


class Side(NamedTuple):
    length: float


class Sample(NamedTuple):
    name: str
    values: Vector


CORNERS = {Point(0.0, 0.0): Sample("the origin of everything", np.zeros(3))}


def origin():
    return Point(0, np.float64(0))


def sizes() -> list[Radius | Side]:
    return [Side(2), Radius(1)]


def first_sample(values: Vector) -> Sample:
    return Sample(CORNERS[Point(0.0, 0.0)].name, values)


def coordinate(point: Point, axis: int) -> float:
    return point[axis]


class Access(Flag):
    FOOT = auto()
    BIKE = auto()
    CAR = auto()


def ways_in(access: Access) -> int:
    return len(access)


@dataclass
class Track:
    costs: list[float] = field(default_factory=list)

    def add(self, step: Vector) -> None:
        self.costs.append(np.linalg.norm(step) if self.costs else 0)


def climb(count: int) -> Iterator[tuple[int, float]]:
    height = 0.0
    for step in range(count):
        yield step, height
        height += np.sign(step + 0.5) if step else 2


class Animal:
    def __init__(self, name: str):
        self.name = name

    def speak(self, times: int = 1) -> str:
        """What it says."""
        return "." * times

    def introduce(self) -> str:
        return f"{self.name}: {self.speak()}"


class Dog(Animal):
    def speak(self, times: int = 2) -> str:
        return "woof" * times


class Puppy(Dog):
    def speak(self, times: int = 2) -> str:
        return "yip" * times


def adopt(name: str) -> Animal:
    return Dog(name) if len(name) > 3 else Puppy(name)


def find_dog(animals: list[Animal]) -> Dog | None:
    return next((animal for animal in animals if isinstance(animal, Dog)), None)


def mother() -> Dog:
    return Dog("Lady")


def chorus(leader: Animal, second: Animal | None = None) -> str:
    return leader.speak(1) + (second.speak(1) if second else "")


@dataclass(order=True)
class Version:
    major: int
    minor: int = 0
    note: str | None = field(default=None, compare=False)


def first_release() -> Version:
    return Version(1)


@dataclass
class Node:
    value: int
    next: "Node | None" = None


def lone_value() -> int:
    return Node(4).value


def counter(step: int) -> Callable[[], int]:
    count = 0

    def advance():
        nonlocal count
        count += step
        return count

    return advance


def activation(name: str) -> Callable[[float], float] | None:
    if name == "relu":
        return lambda x: max(x, 0)
    return abs if name == "abs" else None


def distance_from(start: Vector) -> Callable[[Vector], float]:
    previous = [start]

    def moved(position):
        previous.append(position)
        return float(np.abs(position - previous[-2]).sum())

    return moved
