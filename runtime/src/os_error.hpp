// Failures of the operating system, as Python reports them.
#pragma once

#include <optional>

#include "dy/str.hpp"

namespace dy::detail {

/// Raises the subclass of OSError that stands for `errno`.
[[noreturn]] void raise_os_error(const std::optional<str>& path = {});
/// Raises io.UnsupportedOperation.
[[noreturn]] void raise_unsupported_operation(const char* message);

}  // namespace dy::detail
