#include <algorithm>
#include <cstring>

#include "dy/file.hpp"
#include "header.hpp"

namespace dy::safetensors {
namespace {

constexpr std::int64_t largest_header = 100'000'000;
// A multiple of every element's size.
constexpr std::int64_t bytes_at_once = 1 << 16;

float from_bfloat16(std::uint16_t bits) { return std::bit_cast<float>(std::uint32_t{bits} << 16); }

float from_float16(std::uint16_t bits) {
    const std::uint32_t sign = (bits & 0x8000U) << 16;
    const std::uint32_t moved = (bits & 0x7fffU) << 13;
    if ((bits & 0x7c00U) == 0x7c00U) return std::bit_cast<float>(sign | 0x7f800000U | moved);
    // The product changes the bias of the exponent, and makes a subnormal number normal.
    return std::bit_cast<float>(sign | std::bit_cast<std::uint32_t>(std::bit_cast<float>(moved) * 0x1p112f));
}

template <float (*Convert)(std::uint16_t)>
void widen(byte_view stored, char* target) {
    for (std::size_t i = 0; i < stored.size() / 2; ++i) {
        std::uint16_t bits = 0;
        std::memcpy(&bits, stored.data() + 2 * i, sizeof bits);
        reinterpret_cast<float*>(target)[i] = Convert(bits);
    }
}

void decode_elements(const element_format& format, byte_view stored, char* target) {
    if (format.name == "F16") return widen<from_float16>(stored, target);
    if (format.name == "BF16") return widen<from_bfloat16>(stored, target);
    if (format.loaded_as == nd::dtype::boolean) {
        // A C++ bool must be exactly 0 or 1.
        std::ranges::transform(stored, target, [](char byte) { return static_cast<char>(byte != 0); });
    } else {
        std::ranges::copy(stored, target);
    }
}

}  // namespace

struct archive::contents : object {
    explicit contents(const bytes& whole) : memory(whole) { read_header(whole.size()); }
    explicit contents(const str& path) : file(make<binary_file>(path, "rb")) { read_header(file->seek(0, SEEK_END)); }

    void read_header(std::int64_t total_size) {
        if (total_size < length_field_size) raise_bad_header("header too small");
        std::int64_t length = 0;
        std::memcpy(&length, fetch(0, length_field_size).view().data(), sizeof length);
        if (length < 0 || length > largest_header) raise_bad_header("header too large");
        data_start = length_field_size + length;
        if (data_start > total_size) raise_bad_header("invalid header length");
        index = parse_header(fetch(length_field_size, length), total_size - data_start);
        for (const entry& tensor : index.entries) by_name.set(tensor.name, &tensor);
    }

    bytes fetch(std::int64_t offset, std::int64_t count) const {
        if (!file)
            return bytes(memory.view().substr(static_cast<std::size_t>(offset), static_cast<std::size_t>(count)));
        file->seek(offset, SEEK_SET);
        bytes found = file->read(count);
        if (found.size() != count) throw SafetensorError("the file became shorter while it was being read");
        return found;
    }

    const entry& find(const str& name) const {
        if (!by_name.contains(name)) throw SafetensorError("File does not contain tensor " + std::string(name));
        return *by_name[name];
    }

    dict<str, str> notes() const { return index.notes.value_or(dict<str, str>()); }

    bytes memory;
    ref<binary_file> file;
    std::int64_t data_start = 0;
    header index;
    dict<str, const entry*> by_name;
};

archive archive::open(const str& path) {
    archive result;
    result.contents_ = make<contents>(path);
    return result;
}

archive archive::from_bytes(const bytes& content) {
    archive result;
    result.contents_ = make<contents>(content);
    return result;
}

list<str> archive::names() const {
    list<str> result;
    for (const entry& tensor : contents_->index.entries) result.append(tensor.name);
    return result;
}

bool archive::has_metadata() const { return contents_->index.notes.has_value(); }

list<str> archive::metadata_keys() const {
    list<str> keys;
    for (const auto& note : contents_->notes()) keys.append(note.first);
    return keys;
}

str archive::metadata_value(const str& key) const { return contents_->notes()[key]; }

nd::dtype archive::dtype_of(const str& name) const { return contents_->find(name).format->loaded_as; }

nd::any_array archive::read(const str& name) const {
    const entry& tensor = contents_->find(name);
    nd::any_array result = nd::empty(tensor.format->loaded_as, tensor.shape);
    for (std::int64_t offset = tensor.begin; offset < tensor.end; offset += bytes_at_once) {
        const bytes stored =
            contents_->fetch(contents_->data_start + offset, std::min(bytes_at_once, tensor.end - offset));
        decode_elements(*tensor.format, stored, result.at_offset((offset - tensor.begin) / tensor.format->size));
    }
    return result;
}

state_dict archive::read_all() const {
    state_dict tensors;
    for (const str& name : names()) tensors.set(name, read(name));
    return tensors;
}

}  // namespace dy::safetensors
