// Files of named tensors in the safetensors format. The reader trusts nothing in a file: one that is cut short or
// contradicts itself raises SafetensorError before any tensor is allocated.
#pragma once

#include <optional>

#include "dy/bytes.hpp"
#include "dy/state_dict.hpp"

namespace dy {

DY_DECLARE_EXCEPTION(SafetensorError, Exception)

namespace safetensors {

using metadata = std::optional<dict<str, str>>;

// An open file whose header has been checked. Tensors are read on request; float16 and bfloat16 become float32.
class archive {
public:
    archive() = default;
    // Raises OSError if the file cannot be read.
    static archive open(const str& path);
    static archive from_bytes(const bytes& content);

    // In the order in which the file stores them.
    list<str> names() const;
    bool has_metadata() const;
    list<str> metadata_keys() const;
    str metadata_value(const str& key) const;
    nd::dtype dtype_of(const str& name) const;
    template <class T>
    bool holds(const str& name) const {
        return dtype_of(name) == nd::dtype_of<T>();
    }
    nd::any_array read(const str& name) const;
    state_dict read_all() const;

private:
    struct contents;
    ref<contents> contents_;
};

// For `model->load_state_dict(...)`.
inline state_dict load_file(const str& path) { return archive::open(path).read_all(); }

bytes save(const state_dict& tensors, const metadata& notes = {});
void save_file(const state_dict& tensors, const str& path, const metadata& notes = {});

}  // namespace safetensors
}  // namespace dy
