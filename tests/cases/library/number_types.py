"""int, bool, float and complex: operators, methods, conversions and their errors."""


def attempt(action):
    try:
        print(action())
    except (ArithmeticError, ValueError) as error:
        print(type(error).__name__, error)


def integers(a, b):
    print(a + b, a - b, a * b, a / b, a // b, a % b, divmod(a, b), a & b, a | b, a ^ b, ~a, -a, +a, abs(a))
    print(a << 3, a >> 1, a**2, a**b, pow(a, 5, b), a.bit_length(), a.bit_count(), round(a * 25, -1), hash(a))
    print(a.real, a.imag, a.numerator, a.denominator, a.conjugate(), a.as_integer_ratio(), bin(a), oct(a), hex(a))
    print(a.to_bytes(2, "little", signed=True), int.from_bytes([1, a & 255], "big"), float(a), complex(a), bool(a))


def floats(x, n):
    print(x + n, n - x, x * n, x / n, n / x, x / 4, x // n, n // x, x % n, n % x, divmod(x, n), divmod(n, x))
    print(x**2, abs(x) ** 0.5, 2**x, x < n, x <= 3, n == x, x != 0, -x, round(x), round(x, 1), int(x), hash(x))
    print(x.is_integer(), x.as_integer_ratio(), x.hex(), float.fromhex(x.hex()), x.real, x.imag, bool(x))


def booleans(p, q):
    print(p & q, p | q, p ^ q, p & 3, 2 | q, p + q, -p, p * 1.5, 2**p, p < q, int(p), p.real, f"{p:>3}|{q}", round(p))


def complexes(z, w):
    print(z + w, z - 1, 2.5 * z, z * w, z / w, 1 / z, z**2, z**w, 2**z, -z, abs(z), z == w, z == 3, bool(z))
    print(z.conjugate(), z.real, z.imag, complex(z, w), complex(imag=2), complex(" (1e3-j) "), f"{z:>16.2f}")


def large(a, b, modulus):
    print((a * b + 1) % modulus, (a * b * a - b) % modulus, (a * b) & 0xFFFFFFFF, ((a << 70) + b) % 97, a ** (b % 1000) % modulus)
    print((b + a * 31 ** (b % 1000)) % modulus)
    print(pow(a, -1, modulus), a / b, a == float(a), a < float(a))


def main():
    for a, b in [(7, 3), (-7, 2), (5, -2)]:
        integers(a, b)
    for x in (2.75, -0.5):
        floats(x, 3)
    for p in (True, False):
        booleans(p, not p)
    complexes(3 + 4j, complex(0.5, -1))
    large(2**62 - 57, 2**40 + 1, 2**61 - 1)
    for text in ["12", " -1_000 ", "0x_1f", "٣", "1e3", "010", "-inf"]:
        attempt(lambda: int(text))
        attempt(lambda: int(text, 0))
        attempt(lambda: float(text))
    print(int("z", base=36), int(b"17"), float(b"1.5"), int(), float(), bool(), complex(), float("inf"), float("-inf"))
    for zero in [0]:
        attempt(lambda: 1 % zero)
        attempt(lambda: 1.0 // zero)
        attempt(lambda: 1j / zero)
        attempt(lambda: pow(2, -1, zero + 4))
        attempt(lambda: (zero + 256).to_bytes())
        attempt(lambda: (zero + 1e300) ** 2)


main()
