"""Each expression is computed twice: by the translator, and by the program from values that it learns late."""

import math
from enum import Enum


def late(value):
    return value


def both(folded, computed):
    print(folded if folded == computed else f"{folded} differs from {computed}")


def expressions():
    both(repr(2 ** 10 - 1), repr(late(2) ** late(10) - late(1)))
    both(repr(-7 // 2), repr(-late(7) // late(2)))
    both(repr(-7 % 3), repr(-late(7) % late(3)))
    both(repr(7 / 2), repr(late(7) / late(2)))
    both(repr(1 << 40), repr(late(1) << late(40)))
    both(repr(-9 >> 1), repr(-late(9) >> late(1)))
    both(repr(12 & 10), repr(late(12) & late(10)))
    both(repr(12 | 3), repr(late(12) | late(3)))
    both(repr(12 ^ 5), repr(late(12) ^ late(5)))
    both(repr(~5), repr(~late(5)))
    both(repr(abs(-3)), repr(abs(-late(3))))
    both(repr(divmod(-7, 2)), repr(divmod(-late(7), late(2))))
    both(repr(pow(3, 200, 1000003)), repr(pow(late(3), late(200), late(1000003))))
    both(repr(pow(3, -1, 7)), repr(pow(late(3), -late(1), late(7))))
    both(repr(10 ** (-3)), repr(late(10) ** (-late(3))))
    both(repr(2 ** 0.5), repr(late(2) ** late(0.5)))
    both(repr(3 * 2 ** 62 + 1 & 255), repr((late(3) * late(2) ** 62 + late(1)) & 255))
    both(repr(9007199254740993 / 3), repr(late(9007199254740993) / late(3)))
    both(repr(True + True), repr(late(True) + late(True)))
    both(repr(True & False), repr(late(True) & late(False)))
    both(repr(True | 4), repr(late(True) | late(4)))
    both(repr(True ^ True), repr(late(True) ^ late(True)))
    both(repr(-True), repr(-late(True)))
    both(repr(int(True)), repr(int(late(True))))
    both(repr(float(True)), repr(float(late(True))))
    both(repr(True == 1.0), repr(late(True) == late(1.0)))
    both(repr('ab'[True:]), repr(late('ab')[late(True):]))
    both(repr(0.1 + 0.2), repr(late(0.1) + late(0.2)))
    both(repr(1 - 0.9), repr(late(1) - late(0.9)))
    both(repr(3 * 1.1), repr(late(3) * late(1.1)))
    both(repr(-7.5 // 2), repr(-late(7.5) // late(2)))
    both(repr(-7.5 % 2), repr(-late(7.5) % late(2)))
    both(repr(divmod(7.5, -2)), repr(divmod(late(7.5), -late(2))))
    both(repr(abs(-0.0)), repr(abs(-late(0.0))))
    both(repr(1e+308 * 10), repr(late(1e+308) * late(10)))
    both(repr(1e999 - 1e999), repr(late(1e999) - late(1e999)))
    both(repr(9007199254740993 == 9007199254740992.0), repr(late(9007199254740993) == late(9007199254740992.0)))
    both(repr(9007199254740993 > 9007199254740992.0), repr(late(9007199254740993) > late(9007199254740992.0)))
    both(repr(1 < 1.5 <= 2), repr(late(1) < late(1.5) <= late(2)))
    both(repr('a' < 'b'), repr(late('a') < late('b')))
    both(repr(b'a' >= b'b'), repr(late(b'a') >= late(b'b')))
    both(repr(round(2.675, 2)), repr(round(late(2.675), late(2))))
    both(repr(round(2.5)), repr(round(late(2.5))))
    both(repr(round(1250, -2)), repr(round(late(1250), -late(2))))
    both(repr(round(number=1.25, ndigits=1)), repr(round(number=late(1.25), ndigits=late(1))))
    both(repr(int(-2.7)), repr(int(-late(2.7))))
    both(repr(hash(-1)), repr(hash(-late(1))))
    both(repr(hash(0.5)), repr(hash(late(0.5))))
    both(repr(255 .bit_length()), repr(late(255).bit_length()))
    both(repr(7 .bit_count()), repr(late(7).bit_count()))
    both(repr(258 .to_bytes(2, 'little')), repr(late(258).to_bytes(late(2), late('little'))))
    both(repr(int.from_bytes(b'\xff', signed=True)), repr(int.from_bytes(late(b'\xff'), signed=late(True))))
    both(repr(7 .real), repr(late(7).real))
    both(repr(2.0.is_integer()), repr(late(2.0).is_integer()))
    both(repr(0.75.as_integer_ratio()), repr(late(0.75).as_integer_ratio()))
    both(repr(1.5.hex()), repr(late(1.5).hex()))
    both(repr(float.fromhex('0x1.8p1')), repr(float.fromhex(late('0x1.8p1'))))
    both(repr(7 .as_integer_ratio()), repr(late(7).as_integer_ratio()))
    both(repr(int(' 1_000 ')), repr(int(late(' 1_000 '))))
    both(repr(int('ff', 16)), repr(int(late('ff'), late(16))))
    both(repr(int(b'12')), repr(int(late(b'12'))))
    both(repr(float('1e3')), repr(float(late('1e3'))))
    both(repr(float('-inf')), repr(float(late('-inf'))))
    both(repr(str(1.0)), repr(str(late(1.0))))
    both(repr(str(None)), repr(str(None)))
    both(repr(bool('')), repr(bool(late(''))))
    both(repr(ord('é')), repr(ord(late('é'))))
    both(repr(chr(955)), repr(chr(late(955))))
    both(repr(bin(5)), repr(bin(late(5))))
    both(repr(oct(-8)), repr(oct(-late(8))))
    both(repr(hex(255)), repr(hex(late(255))))
    both(repr(ascii('é')), repr(ascii(late('é'))))
    both(repr(str((1,))), repr(str((late(1),))))
    both(repr(repr("it's")), repr(repr(late("it's"))))
    both(repr(str(b'x')), repr(str(late(b'x'))))
    both(repr(str(b'x', 'ascii')), repr(str(late(b'x'), late('ascii'))))
    both(repr(math.sqrt(2)), repr(math.sqrt(late(2))))
    both(repr(math.floor(-1.5)), repr(math.floor(-late(1.5))))
    both(repr(math.ceil(1.5)), repr(math.ceil(late(1.5))))
    both(repr(math.gcd(12, 18)), repr(math.gcd(late(12), late(18))))
    both(repr(math.isqrt(99)), repr(math.isqrt(late(99))))
    both(repr(math.factorial(10)), repr(math.factorial(late(10))))
    both(repr(math.comb(9, 4)), repr(math.comb(late(9), late(4))))
    both(repr(math.isnan(math.nan)), repr(math.isnan(math.nan)))
    both(repr(math.copysign(1, -0.0)), repr(math.copysign(late(1), -late(0.0))))
    both(repr(math.fmod(7, -2)), repr(math.fmod(late(7), -late(2))))
    both(repr(math.frexp(8.0)), repr(math.frexp(late(8.0))))
    both(repr(math.ldexp(1.5, 3)), repr(math.ldexp(late(1.5), late(3))))
    both(repr(math.radians(90)), repr(math.radians(late(90))))
    both(repr(len('naïve')), repr(len(late('naïve'))))
    both(repr('naïve'[-3]), repr(late('naïve')[-late(3)]))
    both(repr('naïve'[1:4]), repr(late('naïve')[late(1):late(4)]))
    both(repr('naïve'[::-2]), repr(late('naïve')[::-late(2)]))
    both(repr('ab' * 3), repr(late('ab') * late(3)))
    both(repr(2 * 'ab'), repr(late(2) * late('ab')))
    both(repr('a' + 'b'), repr(late('a') + late('b')))
    both(repr('ï' in 'naïve'), repr(late('ï') in late('naïve')))
    both(repr(b'abc'[1]), repr(late(b'abc')[late(1)]))
    both(repr('Straße'.upper()), repr(late('Straße').upper()))
    both(repr('hello world'.title()), repr(late('hello world').title()))
    both(repr('Hi'.swapcase()), repr(late('Hi').swapcase()))
    both(repr('ß'.casefold()), repr(late('ß').casefold()))
    both(repr('٣'.isdecimal()), repr(late('٣').isdecimal()))
    both(repr('a b'.isidentifier()), repr(late('a b').isidentifier()))
    both(repr('banana'.find('an', 2)), repr(late('banana').find(late('an'), late(2))))
    both(repr('banana'.rindex('a', 0, -1)), repr(late('banana').rindex(late('a'), late(0), -late(1))))
    both(repr('banana'.count('a')), repr(late('banana').count(late('a'))))
    both(repr('a.py'.endswith(('.c', '.py'))), repr(late('a.py').endswith((late('.c'), late('.py')))))
    both(repr(' a '.strip()), repr(late(' a ').strip()))
    both(repr('xxa'.lstrip('x')), repr(late('xxa').lstrip(late('x'))))
    both(repr('a=b=c'.rpartition('=')), repr(late('a=b=c').rpartition(late('='))))
    both(repr('a.py'.removesuffix('.py')), repr(late('a.py').removesuffix(late('.py'))))
    both(repr('aaa'.replace('a', 'bc', 2)), repr(late('aaa').replace(late('a'), late('bc'), late(2))))
    both(repr('ab'.center(5, '*')), repr(late('ab').center(late(5), late('*'))))
    both(repr('ab'.rjust(4)), repr(late('ab').rjust(late(4))))
    both(repr('-4'.zfill(5)), repr(late('-4').zfill(late(5))))
    both(repr('a\tb'.expandtabs(tabsize=4)), repr(late('a\tb').expandtabs(tabsize=late(4))))
    both(repr('-'.join('abc')), repr(late('-').join(late('abc'))))
    both(repr('+'.join(('a', 'b'))), repr(late('+').join((late('a'), late('b')))))
    both(repr('é'.encode()), repr(late('é').encode()))
    both(repr(b'caf\xe9'.decode(encoding='latin-1')), repr(late(b'caf\xe9').decode(encoding=late('latin-1'))))
    both(repr(b'\xff'.decode(errors='replace')), repr(late(b'\xff').decode(errors=late('replace'))))
    both(repr(b'ab'.hex(':')), repr(late(b'ab').hex(late(':'))))
    both(repr(b'a'.upper()), repr(late(b'a').upper()))
    both(repr(bytes.fromhex('6162')), repr(bytes.fromhex(late('6162'))))
    both(repr(b'ab' + b'c'), repr(late(b'ab') + late(b'c')))
    both(repr(98 in b'abc'), repr(late(98) in late(b'abc')))
    both(repr(b','.join([b'a', b'b'])), repr(late(b',').join([late(b'a'), late(b'b')])))
    both(repr(', '.join(['red', 'green']).upper()), repr(late(', ').join([late('red'), late('green')]).upper()))
    both(repr(f"{1 / 3:8.3f}|{255:#x}|{'é'!a}|{True}|{True:d}|{None}|{1234567:,}|{'a':>{2 + 1}}"), repr(f"{late(1) / late(3):8.3f}|{late(255):#x}|{late('é')!a}|{late(True)}|{late(True):d}|{None}|{late(1234567):,}|{late('a'):>{2 + 1}}"))
    both(repr(format(0.25, '.0%')), repr(format(late(0.25), late('.0%'))))
    both(repr('{0}:{name}:{0!r}:{1:>{width}}'.format('x', 7, name=1.5, width=4)), repr(late('{0}:{name}:{0!r}:{1:>{width}}').format(late('x'), late(7), name=late(1.5), width=late(4))))
    both(repr('{} {}'.format((1, 'a'), None)), repr(late('{} {}').format((late(1), late('a')), None)))
    both(repr('%5.2f|%-4d|%s|%r|%c|%*d|%%' % (3.14159, 7, None, 'a', 65, 3, 1)), repr(late('%5.2f|%-4d|%s|%r|%c|%*d|%%') % (late(3.14159), late(7), None, late('a'), late(65), late(3), late(1))))
    both(repr('%x of 123456' % 255), repr(late('%x of 123456') % late(255)))
    both(repr((1, 'a', 2.5)[1:]), repr((late(1), late('a'), late(2.5))[late(1):]))
    both(repr((1, 2) + (3,)), repr((late(1), late(2)) + (late(3),)))
    both(repr((1, 2) * 2), repr((late(1), late(2)) * late(2)))
    both(repr(5.0 in (4, 5)), repr(late(5.0) in (late(4), late(5))))
    both(repr((1, 2, 1).count(1)), repr((late(1), late(2), late(1)).count(late(1))))
    both(repr((1, 2).index(2)), repr((late(1), late(2)).index(late(2))))
    both(repr((3, 12) >= (3, 8)), repr((late(3), late(12)) >= (late(3), late(8))))
    both(repr(min(3, 1.5, 2)), repr(min(late(3), late(1.5), late(2))))
    both(repr(max((1, 2), (1, 3))), repr(max((late(1), late(2)), (late(1), late(3)))))
    both(repr(max(('b', 'a'))), repr(max((late('b'), late('a')))))
    both(repr(min([4, 2])), repr(min([late(4), late(2)])))
    both(repr(max(1, True)), repr(max(late(1), late(True))))
    both(repr(max(True, 1)), repr(max(late(True), late(1))))
    both(repr(len([1, 2, 2])), repr(len([late(1), late(2), late(2)])))
    both(repr(len({1, 2, 2.0, True})), repr(len({late(1), late(2), late(2.0), late(True)})))
    both(repr(len(frozenset(('a', 'a')))), repr(len(frozenset((late('a'), late('a'))))))
    both(repr([10, 'b'][-1]), repr([late(10), late('b')][-late(1)]))
    both(repr(2 in [1, 2]), repr(late(2) in [late(1), late(2)]))
    both(repr('c' not in {'a', 'b'}), repr(late('c') not in {late('a'), late('b')}))


class Colour(Enum):
    RED = 1
    BLUE = 2


class Loud:
    def __eq__(self, other):
        print("compared with", other)
        return other == 2


def noted(value):
    print("evaluated", value)
    return value


def displays():
    for n in range(3):
        print(n in [1, 2.0], n not in {0, "0"}, n in frozenset([2]), n in [], (n, "a") in {(1, "a")}, ["x", "y", "z"][n])
    for colour in Colour:
        print(colour in {Colour.RED}, colour in [None, Colour.BLUE])
    print(noted(1) in [noted(1), noted(2)], [noted(3), noted(4)][noted(0)], [noted(5), 6][1], len([noted(7)]))
    print(Loud() in [1, 2, 3], [1] in [[1], [2]], math.nan in [math.nan], math.nan in (math.nan,))
    first, *rest = [noted(8), "b", 2.5]
    part = [1, 2, 3][1:]
    part.append(4)
    print(first, rest, part)
    try:
        print([1, 2][2])
    except IndexError as error:
        print(error)
    try:
        print([1] in {1, 2})
    except TypeError as error:
        print(error)


def fresh_lists():
    for turn in range(2):
        words, nothing = "p q".split(), "".split()
        words.append(turn)
        print(words, nothing, [word.upper() for word in nothing], b"a\nb".splitlines(True))


expressions()
displays()
fresh_lists()
