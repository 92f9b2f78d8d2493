// Finds or makes the specialisation for a call, and reruns the stale ones.
//
//     def depth(items):                 depth(list#1) slices, making list#2, and calls depth(list#2).
//         return 1 + depth(items[1:])   #2 was made inside the recursion, so it merges with #1 and the call is reused.
#include <algorithm>
#include <utility>

#include "types/engine.hpp"
#include "types/entry_point.hpp"
#include "types/limits.hpp"

namespace dy2cpp::types {
namespace {

/// A library function may serve unrelated values at a few levels of one call chain, as `repr` does.
constexpr int library_levels_before_reuse = 3;
constexpr int levels_before_widening = 3;
constexpr int max_recursion_levels = 48;

template <class Heap>
bool same_or_made_under(Heap* old, Heap* fresh, const Reader* ancestor) {
    fresh = fresh->find();
    return old->find() == fresh || (fresh->creator != nullptr && fresh->creator->descends_from(ancestor));
}

/// Whether the types differ only in cells that were made under `ancestor`.
bool repeats(const Type* old, const Type* fresh, const Reader* ancestor) {
    if (old == fresh) return true;
    if (old->kind != fresh->kind || old->family != fresh->family || old->literal != fresh->literal) return false;
    if (old->is(Kind::object)) return same_or_made_under(old->object, fresh->object, ancestor);
    return std::ranges::equal(
               old->cells, fresh->cells,
               [&](Cell* a, Cell* b) { return a->is_fixed ? a == b : same_or_made_under(a, b, ancestor); }) &&
           std::ranges::equal(old->items, fresh->items, [&](auto* a, auto* b) { return repeats(a, b, ancestor); });
}

bool is_made_under(const Type* type, const Reader* ancestor) {
    const auto made_under = [&](const Reader* creator) {
        return creator != nullptr && creator->descends_from(ancestor);
    };
    if (type->is(Kind::object)) return made_under(type->object->find()->creator);
    return std::ranges::any_of(type->cells, [&](Cell* cell) { return made_under(cell->find()->creator); }) ||
           std::ranges::any_of(type->items, [&](const Type* item) { return is_made_under(item, ancestor); });
}

}  // namespace

Engine::Engine(ModuleLoader& module_loader, const Options& translation_options)
    : loader(module_loader),
      options(translation_options),
      program(std::make_unique<ir::Program>()),
      nodes(program->storage),
      exception_registry(types.make_cell()),
      unseen_writes_registry(types.make_cell()),
      deleted_attributes_registry(types.make_cell()) {}

void Engine::watch_for_merges(const Type* argument, Specialisation& specialisation) {
    if (!argument->has_cells) return;
    if (argument->object != nullptr) keyed_on_[argument->object].push_back(&specialisation);
    for (const Cell* cell : argument->cells) keyed_on_[cell].push_back(&specialisation);
    for (const Type* item : argument->items) watch_for_merges(item, specialisation);
}

/// Where merges have made the arguments of several specialisations equal, the oldest serves from now on.
void Engine::update_index(Function& function) {
    for (; merges_seen_ < types.merged().size(); ++merges_seen_) {
        const auto entry = keyed_on_.extract(types.merged()[merges_seen_]);
        if (entry.empty()) continue;
        for (Specialisation* known : entry.mapped()) known->function->moved.push_back(known);
    }
    std::ranges::sort(function.moved, {}, &Specialisation::id);
    for (Specialisation* known : std::exchange(function.moved, {})) {
        for (const Type*& argument : known->arguments) {
            if (types.canonical(argument) != argument) watch_for_merges(argument = types.canonical(argument), *known);
        }
        function.index.emplace(std::pair(known->arguments, known->call_site), known);
    }
}

Specialisation* Engine::find_specialisation(Function& function, const TypeList& arguments, const Site* call_site) {
    const std::pair<TypeList, const void*> key{arguments, call_site};
    if (!function.index.contains(key)) update_index(function);
    const auto found = function.index.find(key);
    return found != function.index.end() ? found->second : nullptr;
}

Specialisation* Engine::reuse_in_recursion(Function& function, TypeList& arguments) {
    std::vector<Specialisation*> ancestors;
    for (Reader* reader = types.current_reader; reader != nullptr; reader = reader->parent) {
        auto* ancestor = static_cast<Specialisation*>(reader);
        if (ancestor->function == &function) ancestors.push_back(ancestor);
    }
    const int levels = static_cast<int>(ancestors.size());
    if (function.is_library() && levels < library_levels_before_reuse) return nullptr;
    for (Specialisation* ancestor : ancestors) {
        const auto repeated = [&](const Type* old, const Type* fresh) { return repeats(old, fresh, ancestor); };
        if (!std::ranges::equal(ancestor->arguments, arguments, repeated)) continue;
        for (std::size_t i = 0; i < arguments.size(); ++i) types.join(ancestor->arguments[i], arguments[i]);
        return ancestor;
    }
    if (!function.is_library() && levels >= levels_before_widening) {
        // A tuple that grows with each call becomes one of run-time length.
        for (std::size_t i = 1; i < arguments.size(); ++i) {
            const Type* old = ancestors[0]->arguments[i];
            if (old->family == arguments[i]->family) arguments[i] = types.join(old, arguments[i]);
        }
    }
    return nullptr;
}

Specialisation* Engine::specialise(Function& function, TypeList arguments, const Site* call_site) {
    const auto find = [&](const Site* site) {
        for (const Type*& argument : arguments) argument = types.canonical(argument);
        return find_specialisation(function, arguments, site);
    };
    ++types.accesses;
    const Site* owner_site = nullptr;
    Specialisation* result = find(nullptr);
    if (result != nullptr && function.is_library() && !function.is_generator() && call_site != nullptr &&
        result->first_call_site != call_site && !types.current_reader->descends_from(result) &&
        is_made_under(types.read(result->result), result)) {
        owner_site = call_site;
        result = find(call_site);
    }
    if (result == nullptr) result = reuse_in_recursion(function, arguments);
    if (result == nullptr) result = find(owner_site);
    if (result == nullptr) {
        int levels = 0;
        int depth = 0;
        for (Reader* reader = types.current_reader; reader != nullptr; reader = reader->parent, ++depth) {
            levels += static_cast<int>(static_cast<Specialisation*>(reader)->function == &function);
        }
        if (levels > max_recursion_levels) return nullptr;
        if (depth > limits::call_depth) {
            throw LimitExceeded{{{}, "calls nest more than " + std::to_string(limits::call_depth) + " deep here"}};
        }
        result = &specialisations.emplace_back();
        result->id = specialisations.size();
        result->parent = types.current_reader;
        result->function = &function;
        result->arguments = arguments;
        result->call_site = owner_site;
        result->first_call_site = call_site;
        result->result = types.make_cell();
        result->code = &program->storage.functions.emplace_back();
        specialisation_of_code.emplace(result->code, result);
        function.specialisations.push_back(result);
        for (const Type* argument : arguments) watch_for_merges(argument, *result);
        function.index.emplace(std::pair(std::move(arguments), owner_site), result);
    }
    settle(*result);
    return result;
}

void Engine::settle(Specialisation& specialisation) {
    if (specialisation.is_running) return;
    Reader* const caller = types.current_reader;
    specialisation.is_running = true;
    types.current_reader = &specialisation;
    while (specialisation.is_stale) {
        specialisation.is_stale = false;
        ++specialisation.runs;
        nodes.discard(specialisation.code->body);
        (specialisation.function->entry_point != nullptr ? type_entry_point : type_specialisation)(*this,
                                                                                                   specialisation);
    }
    types.current_reader = caller;
    specialisation.is_running = false;
}

void Engine::run_to_fixed_point() {
    while (!types.worklist.empty()) {
        Reader* next = types.worklist.front();
        types.worklist.pop_front();
        settle(*static_cast<Specialisation*>(next));
    }
}

const ir::Type* Engine::handle(const Type* type) {
    type = types.widen(type);
    if (type->handle == nullptr) {
        ir::Type& made = program->storage.types.emplace_back();
        made.id = std::ssize(handled_types);
        handled_types.push_back(type);
        type->handle = &made;
    }
    return type->handle;
}

const Type* Engine::handled_type(const ir::Type* handle) const {
    const auto place = static_cast<std::size_t>(handle->id);
    return place < handled_types.size() && handled_types[place]->handle == handle ? handled_types[place] : nullptr;
}

const ir::Primitive* Engine::primitive(const ir::Primitive& description) {
    std::string key = description.pattern + '\n' + description.header + '\n' + description.raises +
                      static_cast<char>(description.access) + static_cast<char>(description.fusion) +
                      std::to_string(description.plain_operands);
    for (const auto& [keyword, formula] : description.meaning) key.append("\n" + keyword).append("=" + formula);
    for (const auto& [condition, pattern] : description.shortcuts) key.append("\n" + condition).append(":" + pattern);
    const ir::Primitive*& result = primitives_[key];
    if (result == nullptr) result = &program->storage.primitives.emplace_back(description);
    return result;
}

}  // namespace dy2cpp::types
