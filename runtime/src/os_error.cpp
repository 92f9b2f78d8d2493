#include "os_error.hpp"

#include <cerrno>
#include <cstring>

#include "dy/bytes.hpp"
#include "dy/exception_details.hpp"

namespace dy::detail {

std::string system_name(const str& name) {
    if (name.contains(chr(0))) raise(ValueError::type, "embedded null byte");
    return std::string(encode(name, "utf-8", "surrogateescape").view());
}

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
