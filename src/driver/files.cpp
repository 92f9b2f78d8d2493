#include "driver/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <random>
#include <system_error>

#include "driver/failure.hpp"

namespace dy2cpp::driver {
namespace {

/// Stops an endless input, such as a device, before it exhausts memory.
constexpr std::size_t max_file_size = std::size_t{1} << 30;

}  // namespace

Descriptor::~Descriptor() {
    if (number_ >= 0) ::close(number_);
}

std::string Descriptor::read_all(const fs::path& name) const {
    std::string bytes;
    std::array<char, 1 << 16> block;
    while (const ssize_t count = ::read(number_, block.data(), block.size())) {
        if (count < 0) fail_to("read", name);
        if (bytes.size() >= max_file_size) throw Failure(ExitStatus::usage, quote(name) + " is larger than 1 GiB");
        bytes.append(block.data(), static_cast<std::size_t>(count));
    }
    return bytes;
}

bool Descriptor::write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = ::write(number_, bytes.data(), bytes.size());
        if (count < 0) return false;
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    return true;
}

PendingFile::PendingFile(fs::path destination) : destination_(std::move(destination)) {
    std::random_device random;
    const std::string name = ".dy2cpp-" + std::to_string(::getpid()) + '-' + std::to_string(random()) + ".tmp";
    temporary_ = destination_.parent_path() / name;
}

PendingFile::~PendingFile() { ::unlink(temporary_.c_str()); }

void PendingFile::write(std::string_view bytes, bool is_executable) const {
    const mode_t mode = is_executable ? 0777 : 0666;
    const Descriptor file(::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (file.number() < 0 || !file.write_all(bytes)) fail_to("write", destination_);
}

void PendingFile::commit() const {
    if (::rename(temporary_.c_str(), destination_.c_str()) != 0) fail_to("write", destination_);
}

std::string quote(const fs::path& path) { return '\'' + path.string() + '\''; }

void fail_to(std::string_view action, const fs::path& path) {
    const std::string reason = std::generic_category().message(errno);
    throw Failure(ExitStatus::usage, "cannot " + std::string(action) + ' ' + quote(path) + ": " + reason);
}

bool is_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

void make_folders(const fs::path& path) {
    if (path.empty()) return;
    std::error_code error;
    fs::create_directories(path, error);
    if (error) throw Failure(ExitStatus::usage, "cannot create the folder " + quote(path) + ": " + error.message());
}

std::string read_file(const fs::path& path) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (file.number() < 0) fail_to("read", path);
    return file.read_all(path);
}

void write_atomically(const fs::path& path, std::string_view bytes) {
    const PendingFile file(path);
    file.write(bytes);
    file.commit();
}

std::string size_and_time(const fs::path& path) {
    const auto time = fs::last_write_time(path).time_since_epoch().count();
    return std::to_string(fs::file_size(path)) + ' ' + std::to_string(time);
}

}  // namespace dy2cpp::driver
