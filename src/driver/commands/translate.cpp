#include "driver/commands/commands.hpp"
#include "driver/outputs.hpp"
#include "driver/translation.hpp"

namespace dy2cpp::driver::commands {

ExitStatus translate(const Request& request) {
    std::vector<OutputFile> outputs;
    bool is_refused = false;
    for (const fs::path file : request.files) {
        const std::string stem = file.stem();
        if (stem.find_first_of("\"\\\n\r") != std::string::npos) {
            throw Failure(ExitStatus::usage, "rename " + quote(file) +
                                                 ": C++ cannot include a header with a double quote, a backslash or "
                                                 "a line end in its name");
        }
        Translation translation(file, request, request.with_main ? EntryPoints::both : EntryPoints::exports);
        is_refused = is_refused || translation.is_refused();
        if (is_refused) continue;
        for (emit::File& generated : translation.generate({.stem = stem}).files) {
            outputs.push_back({fs::path(request.output) / generated.name, std::move(generated.text)});
        }
    }
    if (is_refused) return ExitStatus::refused;
    write_outputs(std::move(outputs));
    return ExitStatus::done;
}

}  // namespace dy2cpp::driver::commands
