// How types combine, and how cells grow and merge.
//
//     join(int, None)             int | None
//     join((int,), (int, str))    tuple[int | str, ...]
//     join(list[#1], list[#2])    list[#1], and cell #2 is now cell #1
//     join(Tensor[T, 2], Tensor[T, 3])    Tensor[T, -1], whose rank is known only at run time
#include <algorithm>

#include "types/engine.hpp"
#include "types/nested_tuples.hpp"
#include "types/type.hpp"

namespace dy2cpp::types {
namespace {

constexpr std::int64_t any_rank = -1;

bool widens_rank(const Type* type) { return type->is(Kind::native) && type->cls->widens_rank; }

const Type* with_any_rank(TypeTable& types, const Type* type) {
    Type result = *type;
    result.items.back() = types.with_literal(result.items.back(), any_rank);
    return types.intern(std::move(result));
}

}  // namespace

const Type* TypeTable::join(const Type* left, const Type* right) {
    left = canonical(left);
    right = canonical(right);
    if (left == right || right->is(Kind::never)) return left;
    if (left->is(Kind::never)) return right;

    TypeList members = members_of(left);
    for (const Type* member : members_of(right)) {
        const auto place = std::ranges::lower_bound(members, member->family, {}, &Type::family);
        if (place != members.end() && (*place)->family == member->family) {
            *place = join_same_family(*place, member);
        } else {
            members.insert(place, member);
        }
    }
    if (members.size() == 1) return canonical(members[0]);
    if (members[0]->is(Kind::none)) members[0] = none_;
    return intern({.kind = Kind::alternatives, .items = std::move(members)});
}

const Type* TypeTable::join_all(const TypeList& types) {
    const Type* result = never_;
    for (const Type* type : types) result = join(result, type);
    return result;
}

const Type* TypeTable::join_same_family(const Type* left, const Type* right) {
    if (left == right) return left;
    if (left->is(Kind::none)) return vacant_none_;
    if (grows_inward(*this, left, right)) return nest(*this, left, right);
    if (left->is(Kind::tuple) && right->is(Kind::tuple) && left->items.size() == right->items.size()) {
        Type result = *left;
        for (std::size_t i = 0; i < result.items.size(); ++i) result.items[i] = join(left->items[i], right->items[i]);
        return intern(std::move(result));
    }
    if (left->is(Kind::tuple) || left->is(Kind::var_tuple)) {
        const Type* item = widen(join(join_all(left->items), join_all(right->items)));
        return intern({.kind = Kind::var_tuple, .cls = left->cls, .items = {item}});
    }
    if (widens_rank(left)) return with_any_rank(*this, left);
    if (left->is(Kind::object)) unify(left->object, right->object);
    for (std::size_t i = 0; i < left->cells.size(); ++i) unify(left->cells[i], right->cells[i]);
    return widen(left);
}

bool TypeTable::fits(const Type* narrow, const Type* wide) {
    narrow = canonical(narrow);
    wide = canonical(wide);
    if (narrow == wide || narrow->is(Kind::never)) return true;
    if (narrow->is(Kind::alternatives)) {
        return std::ranges::all_of(narrow->items, [&](const Type* member) { return fits(member, wide); });
    }
    if (wide->is(Kind::alternatives)) {
        return std::ranges::any_of(wide->items, [&](const Type* member) { return fits(narrow, member); });
    }
    if (narrow->family != wide->family) return false;
    if (wide->is(Kind::var_tuple)) {
        if (is_nested_tuple(narrow) && !is_nested_tuple(wide)) return false;
        const auto is_held = [&](const Type* member) {
            return fits(member, is_nested_tuple(wide) && member->family == wide->family ? wide : wide->items[0]);
        };
        return std::ranges::all_of(narrow->items,
                                   [&](const Type* item) { return std::ranges::all_of(members_of(item), is_held); });
    }
    if (wide->is(Kind::tuple)) {
        return narrow->is(Kind::tuple) &&
               std::ranges::equal(narrow->items, wide->items, [&](auto* a, auto* b) { return fits(a, b); });
    }
    if (widens_rank(wide)) return with_any_rank(*this, narrow) == wide;
    return wide->is(Kind::none) || widen(narrow) == wide;
}

Cell* TypeTable::make_cell() {
    Cell& cell = cells_.emplace_back();
    cell.id = cells_.size();
    cell.creator = current_reader;
    cell.type = never_;
    return &cell;
}

Cell* TypeTable::fixed_cell(const Type* type) {
    Cell*& cell = fixed_cells_[type];
    if (cell == nullptr) {
        cell = make_cell();
        cell->creator = nullptr;
        cell->type = type;
        cell->is_fixed = true;
    }
    return cell;
}

Object* TypeTable::make_object() {
    Object& object = objects_.emplace_back();
    object.id = objects_.size();
    object.creator = current_reader;
    object.shape = make_cell();
    return &object;
}

Cell* TypeTable::field(Object* object, const std::string& name) {
    Cell*& cell = object->find()->fields[name];
    if (cell == nullptr) cell = make_cell();
    return cell->find();
}

const Type* TypeTable::read(Cell* cell) {
    if (cell->is_fixed) return canonical(cell->type);
    ++accesses;
    cell = cell->find();
    if (current_reader != nullptr && (cell->readers.empty() || cell->readers.back() != current_reader)) {
        cell->readers.push_back(current_reader);
    }
    return canonical(cell->type);
}

void TypeTable::store(Cell* cell, const Type* type) {
    ++accesses;
    if (type->is(Kind::none)) type = vacant_none_;
    // Joining may merge this very cell, so look again until nothing moves.
    while (!fits(type, cell->find()->type)) {
        const Type* before = cell->find()->type;
        const Type* joined = join(before, type);
        if (cell->find()->type == before) replace(cell, joined);
    }
}

void TypeTable::replace(Cell* cell, const Type* type) {
    if (cell->is_fixed) internal_error("a container that is only inspected has grown");
    ++accesses;
    cell = cell->find();
    const bool changed = canonical(cell->type) != canonical(type);
    cell->type = type;
    if (changed) notify(cell);
}

void TypeTable::unify(Cell* left, Cell* right) {
    left = left->find();
    right = right->find();
    if (left == right) return;
    if (left->is_fixed || right->is_fixed) internal_error("a container that is only inspected has merged");
    // The older cell survives, so that the keys of specialisations settle.
    if (right->id < left->id) std::swap(left, right);
    right->merged_into = left;
    merged_.push_back(right);
    notify(left);
    notify(right);
    store(left, right->type);
}

void TypeTable::unify(Object* left, Object* right) {
    left = left->find();
    right = right->find();
    if (left == right) return;
    if (right->id < left->id) std::swap(left, right);
    right->merged_into = left;
    merged_.push_back(right);
    if (left->hash == nullptr) {
        left->hash = right->hash;
        left->equals = right->equals;
    }
    unify(left->shape, right->shape);
    for (const auto& [name, cell] : right->fields) unify(field(left, name), cell);
}

void TypeTable::notify(Cell* cell) {
    for (Reader* reader : cell->readers) invalidate(reader);
    cell->readers.clear();
}

void TypeTable::invalidate(Reader* reader) {
    if (reader->is_stale) return;
    reader->is_stale = true;
    worklist.push_back(reader);
}

}  // namespace dy2cpp::types
