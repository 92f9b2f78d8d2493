// Finds or makes the specialisation for a call, and reruns the stale ones.
//
//     def depth(items):                 depth(list#1) slices, making list#2, and calls depth(list#2).
//         return 1 + depth(items[1:])   #2 was made inside the recursion, so it merges with #1 and the call is reused.
#include <algorithm>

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
    return std::ranges::equal(old->cells, fresh->cells,
                              [&](Cell* a, Cell* b) { return same_or_made_under(a, b, ancestor); }) &&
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
      exception_registry(types.make_cell()),
      unseen_writes_registry(types.make_cell()) {}

Specialisation* Engine::find_specialisation(Function& function, const TypeList& arguments, const Site* call_site) {
    auto found = function.index.find({arguments, call_site});
    if (found == function.index.end() && function.index_epoch != types.epoch()) {
        function.index_epoch = types.epoch();
        for (Specialisation* known : function.specialisations) {
            bool moved = false;
            for (const Type*& argument : known->arguments) {
                moved = moved || types.canonical(argument) != argument;
                argument = types.canonical(argument);
            }
            if (moved) function.index.emplace(std::pair(known->arguments, known->call_site), known);
        }
        found = function.index.find({arguments, call_site});
    }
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
        result->parent = types.current_reader;
        result->function = &function;
        result->arguments = arguments;
        result->call_site = owner_site;
        result->first_call_site = call_site;
        result->result = types.make_cell();
        result->code = &program->storage.functions.emplace_back();
        specialisation_of_code.emplace(result->code, result);
        function.specialisations.push_back(result);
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
    const ir::Type*& result = handles_[type];
    if (result == nullptr) {
        result = &program->storage.types.emplace_back();
        type_of_handle.emplace(result, type);
    }
    return result;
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
