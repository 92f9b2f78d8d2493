#include "header.hpp"

#include <algorithm>
#include <set>

#include "dy/exception_details.hpp"
#include "json_reader.hpp"

namespace dy {

constinit const exception_class SafetensorError::type("safetensors._safetensors_rust.SafetensorError", &Exception::type,
                                                      [](const dy::exception& error) { throw SafetensorError(error); });
SafetensorError::SafetensorError() : SafetensorError(make_exception(type)) {}
SafetensorError::SafetensorError(std::string_view message) : SafetensorError(make_exception(type, message)) {}
SafetensorError::SafetensorError(dy::exception error) noexcept : Exception(std::move(error)) {}

}  // namespace dy

namespace dy::safetensors {
namespace {

void require_utf8(std::string_view text) {
    try {
        decode(text);
    } catch (const UnicodeDecodeError&) {
        raise_bad_header("invalid UTF-8 in header");
    }
}

const element_format& format_named(const std::string& name) {
    const auto* found = std::ranges::find(element_formats, name, &element_format::name);
    if (found == std::end(element_formats)) raise_bad_header("the dtype " + name + " is not supported");
    return *found;
}

nd::dims read_sizes(json_reader& json) {
    nd::dims sizes;
    json.read_array([&] {
        if (sizes.size() == nd::max_rank) raise_bad_header("a tensor has too many dimensions");
        sizes.push_back(json.read_size());
    });
    return sizes;
}

// Even an empty tensor must not have sizes whose strides would overflow.
bool has_length_of_shape(const entry& tensor) {
    constexpr int widest_element = 8;
    nd::extent bound = widest_element;
    for (const nd::extent size : tensor.shape) {
        if (__builtin_mul_overflow(bound, std::max<nd::extent>(size, 1), &bound)) return false;
    }
    return tensor.end - tensor.begin == tensor.shape.product() * tensor.format->size;
}

entry read_entry(json_reader& json, const std::string& name) {
    entry tensor{.name = name, .shape = {}};
    std::set<std::string> fields;
    nd::dims offsets;
    json.read_object([&](const std::string& field) {
        if (!fields.insert(field).second) raise_bad_header("tensor `" + name + "` has `" + field + "` twice");
        if (field == "dtype") {
            tensor.format = &format_named(json.read_string());
        } else if (field == "shape") {
            tensor.shape = read_sizes(json);
        } else if (field == "data_offsets") {
            offsets = read_sizes(json);
        } else {
            json.skip_value();
        }
    });
    if (tensor.format == nullptr || !fields.contains("shape") || offsets.size() != 2) {
        raise_bad_header("tensor `" + name + "` needs a dtype, a shape and two data_offsets");
    }
    tensor.begin = offsets[0];
    tensor.end = offsets[1];
    if (!has_length_of_shape(tensor)) raise_bad_header("invalid shape, data type, or offset for tensor `" + name + "`");
    return tensor;
}

metadata read_notes(json_reader& json) {
    if (json.accept("null")) return std::nullopt;
    dict<str, str> notes;
    json.read_object([&](const std::string& key) { notes.set(key, json.read_string()); });
    return notes;
}

}  // namespace

void raise_bad_header(const std::string& problem) {
    throw SafetensorError("Error while deserializing header: " + problem);
}

header parse_header(std::string_view text, std::int64_t data_size) {
    require_utf8(text);
    header result;
    std::set<std::string> names;
    json_reader json(text);
    json.read_object([&](const std::string& name) {
        if (!names.insert(name).second) raise_bad_header("`" + name + "` is listed twice");
        if (name == "__metadata__") {
            result.notes = read_notes(json);
        } else {
            result.entries.push_back(read_entry(json, name));
        }
    });
    json.expect_end();

    std::ranges::stable_sort(result.entries, {}, [](const entry& item) { return std::pair(item.begin, item.end); });
    std::int64_t covered = 0;
    for (const entry& tensor : result.entries) {
        if (tensor.begin != covered) raise_bad_header("invalid offset for tensor `" + tensor.name + "`");
        covered = tensor.end;
    }
    if (covered != data_size) raise_bad_header("incomplete metadata, file not fully covered");
    return result;
}

}  // namespace dy::safetensors
