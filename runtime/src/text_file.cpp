#include "codec.hpp"
#include "dy/file.hpp"
#include "failure.hpp"
#include "os_error.hpp"

namespace dy {
namespace {

using detail::codec;
using detail::fail;

struct text_settings {
    str encoding;
    str errors;
    std::optional<str> newline;
    codec format = codec::named(encoding);
};

// Reads no further than it must, so the stream's position is always the file's.
class encoded_file final : public text_file {
public:
    template <class... Source>
    explicit encoded_file(text_settings settings, const Source&... source)
        : text_file(source...), settings_(std::move(settings)), body_format_(settings_.format.unmarked()) {}

    str encoding() const override { return settings_.encoding; }
    str errors() const override { return settings_.errors; }

    str read_text(std::int64_t limit) override {
        if (limit >= 0) return read_characters(limit, false);
        skip_mark();
        return decode_lines(read(-1));
    }

    str read_text_line(std::int64_t limit) override { return read_characters(limit, true); }

    std::int64_t write_text(const str& text) override {
        const bool translates = settings_.newline && settings_.newline->startswith("\r");
        const codec& format = settings_.format.has_mark && tell() == 0 ? settings_.format : body_format_;
        write(format.encode(translates ? text.replace("\n", *settings_.newline) : text, settings_.errors));
        return text.size();
    }

    std::int64_t seek_text(std::int64_t offset, std::int64_t whence) override {
        if (whence < 0 || whence > 2) fail(ValueError::type, {"invalid whence (", whence, ", should be 0, 1 or 2)"});
        if (whence != 0 && offset != 0) {
            detail::raise_unsupported_operation(whence == 1 ? "can't do nonzero cur-relative seeks"
                                                            : "can't do nonzero end-relative seeks");
        }
        if (offset < 0) fail(ValueError::type, {"negative seek position ", offset});
        return seek(offset, whence);
    }

private:
    static constexpr char32_t end_of_file = ~char32_t{0};

    void skip_mark() {
        if (!settings_.format.has_mark || tell() != 0) return;
        const bytes start = read(4);
        byte_view rest = start;
        body_format_ = settings_.format.after_mark(rest);
        seek(start.size() - static_cast<std::int64_t>(rest.size()), SEEK_SET);
    }

    str decode_lines(byte_view raw) const {
        const str text = body_format_.decode(raw, settings_.errors);
        return settings_.newline || !text.contains("\r") ? text : text.replace("\r\n", "\n").replace("\r", "\n");
    }

    char32_t take_unit(std::FILE* source, std::string& raw) const {
        const std::size_t size = body_format_.unit_size();
        for (std::size_t i = 0; i < size; ++i) {
            const int next = getc_unlocked(source);
            if (next == EOF) return end_of_file;
            raw += static_cast<char>(next);
            if (size == 1) return static_cast<char32_t>(next);
        }
        return body_format_.read_unit(byte_view(raw).substr(raw.size() - size));
    }

    bool take_unit_in(std::FILE* source, std::string& raw, char32_t low, char32_t high) const {
        const std::size_t before = raw.size();
        const char32_t unit = take_unit(source, raw);
        if (unit >= low && unit <= high) return true;
        for (; raw.size() > before; raw.pop_back()) std::ungetc(static_cast<unsigned char>(raw.back()), source);
        return false;
    }

    // Takes all the units of one character, and gives the first.
    char32_t take_character(std::FILE* source, std::string& raw) const {
        const char32_t first = take_unit(source, raw);
        if (first < 0x80 || first == end_of_file) return first;
        if (body_format_.kind == codec::family::utf8) {
            while (take_unit_in(source, raw, 0x80, 0xbf)) continue;
        } else if (body_format_.kind == codec::family::utf16 && first >= 0xd800 && first < 0xdc00) {
            take_unit_in(source, raw, 0xdc00, 0xdfff);
        }
        return first;
    }

    str read_characters(std::int64_t limit, bool stops_at_line_end) {
        skip_mark();
        std::FILE* const source = stream_for_reading();
        const std::optional<str>& newline = settings_.newline;
        const bool is_universal = !newline || newline->empty();
        std::string raw;
        char32_t previous = 0;
        for (std::int64_t count = 0; count != limit; ++count) {
            const char32_t c = take_character(source, raw);
            if (c == end_of_file) break;
            if (c == '\r' && is_universal && (!newline || (stops_at_line_end && count + 1 != limit))) {
                take_unit_in(source, raw, '\n', '\n');
            }
            if (stops_at_line_end && (c == '\n' || c == '\r') && (is_universal || ends_line(previous, c))) break;
            previous = c;
        }
        if (std::ferror(source)) detail::raise_os_error();
        return decode_lines(raw);
    }

    bool ends_line(char32_t previous, char32_t last) const {
        const str& newline = *settings_.newline;
        return newline.size() == 1 ? last == newline.code_point(0) : previous == '\r' && last == '\n';
    }

    text_settings settings_;
    codec body_format_;
};

}  // namespace

ref<text_file> text_file::open(const str& path, const str& mode, const std::optional<str>& encoding,
                               const std::optional<str>& errors, const std::optional<str>& newline) {
    if (newline && !newline->empty() && *newline != "\n" && *newline != "\r" && *newline != "\r\n") {
        fail(ValueError::type, {"illegal newline value: ", *newline});
    }
    return make<encoded_file>(text_settings{encoding.value_or("UTF-8"), errors.value_or("strict"), newline}, path,
                              mode);
}

ref<text_file> text_file::standard(std::int64_t descriptor) {
    const text_settings settings{"utf-8", descriptor == 2 ? "backslashreplace" : "strict", str("\n")};
    return make<encoded_file>(settings, descriptor);
}

}  // namespace dy
