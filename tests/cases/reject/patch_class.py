class Dog:
    def speak(self):
        return "woof"


def silence():
    Dog.speak = lambda self: "..."  # error


def main():
    d = Dog()
    print(d.speak())
    silence()
    print(d.speak())


if __name__ == "__main__":
    main()
