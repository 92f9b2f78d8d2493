#include "dy/exception_details.hpp"

#include <cerrno>
#include <string>
#include <utility>

#include "dy/format.hpp"
#include "exception_state.hpp"

namespace dy {
namespace {

using detail::exception_argument;
using detail::state_of;

const exception_argument& argument_at(const exception& error, std::int64_t index) {
    return state_of(error).arguments[static_cast<std::size_t>(index)];
}

str show(const exception_argument& argument, bool as_repr) {
    switch (argument.kind) {
        case argument_kind::nothing: return "None";
        case argument_kind::boolean: return argument.integer ? "True" : "False";
        case argument_kind::integer: return std::to_string(argument.integer);
        case argument_kind::real: return repr(argument.real);
        case argument_kind::text: return as_repr ? repr(argument.text) : argument.text;
        case argument_kind::other: return as_repr ? argument.repr : argument.text;
    }
    unreachable();
}

str show_arguments(const exception& error) {
    str text = "(";
    const std::int64_t count = has_errno(error) ? 2 : count_arguments(error);
    for (std::int64_t i = 0; i < count; ++i) text += str(i ? ", " : "") + show(argument_at(error, i), true);
    return text + ")";
}

exception_type type_for_errno(std::int64_t number) {
    switch (number) {
        case EAGAIN:
        case EALREADY:
        case EINPROGRESS: return BlockingIOError::type;
        case EPIPE:
        case ESHUTDOWN: return BrokenPipeError::type;
        case EACCES:
        case EPERM: return PermissionError::type;
        case ECHILD: return ChildProcessError::type;
        case ECONNABORTED: return ConnectionAbortedError::type;
        case ECONNREFUSED: return ConnectionRefusedError::type;
        case ECONNRESET: return ConnectionResetError::type;
        case EEXIST: return FileExistsError::type;
        case EINTR: return InterruptedError::type;
        case EISDIR: return IsADirectoryError::type;
        case ENOENT: return FileNotFoundError::type;
        case ENOTDIR: return NotADirectoryError::type;
        case ESRCH: return ProcessLookupError::type;
        case ETIMEDOUT: return TimeoutError::type;
        default: return OSError::type;
    }
}

void push(const exception& error, exception_argument argument) {
    detail::exception_state& state = state_of(error);
    state.arguments.push_back(std::move(argument));
    // OSError(errno, ...) makes an instance of the subclass for that number.
    if (state.type == OSError::type && state.arguments.size() == 2)
        state.type = type_for_errno(state.arguments[0].integer);
}

}  // namespace

void clear_arguments(const exception& error) noexcept { state_of(error).arguments.clear(); }
void add_argument(const exception& error, none_t) { push(error, {}); }
void add_argument(const exception& error, bool value) {
    push(error, {.kind = argument_kind::boolean, .integer = value});
}
void add_argument(const exception& error, std::int64_t value) {
    push(error, {.kind = argument_kind::integer, .integer = value});
}
void add_argument(const exception& error, double value) { push(error, {.kind = argument_kind::real, .real = value}); }
void add_argument(const exception& error, str value) {
    push(error, {.kind = argument_kind::text, .text = std::move(value)});
}

void add_other_argument(const exception& error, str text, str repr, ref<object> value) {
    push(error,
         {.kind = argument_kind::other, .text = std::move(text), .repr = std::move(repr), .value = std::move(value)});
}

std::int64_t count_arguments(const exception& error) noexcept {
    return static_cast<std::int64_t>(state_of(error).arguments.size());
}

bool has_errno(const exception& error) noexcept {
    const std::size_t count = state_of(error).arguments.size();
    return count >= 2 && count <= 3 && is_instance(error, OSError::type);
}

std::int64_t kind_of_argument(const exception& error, std::int64_t index) noexcept {
    return static_cast<std::int64_t>(argument_at(error, index).kind);
}

const ref<object>& erased_argument(const exception& error, std::int64_t index) noexcept {
    return argument_at(error, index).value;
}

std::int64_t integer_argument(const exception& error, std::int64_t index) noexcept {
    return argument_at(error, index).integer;
}
double real_argument(const exception& error, std::int64_t index) noexcept { return argument_at(error, index).real; }
str text_argument(const exception& error, std::int64_t index) noexcept { return argument_at(error, index).text; }

str message_of(const exception& error) {
    const auto& arguments = state_of(error).arguments;
    if (arguments.empty()) return {};
    if (arguments.size() == 1) return show(arguments[0], is_instance(error, KeyError::type));
    if (!has_errno(error)) return show_arguments(error);
    const str text = "[Errno " + show(arguments[0], false) + "] " + show(arguments[1], false);
    const bool has_filename = arguments.size() == 3 && arguments[2].kind != argument_kind::nothing;
    return has_filename ? text + ": " + show(arguments[2], true) : text;
}

str repr_of(const exception& error) { return str(type_of(error).name()) + show_arguments(error); }

void set_cause(const exception& error, exception cause) noexcept { state_of(error).cause = std::move(cause); }
const exception& cause_of(const exception& error) noexcept { return state_of(error).cause; }
void add_note(const exception& error, str note) { state_of(error).notes.push_back(std::move(note)); }

}  // namespace dy
