// What an exception carries besides its class: arguments, cause and notes.
#pragma once

#include <cstdint>

#include "dy/exception.hpp"
#include "dy/str.hpp"

namespace dy {

// An argument keeps its value if it is None, a bool, an int, a float or a str. Of any other, only the text is kept.
enum class argument_kind : std::int64_t { nothing, boolean, integer, real, text, other };

exception make_exception(exception_type type);
exception exception_with(exception_type type, str message);

void clear_arguments(const exception& error) noexcept;
void add_argument(const exception& error, none_t value);
void add_argument(const exception& error, bool value);
void add_argument(const exception& error, std::int64_t value);
void add_argument(const exception& error, double value);
void add_argument(const exception& error, str value);
void add_other_argument(const exception& error, str text, str repr);

std::int64_t count_arguments(const exception& error) noexcept;
// Whether it is OSError(errno, strerror[, filename]), which keeps the file name out of its args.
bool has_errno(const exception& error) noexcept;
// An argument_kind. Throws Unsupported for one whose value was not kept.
std::int64_t kind_of_argument(const exception& error, std::int64_t index);
std::int64_t integer_argument(const exception& error, std::int64_t index) noexcept;
double real_argument(const exception& error, std::int64_t index) noexcept;
str text_argument(const exception& error, std::int64_t index) noexcept;

// BaseException's __str__ and __repr__.
str message_of(const exception& error);
str repr_of(const exception& error);

// `cause` may be null.
void set_cause(const exception& error, exception cause) noexcept;
const exception& cause_of(const exception& error) noexcept;
void add_note(const exception& error, str note);

}  // namespace dy
