#include "driver/commands/commands.hpp"
#include "driver/outputs.hpp"
#include "driver/process.hpp"
#include "driver/program_cache.hpp"

namespace dy2cpp::driver::commands {

ExitStatus build(const Request& request) {
    const fs::path file = request.files.front();
    const fs::path output = request.output.empty() ? file.stem() : fs::path(request.output);
    if (is_file(file) && is_file(output) && fs::equivalent(file, output)) {
        throw Failure(ExitStatus::usage, "refusing to overwrite the input " + quote(file) + "; choose another -o");
    }
    const std::optional<fs::path> program = cached_program(request);
    if (!program) return ExitStatus::refused;
    write_outputs({{.path = output, .contents = read_file(*program), .kind = OutputKind::executable}});
    return ExitStatus::done;
}

ExitStatus run(const Request& request) {
    const std::optional<fs::path> program = cached_program(request);
    if (!program) return ExitStatus::refused;
    // The script's name comes first, as in Python's `sys.argv`.
    become(*program, request.files + request.program_arguments);
}

}  // namespace dy2cpp::driver::commands
