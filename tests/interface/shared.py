"""A helper that two translated modules import."""

SUFFIXES = ["!", "?"]


class Voice:
    def __init__(self, volume):
        self.volume = volume

    def say(self, text):
        return text.upper() + SUFFIXES[0] * self.volume


def shout(text):
    return Voice(2).say(text)
