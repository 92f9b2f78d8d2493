#include "masks.hpp"

#include <algorithm>
#include <cstring>

namespace dy::nd {

namespace {

constexpr extent word_size = sizeof(std::uint64_t);
constexpr std::uint64_t all_set = 0x0101010101010101;

// A view of other bytes as bool may hold any value.
bool is_set(const bool* flags, extent index) { return reinterpret_cast<const char*>(flags)[index] != 0; }

std::uint64_t word_at(const bool* flags) {
    std::uint64_t word;
    std::memcpy(&word, flags, sizeof(word));
    return word;
}

// Calls `visit(position, flag)` in order, up to the last flag that is set, and skips most long runs of clear ones.
// Elsewhere the flags may well be random, so `visit` should not branch on them.
template <class Visit>
void for_each_flag(const bool* flags, extent size, Visit visit) {
    while (size >= word_size && word_at(flags + size - word_size) == 0) size -= word_size;
    while (size > 0 && !is_set(flags, size - 1)) --size;
    extent done = 0;
    for (; done + word_size <= size; done += word_size) {
        const std::uint64_t word = word_at(flags + done);
        if (word == all_set) {
            for (extent i = 0; i < word_size; ++i) visit(done + i, true);
        } else if (word != 0) {
            for (extent i = 0; i < word_size; ++i) visit(done + i, is_set(flags, done + i));
        }
    }
    for (; done < size; ++done) visit(done, is_set(flags, done));
}

}  // namespace

extent count_true(const bool* flags, extent size) {
    extent count = 0;
    // So many bytes add up without overflow in one, which lets a vector hold a count for each of its bytes.
    constexpr extent run = 224;
    for (extent done = 0; done < size; done += run) {
        std::uint8_t part = 0;
        for (extent i = 0, length = std::min(run, size - done); i < length; ++i) part += is_set(flags, done + i);
        count += part;
    }
    return count;
}

const bool* whole_mask(const any_array& array, subscripts index) {
    if (index.size() != 1 || index.begin()->what != subscript::kind::array) return nullptr;
    const operand& mask = index.begin()->array;
    const bool is_whole = mask.type == dtype::boolean && shape_of(mask) == array.shape && is_c_contiguous(mask) &&
                          is_c_contiguous(array.as_operand()) && !may_share_memory(mask, array.as_operand());
    return is_whole ? static_cast<const bool*>(mask.data) : nullptr;
}

any_array gather_masked(const any_array& array, const bool* flags) {
    any_array result = empty(array.type, count_true(flags, array.size()));
    with_raw_item(array.type, [&]<class Item>(Item) {
        const Item* items = reinterpret_cast<const Item*>(array.data);
        for_each_flag(flags, array.size(),
                      [=, next = reinterpret_cast<Item*>(result.data)](extent i, bool chosen) mutable {
                          *next = items[i];
                          next += chosen;
                      });
    });
    return result;
}

any_array true_positions(const any_array& mask) {
    const any_array dense = is_c_contiguous(mask.as_operand()) ? mask : copy(mask);
    const bool* flags = reinterpret_cast<const bool*>(dense.data);
    any_array result = empty(dtype::int64, count_true(flags, dense.size()));
    for_each_flag(flags, dense.size(),
                  [next = reinterpret_cast<std::int64_t*>(result.data)](extent i, bool chosen) mutable {
                      *next = i;
                      next += chosen;
                  });
    return result;
}

bool scatter_masked(const any_array& array, const bool* flags, const any_array& values) {
    const bool is_vector = values.rank() == 1 && values.size() == count_true(flags, array.size());
    if ((values.rank() > 0 && !is_vector) || may_share_memory(array.as_operand(), values.as_operand())) return false;
    with_raw_item(array.type, [&]<class Item>(Item ignored) {
        Item* const items = reinterpret_cast<Item*>(array.data);
        const extent stride = is_vector ? values.strides[0] : 0;
        const Item* const source = reinterpret_cast<const Item*>(values.data);
        for_each_flag(flags, array.size(), [=, unused = &ignored, next = extent{0}](extent i, bool chosen) mutable {
            Item* const places[] = {unused, items + i};
            *places[chosen] = source[next];
            next += stride * chosen;
        });
    });
    return true;
}

}  // namespace dy::nd
