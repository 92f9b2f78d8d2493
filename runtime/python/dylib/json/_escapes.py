"""JSON's short escapes: a backslash and a letter stand for the character at the same position."""

LETTERS = '"\\bfnrt'
CHARACTERS = '"\\\b\f\n\r\t'
