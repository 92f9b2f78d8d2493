// Attribute lookup, in Python's order: data descriptors of the class, fields, other class attributes, `__getattr__`.
#include "types/rules.hpp"

namespace dy2cpp::types {
namespace {

/// Reading an attribute and `hasattr` take the same steps. The second only stops short of the value.
struct Query {
    const std::string& name;
    bool is_test = false;

    template <class Read>
    Value found(Typer& t, const Read& read) const {
        return is_test ? t.boolean(true) : read();
    }
    Value missing(Typer& t, Value object) const {
        if (!is_test) fail_missing_attribute(t, object, name);
        return t.boolean(is_left_out(t, object.type, name));
    }
};

Value class_value(Typer& t, Class* cls) { return {t.types.class_value(cls)}; }

const Slot* own_slot(Typer& t, Class& cls, const std::string& name) {
    if (cls.is_library && cls.node != nullptr) return t.engine.library_slot(cls, name);
    const Slot& slot = t.engine.slot(cls, name);
    return t.types.read(slot.cell)->is(Kind::never) ? nullptr : &slot;
}

bool is_record_of(const Type* type, const Class* cls) { return type->is(Kind::tuple) && type->cls == cls; }

/// The first of the class's attributes of that name that is bound, or `missing`.
Value class_attribute(Typer& t, Class& cls, const Query& query, const Class* after,
                      const std::function<Value(Value)>& bind, const Action& missing) {
    const auto [owner, slot] = find_in_class(t, cls, query.name, after);
    if (slot == nullptr) return missing();
    const Slot& attribute = *slot;
    const Class* const holder = owner;
    const auto found = [&] { return query.found(t, [&] { return bind(load_slot(t, attribute)); }); };
    if (attribute.is_always_bound) return found();
    const std::size_t first_finding = t.findings.size();
    const Value result = choose(t, is_bound(t, global_place(t, attribute)), found,
                                [&] { return class_attribute(t, cls, query, holder, bind, missing); });
    tolerate(t, first_finding);
    return result;
}

std::optional<Value> class_special(Typer& t, Class& cls, const std::string& name) {
    if (name == "__name__") return t.text(cls.name);
    if (name == "__qualname__")
        return t.text(cls.is_library ? cls.name : cls.full_name.substr(cls.module_name.size() + 1));
    if (name == "__module__") return t.text(cls.module_name);
    if (name == "__doc__" && !cls.is_library && cls.node != nullptr) {
        const auto text = ast::docstring(cls.node->body);
        return text ? t.text(*text) : t.none();
    }
    if (name != "__mro__" && name != "__bases__") return std::nullopt;
    std::vector<Value> classes;
    for (Class* listed : name == "__mro__" ? cls.mro : cls.bases) classes.push_back(class_value(t, listed));
    return t.make_tuple(classes);
}

/// What `object` does for `__new__`, `__setattr__` and `__delattr__`, which the library leaves to us.
std::optional<Value> object_intrinsic(Typer& t, const std::string& name) {
    if (name != "__new__" && name != "__setattr__" && name != "__delattr__") return std::nullopt;
    return Value{t.types.intern({.kind = Kind::intrinsic, .names = {"object." + name}})};
}

Value attribute_of_class(Typer& t, Value value, const Query& query) {
    const std::string& name = query.name;
    Class& cls = value.type->is(Kind::class_value) ? *value.type->cls : *class_of(t, value.type->items[0]);
    if (const auto special = class_special(t, cls, name)) return query.found(t, [&] { return *special; });
    return class_attribute(
        t, cls, query, nullptr,
        [&](Value attribute) { return bind_descriptor(t, attribute, {}, class_value(t, &cls)); },
        [&] {
            if (const auto intrinsic = object_intrinsic(t, name)) return query.found(t, [&] { return *intrinsic; });
            const Slot* special = find_special(t, value.type, name);
            if (special == nullptr) return query.missing(t, value);
            return query.found(t, [&] {
                const Value bound = bind_descriptor(t, load_slot(t, *special), value, value);
                return name == "__members__" ? call(t, bound, {}) : bound;
            });
        });
}

Value attribute_of_super(Typer& t, Value proxy, const Query& query) {
    const std::string& name = query.name;
    return dispatch(t, t.item(proxy, 1), [&](Value member) {
        const bool is_class = member.type->is(Kind::class_value);
        Class* cls = is_class ? member.type->cls : class_of(t, member.type);
        return class_attribute(
            t, *cls, query, proxy.type->items[0]->cls,
            [&](Value attribute) {
                const bool takes_class = is_class && name != "__new__" && is_function(attribute.type) &&
                                         attribute.type->function->is_library();
                if (takes_class) return bound_method(t, attribute, member);
                return bind_descriptor(t, attribute, is_class ? Value{} : member, class_value(t, cls));
            },
            [&] {
                const auto intrinsic = object_intrinsic(t, name);
                if (!intrinsic) return query.missing(t, t.make_tuple({t.item(proxy, 0), member}, proxy.type->cls));
                return query.found(
                    t, [&] { return name == "__new__" ? *intrinsic : bound_method(t, *intrinsic, member); });
            });
    });
}

bool has_member_attribute(Typer& t, const Type* type, const std::string& name) {
    return type->is(Kind::enumeration) && !type->cls->entries.empty() &&
           find_in_class(t, *type->cls, member_slot(type->cls->entries[0].member, name)).second != nullptr;
}

Value member_attribute(Typer& t, Value member, const std::string& name, std::size_t first) {
    Class& cls = *member.type->cls;
    const Type* candidate = cls.entries[first].member;
    const Action load = [&] { return load_slot(t, t.engine.slot(cls, member_slot(candidate, name))); };
    if (first + 1 == cls.entries.size()) return load();
    return choose(t, identical(t, member, {candidate}), load,
                  [&] { return member_attribute(t, member, name, first + 1); });
}

/// Whether an instance of a library class was given the attribute under a name that was computed at run time.
Value has_added(Typer& t, Value object, const std::string& name) {
    if (t.module().is_library || user_hook(t, object.type, "__has_added__") == nullptr) return t.boolean(false);
    return call_method(t, object, "__has_added__", {t.text(name)});
}

/// The last resorts, once neither the instance nor its class has the name.
Value fall_back(Typer& t, Value object, const Query& query) {
    if (!query.is_test && find_special(t, object.type, "__getattr__") != nullptr)
        return call_method(t, object, "__getattr__", {t.text(query.name)});
    const Value is_added = has_added(t, object, query.name);
    const bool is_never_added = is_added.type == t.boolean(false).type;
    if (is_never_added || (query.is_test && is_left_out(t, object.type, query.name))) return query.missing(t, object);
    return query.is_test ? is_added : call_method(t, object, "__added__", {t.text(query.name)});
}

Value attribute_of_instance(Typer& t, Value object, const Query& query) {
    const std::string& name = query.name;
    const Type* type = object.type;
    Class& cls = *class_of(t, type);
    if (name == "__class__") return query.found(t, [&] { return call_intrinsic(t, "type", {{object}}); });
    const auto item = std::ranges::find(type->names, name);
    if (item != type->names.end() && type->is(Kind::tuple) && &cls != t.engine.machinery_class("Keywords")) {
        return query.found(t, [&] { return t.item(object, static_cast<std::size_t>(item - type->names.begin())); });
    }
    if (has_member_attribute(t, type, name))
        return query.found(t, [&] { return member_attribute(t, object, name, 0); });
    if (is_function(type)) {
        if (const auto attribute = function_attribute(t, object, name))
            return query.found(t, [&] { return *attribute; });
    }
    const auto bind = [&](Value attribute) {
        if (is_record_of(attribute.type, t.engine.builtin_class("property")) && cls.exception == nullptr &&
            user_hook(t, type, "__getattr__") != nullptr && !find_in_class(t, cls, name).first->is_library) {
            return call_lowering(t, "property_or_hook", {t.item(attribute, 0), object, t.text(name)});
        }
        return bind_descriptor(t, attribute, object, class_value(t, &cls));
    };
    const auto from_class = [&] {
        return class_attribute(t, cls, query, nullptr, bind, [&] { return fall_back(t, object, query); });
    };
    if (!type->is(Kind::object) || field_type(t, object, name)->is(Kind::never)) return from_class();
    const auto from_field = [&] { return query.found(t, [&] { return load_field(t, object, name); }); };
    if (!query.is_test) {
        if (const auto descriptor = data_descriptor(t, cls, name, "__set__")) return bind(*descriptor);
        const bool has_fallback = find_in_class(t, cls, name).second != nullptr ||
                                  (user_hook(t, type, "__getattr__") != nullptr && cls.exception == nullptr);
        if (!has_fallback || is_set_by_generated_init(t, cls, name)) return from_field();
    }
    return choose(t, is_bound(t, field_place(t, object, name)), from_field, from_class);
}

Value attribute_of_module(Typer& t, Module& module, const Query& query) {
    if (!query.is_test) return module_attribute(t, module, query.name);
    // What a module of the library lacks is refused, since Python may have it.
    if (query.name == "__name__" || module.is_library) {
        module_attribute(t, module, query.name);
        return t.boolean(true);
    }
    const Slot* slot = module_slot(t, module, query.name);
    return slot == nullptr || slot->is_always_bound ? t.boolean(slot != nullptr) : is_bound(t, global_place(t, *slot));
}

Value look_up(Typer& t, Value member, const Query& query) {
    const Type* type = member.type;
    if (type->is(Kind::module)) return attribute_of_module(t, *type->module, query);
    // `type` is an intrinsic rather than a class, but it is named like one.
    if (type->is(Kind::intrinsic) && type->names[0] == "type") {
        if (const auto special = class_special(t, *t.engine.machinery_class("Metaclass"), query.name))
            return query.found(t, [&] { return *special; });
    }
    if (type->is(Kind::class_value) || type->is(Kind::type_value)) return attribute_of_class(t, member, query);
    if (is_record_of(type, t.engine.machinery_class("super"))) return attribute_of_super(t, member, query);
    return attribute_of_instance(t, member, query);
}

}  // namespace

std::optional<Value> data_descriptor(Typer& t, Class& cls, const std::string& name, const char* method) {
    const Slot* slot = find_in_class(t, cls, name).second;
    const Type* type = slot != nullptr ? t.types.read(slot->cell) : nullptr;
    if (type == nullptr || type->cls == nullptr || type->kind >= Kind::function ||
        find_special(t, type, method) == nullptr)
        return std::nullopt;
    return load_slot(t, *slot);
}

const Slot* user_hook(Typer& t, const Type* type, const char* name) {
    return type->is(Kind::object) && type->cls != nullptr ? find_in_class(t, *type->cls, name).second : nullptr;
}

std::string member_slot(const Type* member, const std::string& name) {
    return name + "_of_" + std::ranges::find(member->cls->entries, member, &EnumEntry::member)->name;
}

Class* class_of(Typer& t, const Type* type) {
    if (is_function(type) || type->is(Kind::intrinsic)) return t.engine.machinery_class("function");
    switch (type->kind) {
        case Kind::none: return t.engine.builtin_class("NoneType");
        case Kind::class_value:
        case Kind::type_value: return t.engine.machinery_class("Metaclass");
        case Kind::tuple:
        case Kind::var_tuple: return type->cls != nullptr ? type->cls : t.engine.builtin_class("tuple");
        case Kind::marker: return t.engine.machinery_class(type->is_marker("Ellipsis") ? "ellipsis" : "Marker");
        default: return type->cls != nullptr ? type->cls : t.engine.builtin_class("object");
    }
}

bool is_fixed_tuple(Typer& t, const Type* type) {
    return type->is(Kind::tuple) && (type->cls == nullptr || type->cls->derives_from(t.engine.builtin_class("tuple")));
}

std::pair<Class*, const Slot*> find_in_class(Typer& t, Class& cls, const std::string& name, const Class* after) {
    auto candidate = after != nullptr ? std::ranges::find(cls.mro, after) : cls.mro.begin();
    if (after != nullptr && candidate != cls.mro.end()) ++candidate;
    for (; candidate != cls.mro.end(); ++candidate) {
        if (const Slot* slot = own_slot(t, **candidate, name)) return {*candidate, slot};
    }
    return {nullptr, nullptr};
}

const Slot* find_special(Typer& t, const Type* type, const std::string& name) {
    if (type->is(Kind::class_value) && name.starts_with("__")) {
        if (const Slot* slot = find_in_class(t, *type->cls, "__class_" + name.substr(2)).second) return slot;
    }
    return find_in_class(t, *class_of(t, type), name).second;
}

bool is_plain_method(Typer& t, const Type* type, const std::string& name) {
    if (type->kind >= Kind::function || (type->is(Kind::object) && !field_type(t, {type}, name)->is(Kind::never)))
        return false;
    const Slot* slot = find_special(t, type, name);
    return slot != nullptr && t.types.read(slot->cell)->is(Kind::function);
}

Value bound_method(Typer& t, Value function, Value self) {
    Class* method = t.engine.machinery_class("method");
    return t.make_tuple({function, self}, method, method->annotated);
}

Value bind_descriptor(Typer& t, Value attribute, Value instance, Value cls) {
    return dispatch(t, attribute, [&](Value member) {
        const Type* type = member.type;
        if (is_function(type)) {
            return instance.type == nullptr ? member : bound_method(t, member, instance);
        }
        if (type->cls == nullptr || type->is(Kind::native) || type->kind >= Kind::function) return member;
        if (is_record_of(type, t.engine.builtin_class("staticmethod"))) return t.item(member, 0);
        if (is_record_of(type, t.engine.builtin_class("classmethod"))) {
            return bound_method(t, t.item(member, 0),
                                instance.type != nullptr && instance.type->is(Kind::class_value) ? instance : cls);
        }
        if (type->cls->full_name == "functools.cached_property" && instance.type != nullptr) {
            const Value computed = call(t, t.item(member, 0), {{instance}});
            store_field(t, instance, constant_text(t, get_attribute(t, t.item(member, 0), "__name__"), "its name"),
                        computed);
            return computed;
        }
        if (is_record_of(type, t.engine.builtin_class("property"))) {
            return instance.type == nullptr ? member : call(t, t.item(member, 0), {{instance}});
        }
        if (find_special(t, type, "__get__") == nullptr) return member;
        return call_method(t, member, "__get__", {instance.type != nullptr ? instance : t.none(), cls});
    });
}

Value get_attribute(Typer& t, Value object, const std::string& name) {
    return dispatch(t, object, [&](Value member) {
        require_present(t, member);
        return look_up(t, member, {name});
    });
}

bool is_computed_attribute(Typer& t, const Type* type, const std::string& name) {
    if (type->kind >= Kind::function || type->is(Kind::alternatives)) return false;
    const auto [owner, slot] = find_in_class(t, *class_of(t, type), name);
    if (slot == nullptr) return !name.starts_with("__") && find_special(t, type, "__getattr__") != nullptr;
    const Type* attribute = t.types.read(slot->cell);
    return !owner->is_library && (is_record_of(attribute, t.engine.builtin_class("property")) ||
                                  (attribute->is(Kind::object) && find_special(t, attribute, "__get__") != nullptr));
}

Value has_attribute(Typer& t, Value object, const std::string& name) {
    return dispatch(t, object, [&](Value member) {
        const Type* type = member.type;
        if (t.module().is_library) {
            // The library asks whether an operation applies to the value itself, even if that is a class.
            if ((type->is(Kind::class_value) || type->is(Kind::type_value)) && name.starts_with("__"))
                return t.boolean(find_special(t, type, name) != nullptr);
        } else {
            if (name == "__call__") return call_intrinsic(t, "callable", {{member}});
            if (const auto is_present = recorded_presence(t, type, name)) return t.boolean(*is_present);
        }
        if (!is_computed_attribute(t, type, name)) return look_up(t, member, {name, true});
        const Override handling(t.is_lenient, true);
        return call_lowering(t, "has_computed", {member, t.text(name)});
    });
}

}  // namespace dy2cpp::types
