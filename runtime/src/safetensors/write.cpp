#include <algorithm>
#include <functional>

#include "../array/internal.hpp"
#include "dy/file.hpp"
#include "header.hpp"

namespace dy::safetensors {
namespace {

std::string json_string(std::string_view text) {
    constexpr std::string_view special = "\"\\\b\f\n\r\t";
    constexpr std::string_view letters = "\"\\bfnrt";
    std::string result = "\"";
    for (const char c : text) {
        if (const std::size_t known = special.find(c); known != std::string_view::npos) {
            result += {'\\', letters[known]};
        } else if (static_cast<unsigned char>(c) < ' ') {
            result += {'\\', 'u', '0', '0', c < 16 ? '0' : '1', "0123456789abcdef"[c % 16]};
        } else {
            result += c;
        }
    }
    return result + '"';
}

// `items` has a comma before each item.
std::string enclosed(char open, const std::string& items, char close) {
    return open + (items.empty() ? "" : items.substr(1)) + close;
}

std::string json_sizes(const nd::dims& sizes) {
    std::string items;
    for (const nd::extent size : sizes) items += "," + std::to_string(size);
    return enclosed('[', items, ']');
}

std::vector<entry> laid_out(const state_dict& tensors) {
    std::vector<entry> entries;
    for (const auto& [name, tensor] : tensors) {
        const auto* format = std::ranges::find(element_formats, tensor.type, &element_format::loaded_as);
        if (format == std::end(element_formats)) throw KeyError(nd::name_of(tensor.type));
        if (name == "__metadata__") throw SafetensorError("a tensor cannot be named __metadata__");
        entries.push_back({std::string(name), format, tensor.shape});
    }
    std::ranges::sort(entries, {}, [](const entry& tensor) { return std::tie(tensor.format, tensor.name); });
    std::int64_t offset = 0;
    for (entry& tensor : entries) {
        tensor.begin = offset;
        tensor.end = offset += tensor.shape.product() * tensor.format->size;
    }
    return entries;
}

std::string header_text(const std::vector<entry>& entries, const metadata& notes) {
    std::string members;
    if (notes) {
        std::string items;
        for (const auto& [key, value] : *notes) {
            items += "," + json_string(std::string(key)) + ":" + json_string(std::string(value));
        }
        members += ",\"__metadata__\":" + enclosed('{', items, '}');
    }
    for (const entry& tensor : entries) {
        members += "," + json_string(tensor.name) + ":{\"dtype\":" + json_string(tensor.format->name) +
                   ",\"shape\":" + json_sizes(tensor.shape) +
                   ",\"data_offsets\":" + json_sizes({tensor.begin, tensor.end}) + "}";
    }
    std::string text = enclosed('{', members, '}');
    text.resize((text.size() + 7) / 8 * 8, ' ');
    return text;
}

void write_all(const state_dict& tensors, const metadata& notes, const std::function<void(byte_view)>& write) {
    const std::vector<entry> entries = laid_out(tensors);
    const std::string text = header_text(entries, notes);
    const std::uint64_t length = text.size();
    write({reinterpret_cast<const char*>(&length), sizeof length});
    write(text);
    for (const entry& tensor : entries) {
        write({nd::copy(tensors[str(tensor.name)]).data, static_cast<std::size_t>(tensor.end - tensor.begin)});
    }
}

}  // namespace

bytes save(const state_dict& tensors, const metadata& notes) {
    bytes content;
    write_all(tensors, notes, [&](byte_view part) { content = std::move(content) + part; });
    return content;
}

void save_file(const state_dict& tensors, const str& path, const metadata& notes) {
    // The file is not touched until the tensors are known to be fit for saving.
    ref<binary_file> file;
    write_all(tensors, notes, [&](byte_view part) {
        if (!file) file = make<binary_file>(path, "wb");
        file->write(part);
    });
    file->close();
}

}  // namespace dy::safetensors
