class Box:
    __match_args__ = ("content",)

    def __init__(self, content):
        self.content = content


def show(box):
    match box:
        case Box(content):
            print("holds", content)
        case _:
            print("empty")


box = Box(1)
show(box)
del box.content
show(box)
