// Padding, one axis at a time: each position of the result names the position of the input that it copies.
#include <algorithm>

#include "internal.hpp"

namespace dy::nn {
namespace {

enum class border : std::uint8_t { constant, reflect, replicate, circular };

border border_named(const str& mode) {
    if (mode == "constant") return border::constant;
    if (mode == "reflect") return border::reflect;
    if (mode == "replicate") return border::replicate;
    if (mode == "circular") return border::circular;
    throw NotImplementedError("Unrecognised padding mode " + std::string(mode));
}

void check_amount(border kind, extent amount, extent size) {
    if (kind == border::constant) return;
    if (size == 0) fail("cannot pad an empty dimension with its own elements");
    if (kind == border::reflect && amount >= size) {
        fail("Padding size should be less than the corresponding input dimension");
    }
    if (kind == border::circular && amount > size) fail("Padding value causes wrapping around more than once.");
}

std::vector<extent> padded_positions(border kind, extent size, extent before, extent after) {
    // What wraps around is what is left after cropping.
    const extent first = std::max<extent>(-before, 0);
    const extent kept = size - first + std::min<extent>(after, 0);
    if (kind == border::constant ? kept < 0 : size + before + after < 1) {
        fail("the padding crops more than the dimension of size " + std::to_string(size) + " has");
    }
    check_amount(kind, std::max(before, after), kind == border::circular ? kept : size);
    const auto outside = [&](extent position) -> extent {
        switch (kind) {
            case border::reflect: return position < 0 ? -position : 2 * (size - 1) - position;
            case border::replicate: return position < 0 ? 0 : size - 1;
            case border::circular: return position < 0 ? position + kept : position - kept;
            default: return -1;
        }
    };
    std::vector<extent> sources;
    for (extent position = -before; position < size + after; ++position) {
        sources.push_back(position >= 0 && position < size ? position : outside(position));
    }
    return sources;
}

}  // namespace

tensor take_slices(const tensor& input, int axis, const std::vector<extent>& sources, const char* fill) {
    dims shape = input.shape;
    shape[axis] = std::ssize(sources);
    tensor result = nd::empty(input.type, shape);
    const extent outer = product_of(shape, 0, axis);
    const extent inner = product_of(shape, axis + 1, shape.size());
    nd::with_raw_item(input.type, [&]<class Item>(Item) {
        Item* target = elements<Item>(result);
        for (extent block = 0; block < outer; ++block) {
            const Item* const slices = elements<Item>(input) + block * input.shape[axis] * inner;
            for (const extent source : sources) {
                if (source < 0) {
                    std::fill_n(target, inner, *reinterpret_cast<const Item*>(fill));
                } else if (inner == 1) {
                    *target = slices[source];
                } else {
                    std::copy_n(slices + source * inner, inner, target);
                }
                target += inner;
            }
        }
    });
    return result;
}

tensor pad(const tensor& input, const dims& amounts, const str& mode, const tensor& fill) {
    const border kind = border_named(mode);
    const int axes = amounts.size() / 2;
    if (amounts.size() % 2 != 0) fail("Padding length must be divisible by 2");
    if (axes > input.rank()) fail("Padding length should be less than or equal to two times the input dimension");
    const int others = input.rank() - axes;
    if (kind != border::constant && (axes < 1 || axes > 3 || others < 1 || others > 2)) {
        throw NotImplementedError("Padding size " + std::to_string(amounts.size()) + " is not supported for " +
                                  std::to_string(input.rank()) + "D input tensor in mode " + std::string(mode));
    }
    tensor result = axes == 0 ? nd::copy(input) : dense(input);
    for (int pair = 0; pair < axes; ++pair) {
        const int axis = input.rank() - 1 - pair;
        result =
            take_slices(result, axis,
                        padded_positions(kind, input.shape[axis], amounts[2 * pair], amounts[2 * pair + 1]), fill.data);
    }
    const bool keeps_format = kind == border::constant || (kind != border::circular && others == 2);
    return keeps_format ? in_format_of(input, std::move(result)) : result;
}

}  // namespace dy::nn
