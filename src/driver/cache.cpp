#include "driver/cache.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <vector>

namespace dy2cpp::driver {
namespace {

constexpr std::chrono::minutes pruning_interval{10};
/// Longer than any build.
constexpr std::chrono::minutes grace_period{60};

struct Usage {
    fs::path folder;
    fs::file_time_type last_used;
    std::uintmax_t bytes = 0;
};

/// Most recently used first.
std::vector<Usage> survey(const fs::path& entries) {
    std::vector<Usage> usages;
    for (const fs::path& folder : fs::directory_iterator(entries)) {
        if (folder.filename().string().size() != Digest::hex_length) continue;
        try {
            Usage usage{folder, fs::last_write_time(folder)};
            for (const auto& file : fs::directory_iterator(folder)) usage.bytes += file.file_size();
            usages.push_back(usage);
        } catch (const fs::filesystem_error&) {
            continue;  // Another process is filling or removing this entry.
        }
    }
    std::ranges::sort(usages, std::greater{}, &Usage::last_used);
    return usages;
}

}  // namespace

bool mark_as_used(const fs::path& folder) { return ::utimensat(AT_FDCWD, folder.c_str(), nullptr, 0) == 0; }

CacheEntry::CacheEntry(fs::path folder) : folder_(std::move(folder)) {
    if (!mark_as_used(folder_)) make_folders(folder_);
}

fs::path CacheEntry::obtain(const std::string& name, const std::function<void(const PendingFile&)>& produce) const {
    if (has(name)) return path(name);
    // The lock goes with the descriptor, even if this process is killed.
    const Descriptor lock(::open(folder_.c_str(), O_RDONLY | O_CLOEXEC));
    ::flock(lock.number(), LOCK_EX);
    if (!has(name)) {
        const PendingFile file(path(name));
        produce(file);
        file.commit();
    }
    return path(name);
}

fs::path CacheEntry::store(const std::string& name, std::string_view contents) const {
    return obtain(name, [&](const PendingFile& file) { file.write(contents); });
}

void Cache::prune(const CacheLimits& limits) const {
    const fs::file_time_type now = fs::file_time_type::clock::now();
    const fs::path stamp = entries_ / "last-pruned";
    if (is_file(stamp) && now - fs::last_write_time(stamp) < pruning_interval) return;
    write_atomically(stamp, "");

    std::uintmax_t total = 0;
    for (const Usage& usage : survey(entries_)) {
        total += usage.bytes;
        std::error_code error;
        const auto unused_for = now - fs::last_write_time(usage.folder, error);
        if (!error && unused_for > grace_period && (total > limits.bytes || unused_for > limits.unused_for)) {
            fs::remove_all(usage.folder, error);
        }
    }
}

}  // namespace dy2cpp::driver
