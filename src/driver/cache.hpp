// Build products, kept in folders named by the digest of all that went into them.
//
// A file appears under its final name only when it is whole, so concurrent and interrupted builds leave the cache
// usable. Locks merely keep two processes from doing the same work.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>

#include "driver/digest.hpp"
#include "driver/files.hpp"

namespace dy2cpp::driver {

/// Puts off the pruning of an entry's folder. False if there is no such folder.
bool mark_as_used(const fs::path& folder);

class CacheEntry {
public:
    /// Creates the folder if need be, and marks it as just used.
    explicit CacheEntry(fs::path folder);

    fs::path path(const std::string& name) const { return folder_ / name; }
    bool has(const std::string& name) const { return is_file(path(name)); }

    /// The path of that file. If it is missing, `produce` first writes it.
    fs::path obtain(const std::string& name, const std::function<void(const PendingFile&)>& produce) const;
    fs::path store(const std::string& name, std::string_view contents) const;

private:
    fs::path folder_;
};

struct CacheLimits {
    std::uintmax_t bytes = std::uintmax_t{2} << 30;
    std::chrono::hours unused_for{30 * 24};
};

class Cache {
public:
    explicit Cache(const fs::path& folder) : entries_(folder / "entries") {}

    CacheEntry entry(const Digest& key) const { return CacheEntry(entries_ / key.hex()); }

    /// Removes the least recently used entries until the rest are within the limits. It does so at most every few
    /// minutes, and spares entries that a running build may still need.
    void prune(const CacheLimits& limits = {}) const;

private:
    fs::path entries_;
};

}  // namespace dy2cpp::driver
