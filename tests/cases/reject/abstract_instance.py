from abc import ABC, abstractmethod


class Codec(ABC):
    @abstractmethod
    def encode(self, s): ...

    @abstractmethod
    def decode(self, s): ...


class Half(Codec):
    def encode(self, s):
        return s[::-1]


def main():
    print(Half().encode("ab"))  # error


if __name__ == "__main__":
    main()
