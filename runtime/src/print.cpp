#include "dy/print.hpp"

#include <cstdio>

#include "dy/bytes.hpp"
#include "dy/exception.hpp"
#include "dy/file.hpp"
#include "os_error.hpp"

namespace dy {
namespace {

void write_output(byte_view content) {
    if (std::fwrite(content.data(), 1, content.size(), stdout) != content.size()) detail::raise_os_error();
}

}  // namespace

namespace detail {

printed_line::printed_line(const str& separator) : separator_(separator) {}

printed_line::~printed_line() = default;

void printed_line::add(const str& text) {
    if (std::exchange(has_items_, true)) text_ += separator_;
    text_ += text;
}

void printed_line::add(const char* text) { add(str(text)); }

void printed_line::add(std::int64_t value) { add(repr(value)); }

void printed_line::add(double value) { add(repr(value)); }

void printed_line::add(bool value) { add(value ? "True" : "False"); }

void printed_line::finish(const str& end) {
    text_ += end;
    text_.isascii() ? write_output(text_.narrow()) : write_output(encode(text_));
}

}  // namespace detail

void flush_output() { std::fflush(stdout); }

str input(const str& prompt) {
    if (!prompt.empty()) {
        print_with("", prompt);
        flush_output();
    }
    const str line = text_file::standard(0)->read_text_line(-1);
    if (line.empty()) raise(EOFError::type, "EOF when reading a line");
    return line.removesuffix("\n");
}

}  // namespace dy
