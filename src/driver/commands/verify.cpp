#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <thread>

#include "driver/commands/commands.hpp"
#include "driver/comparison.hpp"
#include "driver/environment.hpp"
#include "driver/program_cache.hpp"

namespace dy2cpp::driver::commands {
namespace {

/// Copies standard input to both files until it ends, or until nobody reads the pipe.
void copy_input(const Descriptor& record, const Descriptor& pipe) {
    sigset_t broken_pipe;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, nullptr);
    std::array<char, 1 << 16> block;
    for (ssize_t count = 0; (count = ::read(STDIN_FILENO, block.data(), block.size())) > 0;) {
        const std::string_view bytes(block.data(), static_cast<std::size_t>(count));
        if (!record.write_all(bytes) || !pipe.write_all(bytes)) return;
    }
}

struct SharedInput {
    Descriptor live;
    /// Holds at least what has been read from `live`.
    Descriptor replay;
};

/// Standard input is not read to its end first, since it may never end when the program does not need it.
SharedInput share_input() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) fail_to("create", "a pipe");
    Descriptor pipe(ends[1]);
    Descriptor record = anonymous_file();
    // Opening the record anew gives the reader a position of its own.
    const std::string record_path = "/proc/self/fd/" + std::to_string(record.number());
    SharedInput input{Descriptor(ends[0]), Descriptor(::open(record_path.c_str(), O_RDONLY | O_CLOEXEC))};
    if (input.replay.number() < 0) fail_to("read", record_path);
    // A terminal is left alone: with the output captured, nobody would see the prompts.
    if (::isatty(STDIN_FILENO) == 0) std::thread(copy_input, std::move(record), std::move(pipe)).detach();
    return input;
}

void export_import_folders(const Request& request) {
    if (request.import_folders.empty()) return;
    std::string path;
    for (const std::string& folder : request.import_folders) path += (path.empty() ? "" : ":") + folder;
    if (const auto inherited = variable("PYTHONPATH")) path += ':' + *inherited;
    ::setenv("PYTHONPATH", path.c_str(), 1);
}

Finished run_python(const Request& request, const Arguments& script, const Descriptor& input) {
    try {
        return run_process(request.python, Arguments{request.python, "-B", "-X", "utf8", "--"} + script, &input);
    } catch (const std::system_error& error) {
        throw Failure(ExitStatus::usage, std::string(error.what()) + "; name an interpreter with --python");
    }
}

}  // namespace

ExitStatus verify(const Request& request) {
    const std::optional<fs::path> program = cached_program(request);
    if (!program) return ExitStatus::refused;

    export_import_folders(request);
    const Arguments script = request.files + request.program_arguments;
    const SharedInput input = share_input();
    const Finished python = run_python(request, script, input.live);
    const Finished native = run_process(*program, script, &input.replay);
    const Comparison comparison = compare_runs(python, native, request.rtol);
    std::cout << request.files.front() << ": " << comparison.report;
    return comparison.agrees ? ExitStatus::done : ExitStatus::refused;
}

}  // namespace dy2cpp::driver::commands
