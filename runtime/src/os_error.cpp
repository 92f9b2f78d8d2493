#include "os_error.hpp"

#include <cerrno>
#include <cstring>

#include "failure.hpp"

namespace dy::detail {
namespace {

exception_type class_for(int code) {
    switch (code) {
        case ENOENT: return FileNotFoundError::type;
        case EEXIST: return FileExistsError::type;
        case EISDIR: return IsADirectoryError::type;
        case ENOTDIR: return NotADirectoryError::type;
        case EACCES:
        case EPERM: return PermissionError::type;
        case EPIPE: return BrokenPipeError::type;
        case EAGAIN: return BlockingIOError::type;
        default: return OSError::type;
    }
}

}  // namespace

void raise_os_error(const std::optional<str>& path) {
    const int code = errno;
    fail(class_for(code), {"[Errno ", std::int64_t{code}, "] ", std::strerror(code), path ? ": " + repr(*path) : ""});
}

void raise_unsupported_operation(const char* message) {
    static constexpr exception_class unsupported_operation("io.UnsupportedOperation", OSError::type);
    raise(unsupported_operation, message);
}

}  // namespace dy::detail
