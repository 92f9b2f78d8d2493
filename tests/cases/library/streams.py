"""Files and in-memory streams. The only files used are ones that every system has, or none has."""

import io
import os


def main():
    with open("/dev/null", "w", encoding="utf-8") as sink:
        print(sink.write("é\n"), sink.writable(), sink.readable(), sink.mode, sink.name, sink.closed)
        try:
            sink.read()
        except OSError as error:
            print(error)
    print(sink.closed, open("/dev/null").readlines(), open("/dev/zero", "rb").read(3))
    try:
        sink.write("more")
    except ValueError as error:
        print(error)
    try:
        open("/no/such/file")
    except FileNotFoundError as error:
        print(error, error.errno)

    text = io.StringIO("one\ntwo\r\nthree")
    print([text.readline(), text.read(2)], text.tell(), [line for line in text], text.seek(1), text.write("N"))
    text.seek(0, io.SEEK_END)
    text.writelines(["!", "?"])
    print(repr(text.getvalue()), text.truncate(3), text.getvalue(), io.StringIO("a\rb\r\n", newline="").readlines())
    with io.BytesIO() as data:
        data.seek(2)
        data.write(b"a\nb")
        data.seek(-4, io.SEEK_CUR)
        print(data.getvalue(), next(data), data.read())

    for path in ["/dev/null", "/", "//a/./b/../c.tar.gz", "../.x/", "a//.b", ""]:
        print(os.path.split(path), os.path.splitext(path), os.path.normpath(path), os.path.join("x", path, "y"))
    print(os.path.exists(os.devnull), os.path.isfile("/"), os.path.isdir("/"), "null" in os.listdir("/dev"))
    print(os.path.abspath(".") == os.getcwd(), os.environ.get("NO SUCH NAME", 0), os.path.getsize(os.devnull))


main()
