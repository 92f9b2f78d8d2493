#include "dy/state_dict.hpp"

#include <algorithm>
#include <map>

#include "../array/dispatch.hpp"
#include "../array/internal.hpp"

namespace dy::nn {
namespace {

bool is_floating(nd::dtype type) { return type >= nd::dtype::float32; }

// By way of a wide type, so that there is not a loop for every pair of dtypes.
template <class Wide>
nd::any_array converted(const nd::any_array& source, nd::dtype type) {
    const nd::any_array from = nd::copy(source);
    const nd::any_array wide = nd::empty(nd::dtype_of<Wide>(), source.shape);
    nd::any_array result = nd::empty(type, source.shape);
    Wide* const values = reinterpret_cast<Wide*>(wide.data);
    const nd::extent count = source.size();
    nd::with_element_type(from.type, [&]<class T>(T) {
        for (nd::extent i = 0; i < count; ++i) values[i] = np::cast<Wide>(reinterpret_cast<const T*>(from.data)[i]);
    });
    nd::with_element_type(type, [&]<class T>(T) {
        for (nd::extent i = 0; i < count; ++i) reinterpret_cast<T*>(result.data)[i] = np::cast<T>(values[i]);
    });
    return result;
}

nd::any_array with_dtype(const nd::any_array& source, nd::dtype type) {
    if (source.type == type) return source;
    if (source.type >= nd::dtype::complex64 && type >= nd::dtype::complex64) {
        throw Unsupported("loading complex weights of another precision is not supported");
    }
    return is_floating(source.type) ? converted<double>(source, type) : converted<std::int64_t>(source, type);
}

std::string size_text(const nd::dims& shape) {
    std::string text;
    for (const nd::extent size : shape) text += (text.empty() ? "" : ", ") + std::to_string(size);
    return "torch.Size([" + text + "])";
}

std::string keys_text(const char* kind, const list<str>& keys) {
    std::string text;
    for (const str& key : keys) text += (text.empty() ? "\"" : ", \"") + std::string(key) + '"';
    return text.empty() ? "" : "\n\t" + (kind + (" key(s) in state_dict: " + text)) + ". ";
}

// Files from before batch normalisation counted its batches lack this key.
bool is_optional(const str& key) { return ("." + std::string(key)).ends_with(".num_batches_tracked"); }

void find_spare_keys(const state_dict& targets, const list<str>& prefixes, const state_dict& source,
                     const list<str>& keys) {
    std::multimap<std::int64_t, str> by_module;
    for (const auto& entry : source) {
        if (targets.contains(entry.first)) continue;
        std::int64_t owner = prefixes.size() - 1;
        while (owner > 0 && !std::string(entry.first).starts_with(std::string(prefixes[owner]))) --owner;
        by_module.emplace(owner, entry.first);
    }
    for (const auto& entry : by_module) keys.append(entry.second);
}

}  // namespace

nd::any_array as_parameter(const nd::any_array& array) {
    nd::any_array result = array.new_view();
    result.memory.is_parameter = true;
    return result;
}

list<str> names_of(const dict<str, std::int64_t>& roles) {
    list<str> names;
    for (const auto& entry : roles) names.append(entry.first);
    return names;
}

void load_state(const state_dict& targets, const list<str>& prefixes, const state_dict& source, bool strict,
                const str& model, const list<str>& missing, const list<str>& spare) {
    find_spare_keys(targets, prefixes, source, spare);
    std::string problems;
    for (const auto& [key, target] : targets) {
        if (!source.contains(key)) {
            if (!is_optional(key)) missing.append(key);
            continue;
        }
        const nd::any_array& given = source[key];
        if (given.shape == target.shape || (target.rank() == 0 && given.shape == nd::dims{1})) {
            nd::copy_into(target, with_dtype(given, target.type).as_operand());
        } else {
            problems += "\n\tsize mismatch for " + std::string(key) + ": copying a param with shape " +
                        size_text(given.shape) + " from checkpoint, the shape in current model is " +
                        size_text(target.shape) + ".";
        }
    }
    if (strict) problems = keys_text("Missing", missing) + keys_text("Unexpected", spare) + problems;
    if (!problems.empty())
        throw RuntimeError("Error(s) in loading state_dict for " + std::string(model) + ":" + problems);
}

}  // namespace dy::nn
