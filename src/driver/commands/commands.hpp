// The commands. Each writes its result to standard output, and returns its exit status or throws a Failure.
#pragma once

#include "driver/failure.hpp"
#include "driver/request.hpp"

namespace dy2cpp::driver::commands {

ExitStatus translate(const Request& request);
ExitStatus build(const Request& request);
/// Returns only if the source is refused; otherwise the program replaces this process.
ExitStatus run(const Request& request);
ExitStatus check(const Request& request);
ExitStatus lower(const Request& request);
ExitStatus list_passes(const Request& request);
ExitStatus verify(const Request& request);
ExitStatus print_compile_flags(const Request& request);
ExitStatus print_link_flags(const Request& request);
ExitStatus print_build_flags(const Request& request);
ExitStatus select_runtime(const Request& request);
ExitStatus print_completion(const Request& request);
ExitStatus print_man_page(const Request& request);

}  // namespace dy2cpp::driver::commands
