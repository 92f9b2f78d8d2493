#pragma once

#include <cstdint>
#include <vector>

#include "dy/exception_details.hpp"

namespace dy::detail {

struct exception_argument {
    argument_kind kind = argument_kind::nothing;
    std::int64_t integer = 0;
    double real = 0;
    str text{};
    // Only for argument_kind::other.
    str repr{};
    ref<object> value{};
};

struct exception_state {
    exception_type type;
    source_line origin{};
    std::vector<exception_argument> arguments{};
    exception cause{};
    std::vector<str> notes{};
};

inline exception_state& state_of(const exception& error) { return *error->exception_state_; }

}  // namespace dy::detail
