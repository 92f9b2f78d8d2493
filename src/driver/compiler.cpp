#include "driver/compiler.hpp"

#include <algorithm>
#include <iostream>
#include <system_error>

#include "driver/environment.hpp"

namespace dy2cpp::driver {

Arguments required_flags(const BuildFlags& flags) { return Arguments{"-std=c++20", "-pthread"} + flags.compile; }

Compiler::Compiler(const BuildFlags& flags)
    : command_(variable_words("CXX")),
      flags_(required_flags(flags) + Arguments{"-O3", "-ffunction-sections", "-fdata-sections"} +
             variable_words("CXXFLAGS")),
      include_flags_{"-I", runtime_folder() / "include"},
      link_flags_(flags.link + variable_words("LDFLAGS")) {
    if (command_.empty()) command_ = {"c++"};
    const Finished macros = invoke({"-x", "c++", "-include", "version", "-E", "-dM", "/dev/null"});
    if (macros.status != 0) {
        throw CompilerFailure("the C++ compiler " + quote(command_.back()) +
                              " does not take C++20 with these flags; check $CXX and $CXXFLAGS\n" + macros.errors);
    }
    is_clang_ = macros.output.find("#define __clang__ ") != std::string::npos;
    identity_.add_all(flags_).add_all(link_flags_).add(macros.output);
}

void Compiler::compile(const fs::path& source, const fs::path& object, const Arguments& extra_flags) const {
    perform(include_flags_ + extra_flags + Arguments{"-c", source, "-o", object}, "compile " + quote(source));
}

void Compiler::precompile(const fs::path& header, const fs::path& result) const {
    Arguments flags = include_flags_ + Arguments{"-x", "c++-header", "-c", header, "-o", result};
    // The cache goes by contents, so a header that was only touched must not invalidate the result.
    if (is_clang_) flags = flags + Arguments{"-Xclang", "-fno-pch-timestamp", "-fpch-instantiate-templates"};
    perform(flags, "precompile " + quote(header));
}

void Compiler::link(const Arguments& objects, const fs::path& executable) const {
    perform(fast_linker_flags() + objects + Arguments{"-Wl,--gc-sections", "-o", executable} + link_flags_,
            "link the program");
}

Arguments Compiler::fast_linker_flags() const {
    const auto chooses_linker = [](const std::string& flag) { return flag.starts_with("-fuse-ld="); };
    if (std::ranges::any_of(flags_ + link_flags_, chooses_linker)) return {};
    // lld cannot do g++'s link-time optimisation.
    for (const std::string& linker : is_clang_ ? Arguments{"mold", "lld"} : Arguments{"mold"}) {
        if (invoke({"-fuse-ld=" + linker, "-Wl,--version"}).status == 0) return {"-fuse-ld=" + linker};
    }
    return {};
}

Finished Compiler::invoke(const Arguments& arguments) const {
    try {
        return run_process(command_.front(), command_ + flags_ + arguments);
    } catch (const std::system_error& error) {
        throw CompilerFailure(std::string(error.what()) + "; set $CXX to a C++20 compiler");
    }
}

void Compiler::perform(const Arguments& arguments, const std::string& task) const {
    const Finished finished = invoke(arguments);
    const std::string messages = finished.output + finished.errors;
    if (finished.status != 0) {
        throw CompilerFailure("the C++ compiler failed to " + task + ", with " + describe_status(finished.status) +
                              '\n' + messages);
    }
    std::cerr << messages;
}

}  // namespace dy2cpp::driver
