// What `open` returns.
#pragma once

#include <cstdint>
#include <cstdio>
#include <optional>

#include "dy/bytes.hpp"
#include "dy/object.hpp"
#include "dy/str.hpp"

namespace dy {

/// A file of bytes, with Python's methods. Dropping the last reference closes it.
class binary_file : public object {
public:
    /// Raises the OSError subclass that Python would.
    binary_file(const str& path, const str& mode);
    /// For the descriptors 0, 1 and 2.
    explicit binary_file(std::int64_t descriptor);
    binary_file(const binary_file&) = delete;
    ~binary_file() override;

    const str& name() const { return name_; }
    const str& mode() const { return mode_; }
    bool closed() const { return stream_ == nullptr; }
    bool readable() const { return stream() && can_read_; }
    bool writable() const { return stream() && can_write_; }
    bool seekable() const;
    bool isatty() const;
    std::int64_t fileno() const;

    /// A negative `limit` is none.
    bytes read(std::int64_t limit);
    bytes readline(std::int64_t limit);
    std::int64_t write(byte_view content);
    std::int64_t seek(std::int64_t offset, std::int64_t whence);
    std::int64_t tell() const;
    std::int64_t truncate(std::int64_t size);
    /// Passes each write, or each whole line, straight to the system. Only for a file that has not been used yet.
    void write_through(bool by_line);
    void flush();
    void close();

protected:
    std::FILE* stream() const;
    std::FILE* stream_for_reading();

private:
    void turn(bool to_writing);

    str name_;
    str mode_;
    std::FILE* stream_ = nullptr;
    bool is_owned_ = true;
    bool can_read_ = false;
    bool can_write_ = false;
    bool is_writing_ = false;
};

/// Adds an encoding and the translation of line ends. Positions are byte offsets.
class text_file : public binary_file {
public:
    static ref<text_file> open(const str& path, const str& mode, const std::optional<str>& encoding,
                               const std::optional<str>& errors, const std::optional<str>& newline);
    static ref<text_file> standard(std::int64_t descriptor);

    virtual str encoding() const = 0;
    virtual str errors() const = 0;
    virtual str read_text(std::int64_t limit) = 0;
    virtual str read_text_line(std::int64_t limit) = 0;
    virtual std::int64_t write_text(const str& text) = 0;
    virtual std::int64_t seek_text(std::int64_t offset, std::int64_t whence) = 0;

protected:
    using binary_file::binary_file;
};

}  // namespace dy
