// For compiling translated code by hand, or from a build system.

#include <iostream>

#include "driver/commands/commands.hpp"
#include "driver/environment.hpp"
#include "driver/native_build.hpp"

namespace dy2cpp::driver::commands {
namespace {

/// On one line, with backslashes where a shell would need them, as pkg-config does.
void print_words(const Arguments& words) {
    constexpr std::string_view special = " \t\"'\\$&;|<>()*?[]{}`!#";
    for (const std::string& word : words) {
        for (const char character : word) {
            if (special.find(character) != std::string_view::npos) std::cout << '\\';
            std::cout << character;
        }
        std::cout << (&word == &words.back() ? '\n' : ' ');
    }
}

}  // namespace

ExitStatus print_compile_flags(const Request& request) {
    print_words(required_flags(build_flags(request)) + Arguments{"-I" + (runtime_folder() / "include").string()});
    return ExitStatus::done;
}

ExitStatus print_link_flags(const Request& request) {
    const Cache cache(cache_folder());
    print_words(NativeBuild(cache, request).whole_runtime() + build_flags(request).link +
                Arguments{"-pthread", "-Wl,--gc-sections"});
    return ExitStatus::done;
}

ExitStatus print_build_flags(const Request& request) {
    const BuildFlags flags = build_flags(request);
    for (const std::string& flag : flags.compile) std::cout << "compile " << flag << '\n';
    for (const std::string& flag : flags.link) std::cout << "link " << flag << '\n';
    return ExitStatus::done;
}

}  // namespace dy2cpp::driver::commands
