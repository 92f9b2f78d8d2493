from collections.abc import Sequence


class Squares(Sequence):
    def __getitem__(self, index):
        return index * index

    def __len__(self):
        return 5


def ends(items):
    match items:
        case [first, *_, before, last]:
            print(first, before, last)
        case _:
            print("short")


ends(Squares())
ends([1, 2, 3])
ends((1, "two", 3.0))
ends(range(2))
