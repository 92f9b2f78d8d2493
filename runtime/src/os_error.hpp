// Passing names to the operating system, and reporting its failures as Python does.
#pragma once

#include <optional>
#include <string>

#include "dy/str.hpp"

namespace dy::detail {

/// A path or other name as a system call takes it.
std::string system_name(const str& name);

/// Raises the subclass of OSError that stands for `errno`.
[[noreturn]] void raise_os_error(const std::optional<str>& path = {});
/// Raises io.UnsupportedOperation.
[[noreturn]] void raise_unsupported_operation(const char* message);

}  // namespace dy::detail
