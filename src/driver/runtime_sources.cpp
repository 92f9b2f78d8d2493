#include "driver/runtime_sources.hpp"

#include <algorithm>
#include <sstream>

#include "driver/failure.hpp"

namespace dy2cpp::driver {
namespace {

std::vector<std::string> possible_includes(const fs::path& name, const std::string& text) {
    std::vector<std::string> names;
    for (const std::string& included : included_names(text)) {
        names.push_back((name.parent_path() / included).lexically_normal());
        names.push_back((fs::path("include") / included).lexically_normal());
    }
    return names;
}

/// The header that calls for `src/<part>/...`.
std::string part_header(const fs::path& source) { return "include/dy/" + std::next(source.begin())->string() + ".hpp"; }

}  // namespace

std::vector<std::string> included_names(const std::string& text) {
    std::vector<std::string> names;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines >> std::ws, line);) {
        const std::size_t open = line.find_first_of("\"<");
        if (!line.starts_with("#include") || open == std::string::npos) continue;
        const std::size_t close = line.find(line[open] == '<' ? '>' : '"', open + 1);
        names.push_back(line.substr(open + 1, close - open - 1));
    }
    return names;
}

RuntimeSources::RuntimeSources(fs::path folder) : folder_(std::move(folder)) {
    for (const char* subfolder : {"include", "src"}) {
        for (const fs::path& file : fs::recursive_directory_iterator(folder_ / subfolder)) {
            if (!is_file(file)) continue;
            const fs::path name = file.lexically_relative(folder_);
            const std::string text = read_file(file);
            files_[name] = {Digest().add(text).hex(), possible_includes(name, text)};
        }
    }
}

RuntimeSources::Names RuntimeSources::all() const {
    Names names;
    for (const auto& [name, file] : files_) names.insert(name);
    return names;
}

RuntimeSources::Names RuntimeSources::with_includes(const Names& names) const {
    Names reached;
    std::vector<std::string> pending(names.begin(), names.end());
    while (!pending.empty()) {
        const auto file = files_.find(pending.back());
        pending.pop_back();
        if (file == files_.end() || !reached.insert(file->first).second) continue;
        pending.insert(pending.end(), file->second.includes.begin(), file->second.includes.end());
    }
    return reached;
}

RuntimeSources::Names RuntimeSources::reached_by(const std::vector<std::string>& headers) const {
    Names names{"include/dy/core.hpp"};
    for (const std::string& header : headers) names.insert("include/" + header);
    return with_includes(names);
}

RuntimeSources::Names RuntimeSources::sources_for(const Names& headers) const {
    Names sources;
    Names reached = with_includes(headers);
    // One part's sources may include the header of another.
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (const auto& [name, file] : files_) {
            if (!name.starts_with("src/") || !name.ends_with(".cpp")) continue;
            if ((is_core(name) || reached.contains(part_header(name))) && sources.insert(name).second) {
                reached.merge(with_includes({name}));
                has_grown = true;
            }
        }
    }
    return sources;
}

RuntimeSources::Names RuntimeSources::headers_served_by(const Names& sources) const {
    Names missing_parts;
    for (const std::string& source : sources_for(all())) {
        if (!sources.contains(source)) missing_parts.insert(part_header(source));
    }
    const auto is_missing = [&](const std::string& header) { return missing_parts.contains(header); };
    Names headers;
    for (const auto& [name, file] : files_) {
        if (name.starts_with("include/") && std::ranges::none_of(with_includes({name}), is_missing))
            headers.insert(name);
    }
    return headers;
}

bool RuntimeSources::includes_eigen(const Names& names) const {
    const auto is_eigen = [](const std::string& included) { return included.find("/Eigen/") != std::string::npos; };
    return std::ranges::any_of(
        names, [&](const std::string& name) { return std::ranges::any_of(files_.at(name).includes, is_eigen); });
}

bool RuntimeSources::is_core(const std::string& source) { return std::ranges::count(source, '/') == 1; }

void RuntimeSources::add_to(Digest& digest, const Names& names) const {
    for (const std::string& name : names) digest.add(name).add(files_.at(name).digest);
}

void RuntimeSources::require_unchanged(const Names& names) const {
    for (const std::string& name : names) {
        if (Digest().add(read_file(path(name))).hex() != files_.at(name).digest) {
            throw Failure(ExitStatus::usage, quote(path(name)) + " changed during the build; try again");
        }
    }
}

}  // namespace dy2cpp::driver
