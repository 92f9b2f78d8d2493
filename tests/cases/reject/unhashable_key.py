def visit(seen, r, c):
    seen[[r, c]] = True  # error


def main():
    seen = {}
    visit(seen, 0, 1)
    print(len(seen))


if __name__ == "__main__":
    main()
