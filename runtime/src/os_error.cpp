#include "os_error.hpp"

#include <cerrno>
#include <cstring>

#include "dy/exception_details.hpp"

namespace dy::detail {

void raise_os_error(const std::optional<str>& path) {
    const int code = errno;
    const exception error = make_exception(OSError::type);
    add_argument(error, std::int64_t{code});
    add_argument(error, str(std::strerror(code)));
    if (path) add_argument(error, *path);
    raise(error);
}

void raise_unsupported_operation(const char* message) {
    static constexpr exception_class unsupported_operation("io.UnsupportedOperation", OSError::type);
    raise(unsupported_operation, message);
}

}  // namespace dy::detail
