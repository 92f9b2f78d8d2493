"""Classes of every kind."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field

import shared


class BankError(Exception):
    """Anything that a bank refuses."""


class Overdrawn(BankError):
    def __init__(self, missing: float):
        super().__init__(f"{missing} short")
        self.missing = missing


class NeverRaised(ValueError):
    pass


class _Entry:
    def __init__(self, amount):
        self.amount = amount


class Account:
    """Money, with a history."""

    def __init__(self, owner: str, balance: float = 0):
        if not owner:
            raise ValueError("no owner")
        self.owner = owner
        self.balance = balance
        self.turnover = 0
        self._entries = []
        self._limit = 0.0

    def _record(self, amount):
        self._entries.append(_Entry(amount))
        self.turnover += abs(amount)
        self.balance += amount

    def deposit(self, amount: float) -> "Account":
        """Adds money."""
        self._record(amount)
        return self

    def withdraw(self, amount: float) -> None:
        if amount > self.balance + self._limit:
            raise Overdrawn(amount - self.balance - self._limit)
        self._record(-amount)

    @property
    def limit(self) -> float:
        return self._limit

    @limit.setter
    def limit(self, value: float) -> None:
        self._limit = abs(value)

    def amounts(self):
        for entry in self._entries:
            yield entry.amount

    def __len__(self):
        return len(self._entries)

    @classmethod
    def joint(cls, first: str, second: str) -> "Account":
        return cls(first + " & " + second)

    def plot(self) -> None:
        import matplotlib.pyplot as plt

        plt.plot(list(self.amounts()))


def transfer(source: Account, target: Account, amount: float) -> None:
    source.withdraw(amount)
    target.deposit(amount)


@dataclass
class Point:
    x: float
    y: float = 0.0
    tags: list[str] = field(default_factory=list)

    def scaled(self, factor: float) -> "Point":
        return Point(self.x * factor, self.y * factor)


def origin() -> Point:
    return Point(0, 0)


@dataclass
class Link:
    value: int
    rest: "Link | None" = None

    def last(self) -> int:
        while self.rest is not None:
            self = self.rest  # noqa: PLW0642
        return self.value


class Shape(ABC):
    @abstractmethod
    def area(self) -> float: ...

    def describe(self) -> str:
        return f"{type(self).__name__} of {self.area()}"


class Square(Shape):
    def __init__(self, side: float):
        self.side = side

    def area(self) -> float:
        return self.side**2


class Triangle(Shape):
    def __init__(self, base: float, height: float):
        self.base, self.height = base, height

    def area(self) -> float:
        return self.base * self.height / 2


def total_area(shapes: list[Shape]) -> float:
    return sum(shape.area() for shape in shapes)


MEMBERS = []


class Member:
    """It is listed before it is checked, so it must outlive a failed constructor."""

    def __init__(self, age: int):
        self.age = age
        MEMBERS.append(self)
        if age < 0:
            raise ValueError("not born")


def ages() -> list[int]:
    return [member.age for member in MEMBERS]


class Smoother:
    def __init__(self, weight, report: Callable[[float], None]):
        self.weight, self.report, self.level = weight, report, 0.0

    def __call__(self, sample):
        self.level += self.weight * (sample - self.level)
        self.report(self.level)
        return self.level


DEFAULT_ACCOUNT = Account("bank", 100.0)


def greeting(account: Account) -> str:
    return shared.shout(account.owner)


def reserves() -> float:
    return DEFAULT_ACCOUNT.balance


if __name__ == "__main__":
    Smoother(0.5, print)(1.0)
