// The intrinsics with which the library builds dataclasses, named tuples and enumerations.
#include <sstream>

#include "syntax/walk.hpp"
#include "types/intrinsics.hpp"

namespace dy2cpp::types {
namespace {

/// `def` text written at translation time, as for the `__init__` of a dataclass.
Value define_method(Typer& t, const Values& a) {
    Class& cls = class_argument(t, a[0]);
    std::string text;
    for (const Value& line : t.items(a[1])) text += constant_text(t, line, "the source of a method");
    Module*& module = t.engine.generated_modules[text];
    if (module == nullptr)
        module = &t.engine.add_module("generated", t.engine.loader.load_text("<generated>", text), true);
    const auto& node = *ast::as<ast::FunctionDef>(module->tree->body.back());
    Function& function = t.engine.function_for(node, *module, &cls);
    function.is_method = true;
    define_attribute(t, cls, function.name, {t.types.intern({.kind = Kind::function, .function = &function})});
    return t.none();
}

/// `ClassVar` for `ClassVar[int]`, under any alias, and in quotes too.
std::string outermost_name(Typer& t, Module& module, const ast::Expr& annotation) {
    if (const auto* generic = ast::as<ast::Subscript>(&annotation)) return outermost_name(t, module, *generic->object);
    const auto* quoted = ast::as<ast::Constant>(&annotation);
    if (quoted == nullptr) return library_name(t.engine, module, annotation);
    const std::string head = quoted->text.substr(0, quoted->text.find('['));
    ast::Name name;
    name.id = head.substr(head.rfind('.') + 1);
    return library_name(t.engine, module, name);
}

/// For each name annotated in the class body: the name, and the outermost name of its annotation.
Value annotations_of(Typer& t, const Values& a) {
    const Class& cls = class_argument(t, a[0]);
    Values pairs;
    for (const ast::Stmt* statement : cls.node != nullptr ? cls.node->body : ast::Block{}) {
        const auto* field = ast::as<ast::AnnotatedAssign>(statement);
        if (field == nullptr || !field->is_simple) continue;
        const std::string& name = ast::as<ast::Name>(field->target)->id;
        pairs.push_back(texts(t, {name, outermost_name(t, *cls.module, *field->annotation)}));
    }
    return t.make_tuple(pairs);
}

Value define(Typer& t, const Values& a) {
    Class& cls = class_argument(t, a[0]);
    const std::string name = attribute_name(t, a[1]);
    if (name == "__slots__") {
        cls.slot_names.emplace();
        for (const Value& slot : t.items(a[2])) cls.slot_names->push_back(attribute_name(t, slot));
    }
    define_attribute(t, cls, name, a[2]);
    return t.none();
}

/// Whether `__init__` has `self.name = ...` outside any branch.
bool always_assigns(const ast::FunctionDef& init, const std::string& name) {
    bool is_found = false;
    const auto visit = [&](const ast::Node& part) {
        const auto* field = ast::as<ast::Attribute>(&part);
        const auto* self = field != nullptr && field->name == name ? ast::as<ast::Name>(field->object) : nullptr;
        is_found = is_found || (self != nullptr && self->symbol == init.parameters[0].name->symbol);
        return part.kind == ast::Kind::Tuple;
    };
    for (const ast::Stmt* statement : init.parameters.empty() ? ast::Block{} : init.body) {
        const auto* annotated = ast::as<ast::AnnotatedAssign>(statement);
        if (annotated != nullptr && annotated->value != nullptr) visit(*annotated->target);
        if (const auto* assign = ast::as<ast::Assign>(statement)) {
            for (const ast::Expr* target : assign->targets) ast::walk(*target, visit);
        }
    }
    return is_found;
}

Value is_set_by_init(Typer& t, const Values& a) {
    Class& cls = *class_of(t, a[0].type);
    const std::string name = attribute_name(t, a[1]);
    t.types.read(t.engine.deleted_attributes_registry);
    if (t.engine.deleted_attributes.contains(name)) return t.boolean(false);
    const Type* init = t.types.read(find_in_class(t, cls, "__init__").second->cell);
    const auto* definition = is_function(init) ? ast::as<ast::FunctionDef>(init->function->node) : nullptr;
    return t.boolean(is_set_by_generated_init(t, cls, name) ||
                     (definition != nullptr && always_assigns(*definition, name)));
}

Value record_class(Typer& t, const Values& a) {
    std::vector<std::string> fields;
    for (const Value& part : a[1].type->is(Kind::tuple) ? t.items(a[1]) : Values{a[1]}) {
        std::string text = constant_text(t, part.type->is(Kind::tuple) ? t.item(part, 0) : part, "a field name");
        std::ranges::replace(text, ',', ' ');
        std::istringstream words(text);
        for (std::string word; words >> word;) fields.push_back(word);
    }
    const Value made =
        make_record_class(t, constant_text(t, a[0], "the name of a class"), fields, &class_argument(t, a[2]));
    Class& cls = *made.type->cls;
    if (cls.form != Class::Form::enumeration) return made;
    ClassBody body;
    TypeList earlier;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const Type* part = a[1].type->is(Kind::tuple) ? a[1].type->items[i] : a[1].type;
        earlier.push_back(part->is(Kind::tuple) ? part->items[1] : automatic_value(t, cls, fields[i], earlier));
        body.emplace_back(fields[i], Value{earlier.back()});
    }
    define_members(t, cls, body);
    for (const auto& [name, member] : body) define_attribute(t, cls, name, member);
    return made;
}

Value enum_entries(Typer& t, const Values& a) {
    Values entries;
    for (const EnumEntry& entry : class_argument(t, a[0]).entries) {
        entries.push_back(t.make_tuple({t.text(entry.name), {entry.member}, {entry.value}, t.boolean(entry.is_alias)}));
    }
    return t.make_tuple(entries);
}

Value recoded(Typer& t, Value value, const Type* type) {
    return value.type->has_literal() ? Value{t.types.with_literal(type, value.type->literal)} : t.convert(value, type);
}

/// `auto()`, which is worked out where it stands so that later values can be made from it.
Value enum_auto(Typer& t, const Values& /*a*/) {
    const Class* cls = t.frame->cls;
    if (cls == nullptr || cls->form != Class::Form::enumeration)
        t.refuse("auto() must be in the body of an enumeration");
    TypeList earlier;
    std::string name;
    for (const ast::Stmt* statement : cls->node->body) {
        const auto* assign = ast::as<ast::Assign>(statement);
        const auto* target = assign != nullptr ? ast::as<ast::Name>(assign->targets[0]) : nullptr;
        if (target == nullptr || statement->range.begin > t.range.begin) continue;
        name = target->id;
        if (const Binding* binding = t.environment.find(&local_for(t, *target->symbol)))
            earlier.push_back(binding->type);
    }
    return {automatic_value(t, *cls, name, earlier)};
}

}  // namespace

IntrinsicTable class_intrinsics() {
    using A = const Values&;
    return {
        {"owner_of",
         {2, 2,
          [](Typer& t, A a) {
              Class* owner = find_in_class(t, *class_of(t, a[0].type), attribute_name(t, a[1])).first;
              return owner != nullptr ? Value{t.types.class_value(owner)} : t.none();
          }}},
        {"defines",
         {2, 2,
          [](Typer& t, A a) {
              Class& cls = class_argument(t, a[0]);
              const std::string name = attribute_name(t, a[1]);
              return t.boolean(cls.definitions.contains(name));
          }}},
        {"define", {3, 3, define}},
        {"class_has",
         {2, 2,
          [](Typer& t, A a) {
              return t.boolean(find_in_class(t, class_argument(t, a[0]), attribute_name(t, a[1])).second != nullptr);
          }}},
        {"is_set_by_init", {2, 2, is_set_by_init}},
        {"define_method", {2, 2, define_method}},
        {"annotations_of", {1, 1, annotations_of}},
        {"record_class", {3, 3, record_class}},
        {"enum_entries", {1, 1, enum_entries}},
        {"enum_code", {1, 1, [](Typer& t, A a) { return recoded(t, a[0], t.int_type()); }}},
        {"enum_member", {2, 2, [](Typer& t, A a) { return recoded(t, a[1], value_as_type(t, a[0])); }}},
        {"enum_auto", {0, 0, enum_auto}},
    };
}

}  // namespace dy2cpp::types
