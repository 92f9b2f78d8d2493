// Raising an exception whose message has several parts.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>

#include "dy/exception.hpp"
#include "dy/str.hpp"

namespace dy::detail {

struct message_part {
    message_part(const char* part) : text(part) {}
    message_part(std::string_view part) : text(part) {}
    message_part(std::string part) : text(std::move(part)) {}
    message_part(const str& part) : text(part) {}
    message_part(std::int64_t number) : text(std::to_string(number)) {}
    message_part(std::size_t number) : text(std::to_string(number)) {}

    std::string text;
};

[[noreturn, gnu::cold]] inline void fail(exception_type type, std::initializer_list<message_part> parts) {
    std::string message;
    for (const message_part& part : parts) message += part.text;
    raise(make_exception(type, message));
}

}  // namespace dy::detail
