from dataclasses import dataclass


@dataclass
class Box:
    width: int
    height: int = 1


def main():
    print(Box(2, heigth=3))  # error


if __name__ == "__main__":
    main()
