// How a command ends.
#pragma once

#include <stdexcept>
#include <string>

namespace dy2cpp::driver {

enum class ExitStatus {
    done = 0,
    /// The source is refused, or `verify` found a difference.
    refused = 1,
    /// Wrong usage, or a file that cannot be read or written.
    usage = 2,
    /// A bug in dy2cpp, or a C++ compiler that failed.
    internal = 3,
};

/// Ends the command with a message that points at no Python source.
class Failure : public std::runtime_error {
public:
    Failure(ExitStatus status, const std::string& message) : std::runtime_error(message), status_(status) {}

    ExitStatus status() const { return status_; }

private:
    ExitStatus status_;
};

}  // namespace dy2cpp::driver
