// An attribute that lookup does not find. It is an AttributeError only if Python lacks it too, and is otherwise
// refused, so that no handler and no `hasattr` takes another path than in Python. dylib/_attributes.py says what Python
// has.
//
//     values.sise        AttributeError: 'numpy.ndarray' object has no attribute 'sise'
//     values.ctypes      'ndarray.ctypes' is not supported
#include "types/rules.hpp"

namespace dy2cpp::types {
namespace {

/// Attributes that CPython supplies and we do not keep, so that their absence here says nothing.
bool is_introspective(const std::string& name) {
    static const std::set<std::string> names{
        "__annotations__", "__array__",      "__array_interface__",  "__closure__",
        "__code__",        "__context__",    "__dataclass_fields__", "__defaults__",
        "__dict__",        "__doc__",        "__members__",          "__module__",
        "__qualname__",    "__subclasses__", "__traceback__",        "__wrapped__"};
    return names.contains(name);
}

bool has_word(const std::string& words, const std::string& word) {
    return (' ' + words + ' ').find(' ' + word + ' ') != std::string::npos;
}

/// The names that instances of a library class have in Python, beyond those of `object`. Null if it is not on record.
const std::string* recorded_names(Typer& t, const Class& cls) {
    if (!cls.is_library) return nullptr;
    const ast::Stmt* table = t.engine.library_module("_attributes")->definitions.at("ATTRIBUTES")[0];
    for (const auto& [classes, names] : ast::as<ast::Dict>(assigned_value(table))->entries) {
        if (has_word(ast::as<ast::Constant>(classes)->text, cls.full_name)) return &ast::as<ast::Constant>(names)->text;
    }
    return nullptr;
}

bool has_in_python(Typer& t, const Class& cls, const std::string& name) {
    return std::ranges::any_of(cls.mro, [&](const Class* base) {
        const std::string* names = recorded_names(t, *base);
        return names != nullptr && has_word(*names, name);
    });
}

bool has_in_python(Typer& t, const Type* type, const std::string& name) {
    if (t.module().is_library) return false;
    if (type->is(Kind::tuple) && type->cls == t.engine.machinery_class("super"))
        return has_in_python(t, type->items[1], name);
    return has_in_python(t, *class_of(t, type), name) ||
           (type->is(Kind::class_value) && has_in_python(t, *type->cls, name));
}

}  // namespace

std::optional<bool> recorded_presence(Typer& t, const Type* type, const std::string& name) {
    if (!type->is(Kind::native) || recorded_names(t, *type->cls) == nullptr) return std::nullopt;
    return has_in_python(t, type, name);
}

bool is_left_out(Typer& t, const Type* type, const std::string& name) {
    if (has_in_python(t, type, name)) return true;
    if (!t.module().is_library && is_introspective(name))
        t.refuse("testing for '" + name + "' is not supported", "test the class with isinstance");
    return false;
}

void fail_missing_attribute(Typer& t, Value object, const std::string& name) {
    const bool is_class = object.type->is(Kind::class_value);
    Class& cls = is_class ? *object.type->cls : *class_of(t, object.type);
    const std::string message =
        (is_class ? "type object '" + cls.name + "'" : "'" + class_name(object.type) + "' object") +
        " has no attribute '" + name + "'";
    std::vector<std::string> known = object.type->is(Kind::tuple) ? object.type->names : std::vector<std::string>{};
    for (const Class* base : cls.mro) {
        // Some method that has not run, so far, assigns it.
        if (!is_class && std::ranges::count(base->assigned, name) > 0) t.raise("AttributeError", message);
        std::ranges::copy(base->assigned, std::back_inserter(known));
        std::ranges::copy(names_in(*base), std::back_inserter(known));
    }
    if (has_in_python(t, object.type, name)) t.refuse("'" + cls.name + "." + name + "' is not supported");
    const std::string help = suggestion(name, known);
    // Python may well have it; only the user's classes, the core types and those on record are known whole.
    const bool is_partial = cls.is_library && !cls.module->name.starts_with("builtins") && !t.module().is_library &&
                            recorded_names(t, cls) == nullptr;
    const std::string doubt = "'" + cls.name + "." + name + "' does not exist, or is not supported";
    // Layers meet in unions all the time, where `layers[0].weight` must be an error only for those that get there.
    if (is_partial && user_hook(t, object.type, "__added__") != nullptr) t.fail("AttributeError", doubt, help);
    if (is_introspective(name) || is_partial) t.refuse(doubt, help);
    t.fail("AttributeError", message, help);
}

}  // namespace dy2cpp::types
