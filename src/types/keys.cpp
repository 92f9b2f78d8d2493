// What a dict or set asks of its keys. The runtime hashes built-in types itself, and calls back for the user's classes.
#include "types/places.hpp"

namespace dy2cpp::types {
namespace {

bool overrides(Typer& t, Class& cls, const char* name) {
    const Class* owner = find_in_class(t, cls, name).first;
    return owner != nullptr && owner->mro.size() > 1;
}

/// As the methods that `@dataclass` adds are.
bool is_library_function(Typer& t, Class& cls, const char* name) {
    const Type* method = t.types.read(find_in_class(t, cls, name).second->cell);
    return is_function(method) && method->function->is_library();
}

Specialisation* hook(Typer& t, const char* name, TypeList arguments) {
    const Type* function = t.engine.library_value("lowering", name);
    arguments.insert(arguments.begin(), function);
    Specialisation* result = t.engine.specialise(*function->function, std::move(arguments), nullptr);
    if (result == nullptr) t.refuse("the hash of this key depends on itself without end");
    t.note_call(result);
    t.types.read(result->result);
    note_unseen_writes(t.engine, result->writes);
    return result;
}

void require_member(Typer& t, const Type* type) {
    note_identity_use(t, type);
    Class& cls = *class_of(t, type);
    const Slot* hash = find_special(t, type, "__hash__");
    if (hash != nullptr && t.types.read(hash->cell)->is(Kind::none)) {
        t.fail("TypeError", "unhashable type: '" + class_name(type) + "'");
    }
    if (type->is(Kind::tuple) || type->is(Kind::var_tuple)) {
        if (!cls.is_library && !find_in_class(t, cls, "__eq__").first->is_library) {
            t.refuse("a named tuple with its own __eq__ cannot be a key", "use a frozen dataclass");
        }
        for (const Type* item : type->items) require_hashable(t, item);
    }
    if (type->is(Kind::object) && type->cls != nullptr && overrides(t, cls, "__eq__")) {
        Specialisation* hashing = hook(t, "key_hash", {type});
        Specialisation* comparing = hook(t, "key_equals", {type, type});
        type->object->find()->hash = hashing;
        type->object->find()->equals = comparing;
    }
}

/// The runtime takes keys of two classes to differ, which is wrong if one of them says otherwise.
void require_comparable(Typer& t, const Type* keys) {
    for (const Type* member : members_of(keys)) {
        if (member->is(Kind::tuple) || member->is(Kind::var_tuple)) {
            for (const Type* item : member->items) require_comparable(t, item);
        }
        if (!keys->is(Kind::alternatives) || member->cls == nullptr || member->is(Kind::native)) continue;
        const Class* owner = member->is(Kind::object) ? find_in_class(t, *member->cls, "__eq__").first : nullptr;
        const bool is_custom =
            owner != nullptr && !owner->is_library && !is_library_function(t, *member->cls, "__eq__");
        for (const Type* other : keys->items) {
            const Class* native = member->cls->native_base;
            const bool may_equal =
                is_custom ? !other->has_one_value : native != nullptr && class_of(t, other)->derives_from(native);
            if (other != member && may_equal && member->cls->exception == nullptr) {
                t.refuse("keys of the types " + spell(member) + " and " + spell(other) + " may equal each other",
                         "convert the keys to one type");
            }
        }
    }
}

}  // namespace

Value as_lookup_key(Typer& t, Value key, const Type* stored_keys) {
    const auto wraps = [&](const Type* wrapper, const Type* plain) {
        const Class* native =
            wrapper->cls != nullptr && wrapper->kind < Kind::function ? wrapper->cls->native_base : nullptr;
        return native != nullptr && plain->is(Kind::native) && plain->cls == native &&
               find_in_class(t, *wrapper->cls, "__eq__").first != nullptr &&
               find_in_class(t, *wrapper->cls, "__eq__").first->is_library;
    };
    if (wraps(key.type, stored_keys)) return native_part(t, key);
    const bool is_number = stored_keys->is(Kind::enumeration) && t.types.widen(key.type) == t.int_type();
    return is_number && wraps(stored_keys, key.type) ? t.convert(key, stored_keys) : key;
}

void require_hashable(Typer& t, const Type* key, const Type* stored_keys) {
    if (key->is(Kind::alternatives)) {
        // The runtime raises if it meets a member that is not hashable.
        for (const Type* member : key->items) {
            const Slot* hash = find_special(t, member, "__hash__");
            if (hash == nullptr || !t.types.read(hash->cell)->is(Kind::none)) require_member(t, member);
        }
    } else if (!key->is(Kind::never)) {
        require_member(t, key);
    }
    // Joining gives an object that is looked up the same layout as those that are stored.
    require_comparable(t, stored_keys != nullptr ? t.types.join(t.types.widen(key), stored_keys) : key);
}

}  // namespace dy2cpp::types
