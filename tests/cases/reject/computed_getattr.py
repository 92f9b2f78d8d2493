import sys


class Shell:
    def do_help(self):
        return "help"


def main():
    command = sys.stdin.readline().strip()
    print(getattr(Shell(), "do_" + command)())  # error


if __name__ == "__main__":
    main()
