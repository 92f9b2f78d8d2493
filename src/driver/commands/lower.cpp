#include <algorithm>
#include <iomanip>
#include <iostream>
#include <set>
#include <sstream>

#include "driver/commands/commands.hpp"
#include "driver/translation.hpp"
#include "syntax/parse.hpp"
#include "syntax/print.hpp"
#include "transforms/pipeline.hpp"
#include "transforms/spell_out.hpp"

namespace dy2cpp::driver::commands {
namespace {

/// In the pipeline's order, whatever the order of `names`.
std::vector<transforms::Pass> chosen_passes(const std::string& names) {
    if (names == "none") return {};
    const std::span<const transforms::Pass> all = transforms::passes();
    std::set<std::string_view> wanted;
    std::istringstream list(names + ',');
    for (std::string name; std::getline(list, name, ',');) {
        const auto pass = std::ranges::find(all, name, &transforms::Pass::name);
        if (pass == all.end()) {
            throw Failure(ExitStatus::usage, "there is no pass '" + name + "'; 'dy2cpp lower --list' names them");
        }
        wanted.insert(pass->name);
    }
    std::vector<transforms::Pass> chosen;
    for (const transforms::Pass& pass : all) {
        if (wanted.contains(pass.name)) chosen.push_back(pass);
    }
    return chosen;
}

}  // namespace

ExitStatus lower(const Request& request) {
    const std::vector<transforms::Pass> chosen = chosen_passes(request.passes.value_or("none"));
    const std::string& file = request.files.front();
    Diagnostics diagnostics;
    const std::unique_ptr<ast::Module> module = syntax::parse(file, read_file(file), false, diagnostics);
    report(diagnostics);
    if (has_errors(diagnostics)) return ExitStatus::refused;

    if (!request.passes) transforms::lower(*module);
    for (const transforms::Pass& pass : chosen) pass.run(*module);
    transforms::spell_out(*module);
    std::cout << syntax::print_python(*module);
    return ExitStatus::done;
}

ExitStatus list_passes(const Request& /*request*/) {
    std::size_t width = 0;
    for (const transforms::Pass& pass : transforms::passes()) width = std::max(width, pass.name.size());
    for (const transforms::Pass& pass : transforms::passes()) {
        std::cout << std::left << std::setw(static_cast<int>(width + 2)) << pass.name << pass.summary << '\n';
    }
    return ExitStatus::done;
}

}  // namespace dy2cpp::driver::commands
