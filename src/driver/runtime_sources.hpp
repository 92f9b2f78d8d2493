// The runtime's C++ files, and which of them a program needs.
//
// `src/*.cpp` is the core, which every program links. `src/<part>/` is linked only if `dy/<part>.hpp` is included.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "driver/digest.hpp"
#include "driver/files.hpp"

namespace dy2cpp::driver {

/// What the `#include` lines of a C++ file name.
std::vector<std::string> included_names(const std::string& text);

/// A snapshot. Files go by their path inside the runtime, such as `include/dy/core.hpp`.
class RuntimeSources {
public:
    using Names = std::set<std::string>;

    explicit RuntimeSources(fs::path folder);

    fs::path path(const std::string& name) const { return folder_ / name; }
    Names all() const;
    /// The given files and every runtime file that they include, directly or not.
    Names with_includes(const Names& names) const;
    /// The same for a program that includes `headers`, which are named as it names them: `dy/array.hpp`.
    Names reached_by(const std::vector<std::string>& headers) const;
    /// The `.cpp` files to link into a program that includes these headers.
    Names sources_for(const Names& headers) const;
    /// Every public header that calls for no more than these `.cpp` files.
    Names headers_served_by(const Names& sources) const;
    bool includes_eigen(const Names& names) const;
    static bool is_core(const std::string& source);

    void add_to(Digest& digest, const Names& names) const;
    /// Keeps a build that raced with an edit from being cached under the old contents.
    void require_unchanged(const Names& names) const;

private:
    struct File {
        std::string digest;
        /// Every name that one of its `#include` lines may mean.
        std::vector<std::string> includes;
    };

    fs::path folder_;
    std::map<std::string, File> files_;
};

}  // namespace dy2cpp::driver
