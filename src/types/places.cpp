#include "types/places.hpp"

namespace dy2cpp::types {
namespace {

NameSet only(const std::string& name) { return NameSet().set(std::hash<std::string>()(name) % NameSet().size()); }

std::optional<NarrowedPlace> path_to(Typer& t, const ast::Expr& expression) {
    if (const auto* attribute = ast::as<ast::Attribute>(&expression)) {
        std::optional<NarrowedPlace> place = path_to(t, *attribute->object);
        if (!place) return std::nullopt;
        place->path += "." + attribute->name;
        place->names |= only(attribute->name);
        return place;
    }
    const auto* name = ast::as<ast::Name>(&expression);
    if (name == nullptr || name->symbol->scope->form == ast::Scope::Form::type_parameters) return std::nullopt;
    if (is_global(t, *name->symbol)) return NarrowedPlace{.path = name->id, .names = only(name->id)};
    const Local& local = local_for(t, *name->symbol);
    if (local.is_boxed || t.environment.find(&local) == nullptr) return std::nullopt;
    return NarrowedPlace{.root = &local, .path = "", .names = {}};
}

/// Nothing for a local variable, whose binding has its type.
std::optional<NarrowedPlace> place_for(Typer& t, const ast::Expr& expression) {
    std::optional<NarrowedPlace> place = t.module().is_library ? std::nullopt : path_to(t, expression);
    return place && !place->path.empty() ? place : std::nullopt;
}

auto same_path(const NarrowedPlace& place) {
    return [&](const NarrowedPlace& other) { return other.root == place.root && other.path == place.path; };
}

}  // namespace

Value read_place(Typer& t, const ast::Expr& expression, const Action& read) {
    const std::size_t calls = t.call_count;
    const Value value = read();
    if (!value.type->is(Kind::alternatives) || t.environment.places.empty() || t.call_count != calls) return value;
    const std::optional<NarrowedPlace> place = place_for(t, expression);
    if (!place) return value;
    const auto known = std::ranges::find_if(t.environment.places, same_path(*place));
    if (known == t.environment.places.end()) return value;
    t.types.read(t.engine.unseen_writes_registry);
    if ((known->names & t.engine.unseen_writes).any()) return value;

    TypeList members = value.type->items;
    std::erase_if(members,
                  [&](const Type* type) { return !std::ranges::binary_search(known->families, type->family); });
    return members.empty() ? value : t.convert(value, t.types.join_all(members));
}

void write_place(Typer& t, const ast::Expr& expression, Value value, const std::function<void()>& write) {
    const std::size_t calls = t.call_count;
    write();
    if (t.call_count != calls) return;
    if (const auto* attribute = ast::as<ast::Attribute>(&expression)) {
        // `node.next.next = x` may change what `node.next` is.
        const std::optional<NarrowedPlace> holder = path_to(t, *attribute->object);
        if (!holder || (holder->names & only(attribute->name)).any()) return;
    }
    // Code after `self.table = None` is typed for what the field may become, as it would be in another method.
    if (!value.type->is(Kind::none)) narrow_place(t, t.environment, expression, value.type);
}

void narrow_place(Typer& t, Environment& environment, const ast::Expr& expression, const Type* type) {
    constexpr std::size_t max_places = 32;
    std::optional<NarrowedPlace> place = place_for(t, expression);
    if (!place) return;
    for (const Type* member : members_of(type)) place->families.push_back(member->family);
    std::ranges::sort(place->families);
    std::erase_if(environment.places, same_path(*place));
    if (environment.places.size() == max_places) environment.places.erase(environment.places.begin());
    environment.places.push_back(std::move(*place));
}

bool is_narrowed(Typer& t, const ast::Expr& expression) {
    const std::optional<NarrowedPlace> place = place_for(t, expression);
    return place && std::ranges::any_of(t.environment.places, same_path(*place));
}

std::vector<NarrowedPlace> common_places(const std::vector<const Environment*>& environments) {
    std::vector<NarrowedPlace> common;
    for (NarrowedPlace place : environments[0]->places) {
        const auto widen_by = [&](const Environment* environment) {
            const auto known = std::ranges::find_if(environment->places, same_path(place));
            if (known == environment->places.end()) return false;
            std::vector<std::int64_t> both;
            std::ranges::set_union(place.families, known->families, std::back_inserter(both));
            place.families = std::move(both);
            return true;
        };
        if (std::ranges::all_of(environments, widen_by)) common.push_back(std::move(place));
    }
    return common;
}

void note_write(Typer& t, const std::string& name) { note_writes(t, only(name)); }

void note_writes(Typer& t, const NameSet& names) {
    ++t.types.accesses;
    std::erase_if(t.environment.places, [&](const NarrowedPlace& place) { return (place.names & names).any(); });
    t.specialisation.writes |= names;
}

void note_unseen_writes(Engine& engine, const NameSet& names) {
    if ((names & ~engine.unseen_writes).none()) return;
    engine.unseen_writes |= names;
    engine.types.notify(engine.unseen_writes_registry);
}

void forget_places_under(Typer& t, const Local& root) {
    std::erase_if(t.environment.places, [&](const NarrowedPlace& place) { return place.root == &root; });
}

}  // namespace dy2cpp::types
