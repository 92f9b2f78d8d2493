// print and input. They use C's standard streams, so they mix in order with a host program's own output.
#pragma once

#include <cstdint>

#include "dy/format.hpp"
#include "dy/str.hpp"

namespace dy {

namespace detail {

/// Gathers what one call prints, so that lines from different threads do not interleave.
class printed_line {
public:
    explicit printed_line(const str& separator);
    ~printed_line();

    void add(const str& text);
    void add(const char* text);
    void add(std::int64_t value);
    void add(double value);
    void add(bool value);
    void finish(const str& end);

private:
    str separator_;
    str text_;
    bool has_items_ = false;
};

}  // namespace detail

/// `print(*items, sep=separator, end=end)`
template <class... Items>
void print_with(const str& separator, const str& end, const Items&... items) {
    detail::printed_line line(separator);
    (line.add(items), ...);
    line.finish(end);
}

template <class... Items>
void print(const Items&... items) {
    print_with(" ", "\n", items...);
}

void flush_output();
/// Raises EOFError at the end of the input.
str input(const str& prompt);

}  // namespace dy
