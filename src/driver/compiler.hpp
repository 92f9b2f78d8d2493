// The user's C++ compiler: $CXX, $CXXFLAGS and $LDFLAGS.
#pragma once

#include "driver/build_flags.hpp"
#include "driver/digest.hpp"
#include "driver/failure.hpp"
#include "driver/process.hpp"

namespace dy2cpp::driver {

/// For any code that includes the runtime.
Arguments required_flags(const BuildFlags& flags);

class CompilerFailure : public Failure {
public:
    explicit CompilerFailure(const std::string& message) : Failure(ExitStatus::internal, message) {}
};

class Compiler {
public:
    explicit Compiler(const BuildFlags& flags);

    /// Covers the compiler's version, its standard library, the flags and the processor features that they select.
    const Digest& identity() const { return identity_; }

    void compile(const fs::path& source, const fs::path& object, const Arguments& extra_flags) const;
    void precompile(const fs::path& header, const fs::path& result) const;
    void link(const Arguments& objects, const fs::path& executable) const;

private:
    Arguments fast_linker_flags() const;
    Finished invoke(const Arguments& arguments) const;
    /// Passes on any warnings. `task` completes "the C++ compiler failed to".
    void perform(const Arguments& arguments, const std::string& task) const;

    Arguments command_;
    Arguments flags_;
    Arguments include_flags_;
    Arguments link_flags_;
    Digest identity_;
    bool is_clang_ = false;
};

}  // namespace dy2cpp::driver
