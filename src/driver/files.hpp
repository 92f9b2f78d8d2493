// Reading and writing whole files. Every function throws a Failure that names the file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

namespace dy2cpp::driver {

namespace fs = std::filesystem;

/// Owns an open file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    ~Descriptor();

    int number() const { return number_; }
    /// From the current position to the end. `name` is for messages.
    std::string read_all(const fs::path& name) const;
    /// False, with `errno` set, if not everything was written.
    bool write_all(std::string_view bytes) const;

private:
    int number_;
};

/// A file written beside its destination. Readers of the destination see the old contents or all of the new.
class PendingFile {
public:
    explicit PendingFile(fs::path destination);
    PendingFile(const PendingFile&) = delete;
    /// Removes the temporary file unless it was committed.
    ~PendingFile();

    /// Where to write, for another program to do so.
    const fs::path& path() const { return temporary_; }
    void write(std::string_view bytes, bool is_executable = false) const;
    void commit() const;

private:
    fs::path destination_;
    fs::path temporary_;
};

/// The path in quotes, for a message.
std::string quote(const fs::path& path);

/// Throws "cannot `action` 'path': reason", with the reason from `errno`.
[[noreturn]] void fail_to(std::string_view action, const fs::path& path);

/// Unlike their counterparts in std::filesystem, these are false for a path that cannot be examined.
bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);

void make_folders(const fs::path& path);
std::string read_file(const fs::path& path);
void write_atomically(const fs::path& path, std::string_view bytes);

/// Changes when the file is replaced. For files too large to hash on every run.
std::string size_and_time(const fs::path& path);

}  // namespace dy2cpp::driver
