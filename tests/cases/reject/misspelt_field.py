class Account:
    def __init__(self):
        self.balance = 0


def total(book):
    return sum(a.ballance for a in book.values())  # error


def main():
    book = {}
    book["ann"] = Account()
    print(total(book))


if __name__ == "__main__":
    main()
