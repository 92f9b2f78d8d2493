#include "types/nested_tuples.hpp"

#include <algorithm>

namespace dy2cpp::types {
namespace {

/// Shallower types are more likely a coincidence, as with `(x, y)` and `((x, y), cost)`.
constexpr int min_depth = 3;
constexpr int max_depth = 12;

bool is_plain_tuple(const Type* type) {
    return type->is(Kind::var_tuple) || (type->is(Kind::tuple) && type->cls == nullptr);
}

const Type* leaves(TypeTable& types, const Type* type) {
    const Type* result = types.never();
    for (const Type* member : members_of(type)) {
        if (!is_plain_tuple(member)) {
            result = types.join(result, types.widen(member));
            continue;
        }
        for (const Type* item : member->items) result = types.join(result, leaves(types, item));
    }
    return result;
}

bool embeds(TypeTable& types, const Type* outer, const Type* inner) {
    return inner->depth >= min_depth && std::ranges::any_of(outer->items, [&](const Type* item) {
               return std::ranges::none_of(members_of(item), is_nested_tuple) && types.fits(inner, types.widen(item));
           });
}

}  // namespace

bool is_nested_tuple(const Type* type) { return type->is(Kind::var_tuple) && !type->names.empty(); }

const Type* any_item(TypeTable& types, const Type* tuple) {
    const Type* item = types.widen(types.join_all(tuple->items));
    return is_nested_tuple(tuple) ? types.join(item, tuple) : item;
}

bool grows_inward(TypeTable& types, const Type* left, const Type* right) {
    if (!is_plain_tuple(left)) return false;
    return is_nested_tuple(left) || is_nested_tuple(right) || std::max(left->depth, right->depth) > max_depth ||
           embeds(types, left, right) || embeds(types, right, left);
}

const Type* nest(TypeTable& types, const Type* left, const Type* right) {
    const Type* leaf = types.join(leaves(types, left), leaves(types, right));
    return types.intern({.kind = Kind::var_tuple, .items = {leaf}, .names = {"nested"}});
}

const Type* as_var_tuple(TypeTable& types, const Type* tuple) {
    const Type* item = any_item(types, tuple);
    const TypeList members = members_of(item);
    const auto inner = std::ranges::find_if(members, is_nested_tuple);
    return inner != members.end() && any_item(types, *inner) == item ? *inner : types.var_tuple(item);
}

}  // namespace dy2cpp::types
