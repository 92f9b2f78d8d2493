// Assignment and deletion of attributes.
#include "types/places.hpp"

namespace dy2cpp::types {
namespace {

void set_on_class(Typer& t, Class& cls, const std::string& name, Value value) {
    const Slot* existing = find_in_class(t, cls, name).second;
    const bool replaces_code =
        is_function(value.type) || (existing != nullptr && is_function(t.types.read(existing->cell)));
    if (cls.is_library || cls.form == Class::Form::enumeration || replaces_code) {
        t.refuse("patching the class '" + cls.name + "' is not supported",
                 "define '" + name + "' in the class body, or in a subclass");
    }
    if (cls.is_local)
        t.refuse("a class defined in a function cannot have attributes that change",
                 "define the class at module level");
    store_slot(t, t.engine.slot(cls, name), value);
}

}  // namespace

void set_attribute(Typer& t, Value object, const std::string& name, Value value) {
    dispatch(t, object, [&](Value member) {
        const Type* type = member.type;
        if (type->is(Kind::class_value)) {
            set_on_class(t, *type->cls, name, value);
        } else if (type->is(Kind::module) && !type->module->is_library) {
            store_slot(t, t.engine.slot(*type->module, name), value);
        } else if (type->is(Kind::module) || type->is(Kind::function) || name == "__class__" || name == "__dict__") {
            t.refuse("assigning '" + name + "' on a " + class_name(type) + " is not supported",
                     "keep the value in a variable or an object of your own");
        } else if (user_hook(t, type, "__setattr__") != nullptr) {
            call_method(t, member, "__setattr__", {t.text(name), value});
        } else {
            set_plain_attribute(t, member, name, value);
        }
        return t.none();
    });
}

void set_plain_attribute(Typer& t, Value object, const std::string& name, Value value) {
    Class& cls = *class_of(t, object.type);
    if (const auto descriptor = data_descriptor(t, cls, name, "__set__")) {
        call_method(t, *descriptor, "__set__", {object, value});
        return;
    }
    if (object.type->is(Kind::enumeration)) {
        if (!object.type->has_literal() || name == "_value_")
            t.refuse("setting '" + name + "' on a member of an enumeration is not supported here");
        return define_attribute(t, cls, member_slot(object.type, name), value);
    }
    if (object.type->is(Kind::native) && cls.exception != nullptr) {
        t.refuse("adding an attribute to a built-in exception is not supported",
                 "define an exception class of your own");
    }
    const auto lacks_it = [&](const Class* base) {
        return base->mro.size() == 1 || (base->slot_names && std::ranges::count(*base->slot_names, name) == 0);
    };
    if (!object.type->is(Kind::object) || std::ranges::all_of(cls.mro, lacks_it)) {
        const bool is_field = std::ranges::count(object.type->names, name) > 0;
        t.fail("AttributeError", is_field ? "can't set attribute"
                                          : "'" + class_name(object.type) + "' object has no attribute '" + name + "'");
    }
    store_field(t, object, name, value);
}

void delete_attribute(Typer& t, Value object, const std::string& name) {
    dispatch(t, object, [&](Value member) {
        if (!member.type->is(Kind::object))
            t.refuse("deleting an attribute of a " + class_name(member.type) + " is not supported");
        if (user_hook(t, member.type, "__delattr__") != nullptr)
            return call_method(t, member, "__delattr__", {t.text(name)});
        if (const auto descriptor = data_descriptor(t, *class_of(t, member.type), name, "__delete__")) {
            return call_method(t, *descriptor, "__delete__", {member});
        }
        load_field(t, member, name);
        t.statement(StmtOp::unbind)->target = field_place(t, member, name);
        if (t.engine.deleted_attributes.insert(name).second) t.types.notify(t.engine.deleted_attributes_registry);
        note_write(t, name);
        return t.none();
    });
}

}  // namespace dy2cpp::types
