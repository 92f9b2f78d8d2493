#include "types/entities.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "syntax/walk.hpp"
#include "types/engine.hpp"

namespace dy2cpp::types {
namespace {

/// C3 linearisation: repeatedly take the first head that is in no tail.
std::optional<std::vector<Class*>> linearise(Class& cls) {
    std::vector<std::vector<Class*>> pending;
    for (const Class* base : cls.bases) pending.push_back(base->mro);
    pending.push_back(cls.bases);
    std::vector<Class*> order{&cls};
    while (true) {
        std::erase_if(pending, [](const auto& list) { return list.empty(); });
        if (pending.empty()) return order;
        const auto next = std::ranges::find_if(pending, [&](const auto& candidate) {
            return std::ranges::none_of(pending, [&](const auto& list) {
                return std::find(list.begin() + 1, list.end(), candidate[0]) != list.end();
            });
        });
        if (next == pending.end()) return std::nullopt;
        order.push_back(next->front());
        for (auto& list : pending) std::erase(list, order.back());
    }
}

void note_assigned_attributes(Class& cls) {
    for (const ast::Stmt* statement : cls.node->body) {
        const auto* method = ast::as<ast::FunctionDef>(statement);
        if (method == nullptr || method->parameters.empty()) continue;
        const std::function<void(const ast::Expr*)> note = [&](const ast::Expr* target) {
            if (const auto* several = ast::as<ast::Tuple>(target)) std::ranges::for_each(several->items, note);
            const auto* attribute = ast::as<ast::Attribute>(target);
            const auto* self = attribute != nullptr ? ast::as<ast::Name>(attribute->object) : nullptr;
            if (self != nullptr && self->symbol == method->parameters[0].name->symbol)
                cls.assigned.push_back(attribute->name);
        };
        ast::walk(*method, [&](const ast::Node& node) {
            if (const auto* assign = ast::as<ast::Assign>(&node)) std::ranges::for_each(assign->targets, note);
            if (const auto* assign = ast::as<ast::AnnotatedAssign>(&node)) note(assign->target);
            return true;
        });
    }
}

/// A C++ exception has one line of bases. With several, it must be the line that goes deepest into the runtime's.
bool is_below_runtime_base(const Class& candidate, const ir::ExceptionClass* chosen) {
    if (candidate.exception == nullptr || !candidate.exception->is_builtin) return false;
    while (!chosen->is_builtin) chosen = chosen->base;
    const auto is_chosen = [&](const Class* base) { return base != &candidate && base->exception == chosen; };
    return std::ranges::any_of(candidate.mro, is_chosen);
}

}  // namespace

void internal_error(const std::string& message, SourceRange range) {
    if (range.file == nullptr) throw std::logic_error(message);
    throw std::logic_error(range.file->path() + ":" + std::to_string(range.line()) + ": " + message);
}

bool Class::derives_from(const Class* other) const { return std::ranges::find(mro, other) != mro.end(); }

bool Function::is_generator() const {
    return ast::as<ast::Comprehension>(node) != nullptr || (scope != nullptr && scope->is_generator);
}

SourceRange Function::range() const {
    if (const auto* definition = ast::as<ast::FunctionDef>(node)) return definition->name->range;
    if (node != nullptr) return node->range;
    return {module->tree != nullptr ? module->tree->source.get() : nullptr, 0, 0};
}

Site* Site::child(const void* key, std::int64_t number) {
    std::unique_ptr<Site>& site = children[{key, number}];
    if (site == nullptr) site = std::make_unique<Site>();
    return site.get();
}

bool link_class(Engine& engine, Class& cls) {
    if (cls.bases.empty() && !(cls.is_library && cls.name == "object")) {
        cls.bases.push_back(engine.builtin_class("object"));
    }
    auto order = linearise(cls);
    if (!order) return false;
    cls.mro = std::move(*order);
    for (Class* base : cls.bases) base->has_subclasses = true;
    if (cls.node != nullptr) note_assigned_attributes(cls);

    const ir::ExceptionClass* exception_base = nullptr;
    for (Class* base : cls.mro) {
        if (base == &cls) continue;
        if (exception_base == nullptr || is_below_runtime_base(*base, exception_base)) exception_base = base->exception;
        if (cls.form == Class::Form::plain && cls.native_base == nullptr && base->form == Class::Form::native) {
            cls.native_base = base;
        }
        cls.checks_abstract_methods = cls.checks_abstract_methods || base->checks_abstract_methods;
    }
    if (exception_base != nullptr || (cls.is_library && cls.name == "BaseException")) {
        // A library module with a header of its own names exceptions that its part of the runtime throws.
        const bool is_builtin =
            cls.is_library && (cls.module->name.starts_with("builtins") || !cls.module->header.empty());
        ir::ExceptionClass exception{cls.name, exception_base, is_builtin};
        if (cls.node != nullptr) {
            exception.range = cls.node->range;
            exception.docstring = ast::docstring(cls.node->body).value_or("");
        }
        cls.exception = &engine.program->storage.exception_classes.emplace_back(std::move(exception));
        if (!is_builtin) engine.program->exception_classes.push_back(cls.exception);
    }
    return true;
}

}  // namespace dy2cpp::types
