#include "symbolic/shapes/datum_map.hpp"

namespace dy2cpp::symbolic::shapes {

Datum DatumMap::get(std::uint64_t key) const {
    const Link* link = find(key, 0);
    return link != nullptr ? std::static_pointer_cast<const Content>(*link) : nullptr;
}

void DatumMap::set(std::uint64_t key, Datum datum) {
    if (!datum) return erase(key);
    own(key, 0) = std::move(datum);
}

void DatumMap::erase(std::uint64_t key, int low_bits) {
    if (find(key, low_bits) != nullptr) own(key, low_bits) = nullptr;
}

bool DatumMap::intersect(const DatumMap& other, const Combine& combine) {
    Link root = intersection(root_, other.root_, key_bits_, combine);
    root_.swap(root);
    return root != root_;
}

const DatumMap::Link* DatumMap::find(std::uint64_t key, int low_bits) const {
    const Link* link = &root_;
    for (int shift = key_bits_ - digit_bits; shift >= low_bits && *link; shift -= digit_bits)
        link = &(*static_cast<const Branch*>(link->get()))[(key >> shift) % std::tuple_size_v<Branch>];
    return *link ? link : nullptr;
}

DatumMap::Link& DatumMap::own(std::uint64_t key, int low_bits) {
    Link* link = &root_;
    for (int shift = key_bits_ - digit_bits; shift >= low_bits; shift -= digit_bits) {
        if (!*link) *link = std::make_shared<Branch>();
        if (link->use_count() > 1) *link = std::make_shared<Branch>(*static_cast<const Branch*>(link->get()));
        // Branches are made mutable, and no other map refers to this one.
        auto& branch = *const_cast<Branch*>(static_cast<const Branch*>(link->get()));
        link = &branch[(key >> shift) % branch.size()];
    }
    return *link;
}

DatumMap::Link DatumMap::intersection(const Link& first, const Link& second, int bits, const Combine& combine) {
    if (!first || first == second) return first;
    if (bits == 0)
        return combine(std::static_pointer_cast<const Content>(first), std::static_pointer_cast<const Content>(second));
    const auto& before = *static_cast<const Branch*>(first.get());
    const auto* other = static_cast<const Branch*>(second.get());
    std::shared_ptr<Branch> after;
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (!before[i] || (other != nullptr && before[i] == (*other)[i])) continue;
        Link child = intersection(before[i], other != nullptr ? (*other)[i] : Link(), bits - digit_bits, combine);
        if (child == before[i]) continue;
        if (!after) after = std::make_shared<Branch>(before);
        (*after)[i] = std::move(child);
    }
    return after ? after : first;
}

}  // namespace dy2cpp::symbolic::shapes
