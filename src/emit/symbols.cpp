#include "emit/symbols.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <unordered_set>

#include "emit/reserved_words.hpp"
#include "ir/queries.hpp"
#include "ir/walk.hpp"

namespace dy2cpp::emit {

using namespace ir;

namespace {

std::string namespace_for(const std::string& module) {
    std::string name = identifier(module);
    if (name.starts_with('_')) name.erase(0, 1);
    const bool is_taken = is_in_c_library(name) || is_reserved(name) || name == "dy" || name == "std";
    return is_taken || name == library_namespace ? name + "_" : name;
}

std::string base_name(const Function& function) {
    if (is_top_level(function)) return "run_" + function.module;
    if (function.home != nullptr) return function.name;
    // The namespace says that it is not the user's.
    if (function.is_library && function.owner.empty() && function.name.starts_with('_')) return function.name.substr(1);
    return function.owner.empty() ? function.name : identifier(function.owner + "_" + identifier(function.name));
}

/// What sets one specialisation apart from another, such as `_float`; empty if no class name does.
std::string distinguishing_suffix(const Function& function, const Function& other) {
    if (function.home != nullptr && function.owner != other.owner) return "";
    // An argument that is always None has no parameter.
    for (const Variable* rival : other.parameters) {
        const auto own = std::ranges::find(function.parameters, rival->name, &Variable::name);
        if (own == function.parameters.end()) return "_without_" + rival->name;
        if ((*own)->type->name == rival->type->name) continue;
        // The one that takes a union is the general one.
        return (*own)->type->kind == Type::Kind::alternatives ? "" : "_" + (*own)->type->name;
    }
    return "";
}

/// Types with different outlines differ in C++.
std::string outline(const Type& type, int depth = 0) {
    constexpr int max_depth = 6;
    if (type.kind == Type::Kind::object) return type.layout->name;
    if (type.kind == Type::Kind::enumeration) return type.name;
    if ((type.kind != Type::Kind::native && type.kind != Type::Kind::tuple) || depth == max_depth) return "";
    std::string text = type.cpp + "<";
    for (const Type* argument : type.arguments) text += outline(*argument, depth + 1) + ",";
    return text + ">";
}

/// Those that each take another kind of container first. Containers never convert to each other, so no call is
/// ambiguous.
std::vector<const Function*> overloads_among(std::vector<const Function*> functions) {
    std::set<std::string> outlines;
    const auto stands_apart = [&](const Function* function) {
        if (!function->is_library || function->parameters.empty()) return false;
        const Type& first = *function->parameters[0]->type;
        const bool is_container = first.cpp == "dy::list" || first.cpp == "dy::dict" || first.cpp == "dy::set";
        const auto parts = contained_types(first);
        const auto is_unclear = [](const Type* part) {
            return part->kind == Type::Kind::alternatives || is_recursive(*part);
        };
        return is_container && std::ranges::none_of(parts, is_unclear) && outlines.insert(outline(first)).second;
    };
    std::erase_if(functions, std::not_fn(stands_apart));
    return functions;
}

}  // namespace

bool is_top_level(const Function& function) { return function.name == "top_level" && function.range.end == 0; }

bool is_user_type(const Type& type) {
    if (type.kind == Type::Kind::tuple) return !type.field_names.empty() && type.range.in_user_code();
    return type.kind == Type::Kind::enumeration ||
           (type.kind == Type::Kind::object && type.layout->range.in_user_code());
}

std::tuple<bool, std::string, std::uint32_t> source_order(SourceRange range) {
    return {range.in_user_code(), range.file != nullptr ? range.file->path() : "", range.begin};
}

Symbols::Symbols(const Program& program)
    : classes(program),
      // Before `::`, C++ looks only for types and namespaces, so a variable may be called `dy` but a class may not.
      types(classes,
            [this](const std::string& name) {
                return claim_data_name(name == namespace_ || name == "dy" || name == "std" ? name + "_" : name);
            }),
      namespace_(namespace_for(program.name)),
      needs_initialization_(!program.has_main && !program.top_level->body.empty()) {
    namespace_names_.reserve(library_namespace);
    std::vector<const Function*> exported;
    std::vector<const Function*> users;
    std::vector<const Function*> library;
    for (const Function* function : program.functions) {
        if (function->home != nullptr) continue;
        (function->is_exported ? exported : function->is_library ? library : users).push_back(function);
    }

    name_exports(exported, namespace_names_);
    name_exceptions(program);
    name_types(program, true);
    for (const Global* global : program.globals) {
        if (global->initializer == nullptr) name_global(*global);
    }
    name_functions(users, namespace_names_);
    const auto is_made_immortal = [](const Global* global) { return global->is_immortal && !global->initializer; };
    initializer_ = std::ranges::any_of(program.globals, is_made_immortal) ? namespace_names_.claim("initialize_module")
                                                                          : name(*program.top_level);
    name_types(program, false);
    for (const Type* type : std::vector(types.used())) {
        if (type->kind == Type::Kind::object) name_members(*type);
        name_value_methods(*type);
    }
    for (const Global* global : program.globals) {
        if (global->initializer != nullptr)
            names_[global] = library_names_.claim(global->name.substr(global->name.starts_with('_') ? 1 : 0));
    }
    name_functions(library, library_names_);
}

std::string Symbols::claim_data_name(const std::string& name) {
    std::string claimed = namespace_names_.claim(name);
    data_names_.reserve(claimed);
    return claimed;
}

std::string Symbols::qualified_name(const Function& function) const {
    return (function.is_library ? library_namespace : namespace_) + "::" + name(function);
}

void Symbols::avoid_fields(const Function& function, NameScope& locals) {
    if (function.home == nullptr) return;
    for (const Slot& field : function.home->layout->fields) {
        if (!is_one_valued(*field.type)) locals.avoid(types.member(*function.home, field.name));
    }
}

bool Symbols::is_hidden_in(const Function* function, const std::string& name) {
    return function != nullptr && function->home != nullptr && types.member_names(*function->home).is_taken(name);
}

/// Functions of one name become overloads.
void Symbols::name_exports(const std::vector<const Function*>& functions, NameScope& scope) {
    std::map<std::string, std::vector<const Function*>> overloads;
    for (const Function* function : functions)
        overloads[constructs(*function) ? "" : base_name(*function)].push_back(function);
    // `len` keeps its name, rather than `__len__`.
    for (const bool is_special : {false, true}) {
        for (const auto& [base, group] : overloads) {
            if (base.starts_with("__") != is_special) continue;
            const Function& first = *group[0];
            const std::string name = first.role == Function::Role::constructor ? types.declared_name(*first.home)
                                     : first.role == Function::Role::factory   ? "dy_make"
                                     : base == "__call__" && first.home        ? "operator()"
                                                                               : scope.claim(base);
            for (const Function* function : group) names_[function] = name;
            if (group.size() > 1) overloaded_.insert(group.begin(), group.end());
        }
    }
}

void Symbols::name_functions(const std::vector<const Function*>& functions, NameScope& scope) {
    const NameScope earlier = scope;
    std::unordered_map<std::string, std::vector<const Function*>> namesakes;
    for (const Function* function : functions) namesakes[base_name(*function)].push_back(function);
    std::unordered_set<const Function*> overloaded;
    for (const Function* function : functions) {
        const std::vector<const Function*>& group = namesakes[base_name(*function)];
        const auto members = function == group[0] ? overloads_among(group) : std::vector<const Function*>();
        if (members.size() < 2) continue;
        const std::string name = scope.claim(base_name(*function));
        for (const Function* member : members) names_[member] = name;
        overloaded.insert(members.begin(), members.end());
    }
    // Those with a name to themselves come first, or a suffix could take it from them.
    for (const bool is_alone : {true, false}) {
        for (const Function* function : functions) {
            std::string name = base_name(*function);
            const std::vector<const Function*>& group = namesakes[name];
            if ((group.size() == 1) != is_alone || overloaded.contains(function)) continue;
            const std::string plain = identifier(name);
            const std::string suffix =
                is_alone ? "" : distinguishing_suffix(*function, *group[group[0] == function ? 1 : 0]);
            const bool is_inherited = function->home != nullptr && function->owner != function->home->name;
            if (is_inherited && (!is_alone || scope.is_taken(plain) || name == "__init__")) {
                name = function->owner + "_" + plain;
            } else if (suffix.empty() && earlier.is_taken(plain) && !function->is_library) {
                name = plain + (plain.ends_with('_') ? "impl" : "_impl");
            }
            names_[function] = scope.claim(name + suffix);
        }
    }
}

/// What callers use is named first: exported functions, and then fields.
void Symbols::name_members(const Type& type) {
    std::vector<const Function*> overloadable;
    std::vector<const Function*> others;
    for (const Function* member : classes.members(type)) {
        (member->is_exported || constructs(*member) ? overloadable : others).push_back(member);
    }
    name_exports(overloadable, types.member_names(type));
    for (const Slot& field : type.layout->fields) types.member(type, field.name);
    name_functions(others, types.member_names(type));
}

void Symbols::name_value_methods(const Type& type) {
    std::map<std::string, std::string> claimed{{"__call__", "operator()"}};
    for (const Function* method : classes.value_methods(type)) {
        for (const std::string& field : type.field_names) types.member(type, field);
        const auto [name, is_new] = claimed.try_emplace(method->name);
        if (is_new) name->second = types.member_names(type).claim(method->name);
        method_names_[method] = name->second;
    }
}

void Symbols::name_global(const Global& global) {
    names_[&global] = is_one_valued(*global.type) ? "" : claim_data_name(global.name);
    if (global.needs_flag) flags_[&global] = claim_data_name(global.name + "_is_bound");
}

void Symbols::name_exceptions(const Program& program) {
    for (const ExceptionClass* exception : program.exported_exceptions) {
        if (classes.is_catchable(*exception)) name_exception(*exception);
    }
    for (const Function* function : program.functions) {
        for_each_expression(function->body, [&](const Expr& node) {
            if (node.op == Expr::Op::exception_class) name_exception(*node.exception);
        });
    }
}

void Symbols::name_exception(const ExceptionClass& exception) {
    if (exception.is_builtin || names_.contains(&exception)) return;
    name_exception(*exception.base);
    const std::string name = exception.name.substr(exception.name.rfind('.') + 1);
    const bool is_catchable = classes.is_catchable(exception);
    names_[&exception] = claim_data_name(is_catchable ? name : name + "_class");
    if (is_catchable) types.set_apart(exception, names_[&exception]);
    exception_classes_.push_back(&exception);
}

std::string Symbols::class_name(const ExceptionClass& exception) const {
    return exception.is_builtin ? "dy::" + exception.name : names_.at(&exception);
}

std::string Symbols::descriptor(const ExceptionClass& exception) const {
    const bool has_class = exception.is_builtin || classes.is_catchable(exception);
    return has_class ? class_name(exception) + "::type" : names_.at(&exception);
}

void Symbols::name_types(const Program& program, bool only_users) {
    const auto name = [&](const Type* type) {
        const bool is_written = type->kind != Type::Kind::kernel && !is_one_valued(*type);
        if (only_users ? is_user_type(*type) : is_written) types.spell(*type);
    };
    std::ranges::for_each(classes.interface_types(), name);
    for (const Function* function : program.functions) {
        if (function->home != nullptr) name(function->home);
        name(function->result);
        for (const Variable* parameter : function->parameters) name(parameter->type);
        for_each_expression(function->body, [&](const Expr& node) {
            name(node.type);
            std::for_each(node.type_arguments.begin(), node.type_arguments.end(), name);
        });
    }
    for (std::size_t next = 0; !only_users && next < types.used().size(); ++next) {
        const Type& type = *types.used()[next];
        for (const Type* argument : type.arguments) types.spell(*argument);
        if (type.kind != Type::Kind::object) continue;
        for (const Slot& field : type.layout->fields) name(field.type);
    }
}

}  // namespace dy2cpp::emit
