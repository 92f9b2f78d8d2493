#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "dy/file.hpp"
#include "failure.hpp"
#include "os_error.hpp"

namespace dy {

using detail::fail;
using detail::raise_os_error;
using detail::raise_unsupported_operation;

namespace {

void check_mode(const str& mode) {
    std::int64_t known = 0, purposes = 0;
    for (const char* letter : {"r", "w", "x", "a"}) purposes += mode.contains(letter);
    for (const char* letter : {"b", "t", "+"}) known += mode.contains(letter);
    if (known + purposes != mode.size()) fail(ValueError::type, {"invalid mode: ", repr(mode)});
    if (mode.contains("b") && mode.contains("t")) raise(ValueError::type, "can't have text and binary mode at once");
    if (purposes > 1) raise(ValueError::type, "must have exactly one of create/read/write/append mode");
    if (purposes == 0) {
        raise(ValueError::type, "Must have exactly one of create/read/write/append mode and at most one plus");
    }
}

std::string c_mode(const str& mode) {
    std::string result = mode.contains("r") ? "r" : mode.contains("a") ? "a" : "w";
    if (mode.contains("+")) result += '+';
    if (mode.contains("x")) result += 'x';
    return result;
}

}  // namespace

binary_file::binary_file(const str& path, const str& mode)
    : name_(path),
      mode_(mode),
      can_read_(mode.contains("r") || mode.contains("+")),
      can_write_(!mode.contains("r") || mode.contains("+")) {
    check_mode(mode);
    const std::string system_path = detail::system_name(path);
    struct stat status;
    if (::stat(system_path.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && !mode.contains("x")) {
        errno = EISDIR;
        raise_os_error(path);
    }
    stream_ = std::fopen(system_path.c_str(), c_mode(mode).c_str());
    if (!stream_) raise_os_error(path);
    if (mode.contains("a")) std::fseek(stream_, 0, SEEK_END);
}

binary_file::binary_file(std::int64_t descriptor)
    : name_(descriptor == 0   ? "<stdin>"
            : descriptor == 1 ? "<stdout>"
                              : "<stderr>"),
      mode_(descriptor == 0 ? "r" : "w"),
      stream_(descriptor == 0   ? stdin
              : descriptor == 1 ? stdout
                                : stderr),
      is_owned_(false),
      can_read_(descriptor == 0),
      can_write_(descriptor != 0) {}

binary_file::~binary_file() {
    if (stream_ && is_owned_) std::fclose(stream_);
}

std::FILE* binary_file::stream() const {
    if (!stream_) raise(ValueError::type, "I/O operation on closed file.");
    return stream_;
}

// C wants a seek between reading and writing.
void binary_file::turn(bool to_writing) {
    if (can_read_ && can_write_ && std::exchange(is_writing_, to_writing) != to_writing) {
        std::fseek(stream_, 0, SEEK_CUR);
    }
}

std::FILE* binary_file::stream_for_reading() {
    if (!readable()) raise_unsupported_operation(mode_.contains("b") ? "read" : "not readable");
    turn(false);
    std::clearerr(stream_);  // The file may have grown since its end was met.
    return stream_;
}

bool binary_file::seekable() const { return ::lseek(::fileno(stream()), 0, SEEK_CUR) >= 0; }

bool binary_file::isatty() const { return ::isatty(::fileno(stream())) != 0; }

std::int64_t binary_file::fileno() const { return ::fileno(stream()); }

bytes binary_file::read(std::int64_t limit) {
    std::FILE* source = stream_for_reading();
    bytes result;
    char chunk[1 << 14];
    while (result.size() != limit && !std::feof(source)) {
        const std::size_t wanted = limit < 0 ? sizeof chunk : static_cast<std::size_t>(limit - result.size());
        const std::size_t received = std::fread(chunk, 1, std::min(wanted, sizeof chunk), source);
        if (std::ferror(source)) raise_os_error();
        result = std::move(result) + byte_view(chunk, received);
    }
    return result;
}

bytes binary_file::readline(std::int64_t limit) {
    std::FILE* source = stream_for_reading();
    std::string line;
    while (static_cast<std::int64_t>(line.size()) != limit && !line.ends_with('\n')) {
        const int next = getc_unlocked(source);
        if (next == EOF) break;
        line += static_cast<char>(next);
    }
    if (std::ferror(source)) raise_os_error();
    return bytes(line);
}

std::int64_t binary_file::write(byte_view content) {
    if (!writable()) raise_unsupported_operation(mode_.contains("b") ? "write" : "not writable");
    turn(true);
    if (std::fwrite(content.data(), 1, content.size(), stream_) != content.size()) raise_os_error();
    return static_cast<std::int64_t>(content.size());
}

std::int64_t binary_file::seek(std::int64_t offset, std::int64_t whence) {
    if (whence < 0 || whence > 2) fail(ValueError::type, {"whence value ", whence, " unsupported"});
    if (::fseeko(stream(), offset, static_cast<int>(whence)) != 0) raise_os_error();
    return tell();
}

std::int64_t binary_file::tell() const {
    const std::int64_t position = ::ftello(stream());
    if (position < 0) raise_os_error();
    return position;
}

std::int64_t binary_file::truncate(std::int64_t size) {
    if (!writable()) raise_unsupported_operation("truncate");
    if (std::fflush(stream_) != 0 || ::ftruncate(::fileno(stream_), size) != 0) raise_os_error();
    return size;
}

void binary_file::write_through(bool by_line) { std::setvbuf(stream(), nullptr, by_line ? _IOLBF : _IONBF, 0); }

void binary_file::flush() {
    if (writable() && std::fflush(stream_) != 0) raise_os_error();
}

void binary_file::close() {
    std::FILE* const closing = std::exchange(stream_, nullptr);
    if (closing && (is_owned_ ? std::fclose(closing) : std::fflush(closing)) != 0) raise_os_error();
}

}  // namespace dy
