// Interning of types, and the forms derived from one type.
#include "types/type.hpp"

#include <algorithm>
#include <bit>

#include "types/entities.hpp"
#include "types/limits.hpp"
#include "types/nested_tuples.hpp"

namespace dy2cpp::types {
namespace {

constexpr int max_type_depth = 24;

/// Its items have passed the limit already, which bounds the cost.
std::size_t count_parts(const Type& type) {
    std::size_t count = 1;
    for (const Type* item : type.items) {
        count += count_parts(*item);
        if (count > limits::type_parts) break;
    }
    return count;
}

void mix(std::size_t& seed, std::size_t value) { seed = (seed ^ value) * 0x100000001b3U + (seed >> 29U); }
void mix(std::size_t& seed, const void* pointer) { mix(seed, std::hash<const void*>()(pointer)); }

/// Floats compare by bits: 0.0 and -0.0 differ, and a NaN equals itself.
bool same_literal(const ir::Literal& left, const ir::Literal& right) {
    const auto* a = std::get_if<double>(&left);
    const auto* b = std::get_if<double>(&right);
    if (a != nullptr && b != nullptr) return std::bit_cast<std::uint64_t>(*a) == std::bit_cast<std::uint64_t>(*b);
    return left == right;
}

bool has_one_value(const Type& type) {
    if (type.is(Kind::tuple)) return std::ranges::all_of(type.items, &Type::has_one_value);
    return type.is(Kind::none) || type.has_literal() || type.kind >= Kind::function;
}

bool names_user_code(const Type& type) {
    return (type.cls != nullptr && !type.cls->is_library) || (type.module != nullptr && !type.module->is_library) ||
           (type.function != nullptr && !type.function->is_library()) ||
           std::ranges::any_of(type.items, &Type::names_user_code);
}

}  // namespace

bool Reader::descends_from(const Reader* ancestor) const {
    const Reader* reader = this;
    while (reader != nullptr && reader != ancestor) reader = reader->parent;
    return reader != nullptr;
}

TypeList members_of(const Type* type) {
    if (type->is(Kind::never)) return {};
    return type->is(Kind::alternatives) ? type->items : TypeList{type};
}

std::size_t TypeTable::Hash::operator()(const Type* type) const {
    auto seed = static_cast<std::size_t>(type->kind);
    mix(seed, type->cls);
    mix(seed, type->function);
    mix(seed, type->module);
    mix(seed, type->object);
    for (const Type* item : type->items) mix(seed, item);
    for (const Cell* cell : type->cells) mix(seed, cell);
    for (const std::string& name : type->names) mix(seed, std::hash<std::string>()(name));
    mix(seed, std::hash<ir::Literal>()(type->literal));
    return seed;
}

bool TypeTable::Equal::operator()(const Type* left, const Type* right) const {
    return left->kind == right->kind && left->cls == right->cls && left->function == right->function &&
           left->module == right->module && left->object == right->object && left->items == right->items &&
           left->cells == right->cells && left->names == right->names && left->is_vacant == right->is_vacant &&
           same_literal(left->literal, right->literal);
}

TypeTable::TypeTable()
    : never_(intern({.kind = Kind::never})),
      none_(intern({.kind = Kind::none})),
      vacant_none_(intern({.kind = Kind::none, .is_vacant = true})) {}

const Type* TypeTable::intern(Type type) {
    for (const Type*& item : type.items) item = canonical(item);
    for (Cell*& cell : type.cells) cell = cell->find();
    if (type.object != nullptr) type.object = type.object->find();
    if (const auto found = interned_.find(&type); found != interned_.end()) return found->first;

    type.depth = 0;
    type.has_cells = type.object != nullptr || !type.cells.empty();
    for (const Type* item : type.items) {
        type.depth = std::max(type.depth, item->depth + 1);
        type.has_cells = type.has_cells || item->has_cells;
    }
    if (type.depth > max_type_depth) throw TypeTooDeep{};
    if (type.depth > 0 && count_parts(type) > limits::type_parts) {
        throw LimitExceeded{{{},
                             "the type of a value here has more than " + std::to_string(limits::type_parts) + " parts",
                             "use a list or a class, rather than tuples that grow"}};
    }
    type.has_one_value = has_one_value(type);
    type.names_user_code = names_user_code(type);
    type.family = family_of(type);
    type.handle = nullptr;
    type.widened = type.canonical = nullptr;
    type.canonical_epoch = 0;
    const Type* result = &types_.emplace_back(std::move(type));
    interned_.emplace(result, 0);
    return result;
}

std::int64_t TypeTable::family_of(const Type& type) {
    Type key{.kind = type.is(Kind::var_tuple) ? Kind::tuple : type.kind,
             .cls = type.cls,
             .function = type.function,
             .module = type.module,
             .names = type.names};
    if (is_nested_tuple(&type)) key.names.clear();
    if (type.is(Kind::native) || type.kind >= Kind::function) key.items = type.items;
    if (type.is(Kind::native) && type.cls->widens_rank && !key.items.empty()) key.items.pop_back();
    if (type.is(Kind::tuple) && type.cls != nullptr && type.cls->keeps_items_apart) {
        for (const Type* item : type.items) key.names.push_back(std::to_string(item->family));
    }
    if (const auto found = families_.find(&key); found != families_.end()) return found->second;
    const auto family = static_cast<std::int64_t>(families_.size());
    families_.emplace(&types_.emplace_back(std::move(key)), family);
    return family;
}

const Type* TypeTable::with_literal(const Type* type, ir::Literal literal) {
    Type copy = *type;
    copy.literal = std::move(literal);
    return intern(std::move(copy));
}

const Type* TypeTable::canonical(const Type* type) {
    if (!type->has_cells) return type;
    if (type->canonical_epoch != epoch()) {
        const bool has_moved = (type->object != nullptr && type->object->merged_into != nullptr) ||
                               std::ranges::any_of(type->cells, &Cell::merged_into) ||
                               std::ranges::any_of(type->items, [&](auto* item) { return canonical(item) != item; });
        type->canonical = has_moved ? intern(*type) : type;
        type->canonical_epoch = epoch();
    }
    return type->canonical;
}

const Type* TypeTable::widen(const Type* type) {
    if (type->widened == nullptr) {
        Type copy = *type;
        copy.literal = {};
        if (type->is(Kind::tuple) || type->is(Kind::alternatives)) {
            for (const Type*& item : copy.items) item = widen(item);
        }
        copy.is_vacant = false;
        type->widened = intern(std::move(copy));
    }
    return canonical(type->widened);
}

}  // namespace dy2cpp::types
