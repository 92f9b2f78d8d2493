from table import Library

LIBRARY = Library()
