// What an exception carries besides its class: arguments, cause and notes.
#pragma once

#include <cstdint>
#include <utility>

#include "dy/erased.hpp"
#include "dy/exception.hpp"
#include "dy/str.hpp"

namespace dy {

// The runtime can show an argument that is None, a bool, an int, a float or a str. Any other comes with its text, and
// with its value if the program may ask for that.
enum class argument_kind : std::int64_t { nothing, boolean, integer, real, text, other };

exception make_exception(exception_type type);
exception exception_with(exception_type type, str message);

void clear_arguments(const exception& error) noexcept;
void add_argument(const exception& error, none_t value);
void add_argument(const exception& error, bool value);
void add_argument(const exception& error, std::int64_t value);
void add_argument(const exception& error, double value);
void add_argument(const exception& error, str value);
void add_other_argument(const exception& error, str text, str repr, ref<object> value = nullptr);

std::int64_t count_arguments(const exception& error) noexcept;
// Whether it is OSError(errno, strerror[, filename]), which keeps the file name out of its args.
bool has_errno(const exception& error) noexcept;
// An argument_kind.
std::int64_t kind_of_argument(const exception& error, std::int64_t index) noexcept;
std::int64_t integer_argument(const exception& error, std::int64_t index) noexcept;
double real_argument(const exception& error, std::int64_t index) noexcept;
str text_argument(const exception& error, std::int64_t index) noexcept;
const ref<object>& erased_argument(const exception& error, std::int64_t index) noexcept;

template <class T>
void keep_argument(const exception& error, str text, str repr, T value) {
    add_other_argument(error, std::move(text), std::move(repr), detail::erase_type(std::move(value)));
}

template <class T>
T kept_argument(const exception& error, std::int64_t index) {
    return detail::recover<T>(erased_argument(error, index), "reading back an exception argument that was not kept");
}

// BaseException's __str__ and __repr__.
str message_of(const exception& error);
str repr_of(const exception& error);

// `cause` may be null.
void set_cause(const exception& error, exception cause) noexcept;
const exception& cause_of(const exception& error) noexcept;
void add_note(const exception& error, str note);

}  // namespace dy
