// Generated C++ to an executable. Every object is cached under the contents of its source and of the runtime headers
// that it includes, so a change recompiles only what it reaches.
#pragma once

#include "driver/cache.hpp"
#include "driver/compiler.hpp"
#include "driver/jobs.hpp"
#include "driver/request.hpp"
#include "driver/runtime_sources.hpp"
#include "emit/emit.hpp"

namespace dy2cpp::driver {

class NativeBuild {
public:
    NativeBuild(const Cache& cache, const Request& request);

    /// Covers everything but the program that decides what `executable` gives.
    Digest identity() const;

    /// A path in the cache.
    fs::path executable(const emit::Output& output) const;

    /// The objects of the whole runtime, as paths in the cache.
    Arguments whole_runtime() const;

private:
    using Names = RuntimeSources::Names;

    /// Objects to link, and the jobs that make those not cached yet.
    struct Plan {
        Arguments objects;
        std::vector<Job> jobs;
        std::string_view label;
    };

    void plan_program(Plan& plan, const emit::Output& output, const Names& headers) const;
    void plan_runtime_source(Plan& plan, const std::string& source) const;
    void compile_program(const fs::path& source, const fs::path& object, const Names& headers) const;
    fs::path precompiled_header(const Names& headers) const;

    const Cache& cache_;
    Compiler compiler_;
    /// Without the flags that concern only the program, so that the runtime is not compiled again for them.
    Compiler runtime_compiler_;
    RuntimeSources runtime_;
    int job_limit_;
};

}  // namespace dy2cpp::driver
