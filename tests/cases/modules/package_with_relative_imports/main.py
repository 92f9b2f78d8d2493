import shapes.circle
import units
from shapes import square
from units import scale

print("main is", __name__)
print(shapes.circle.area(2.0), square.area(3), shapes.NAMES)
units.factor = 10
print(scale(2), square.area(3), units.calls)
