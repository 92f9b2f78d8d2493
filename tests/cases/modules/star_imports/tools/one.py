def first():
    return 1


from .two import *
