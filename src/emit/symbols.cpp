#include "emit/symbols.hpp"

#include <algorithm>
#include <map>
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
    return function.owner.empty() ? function.name : identifier(function.owner + "_" + identifier(function.name));
}

/// What sets one specialisation apart from another, such as `_float`; empty if no class name does.
std::string distinguishing_suffix(const Function& function, const Function& other) {
    for (std::size_t i = 0; i < std::min(function.parameters.size(), other.parameters.size()); ++i) {
        const Type& type = *function.parameters[i]->type;
        if (type.name != other.parameters[i]->type->name && !type.name.empty()) return "_" + type.name;
    }
    return "";
}

}  // namespace

bool is_top_level(const Function& function) { return function.name == "top_level" && function.range.end == 0; }

bool is_user_type(const Type& type) {
    return type.kind == Type::Kind::enumeration ||
           (type.kind == Type::Kind::object && type.layout->range.in_user_code());
}

Symbols::Symbols(const Program& program)
    : types([this](const std::string& name) {  // Before `::`, C++ looks only for types and namespaces, so a variable
                                               // may be called `dy` but a class may not.
          return claim_data_name(name == namespace_ || name == "dy" || name == "std" ? name + "_" : name);
      }),
      namespace_(namespace_for(program.name)),
      top_level_(program.top_level),
      needs_initialization_(!program.has_main && program.top_level != nullptr && !program.top_level->body.empty()) {
    namespace_names_.reserve(library_namespace);

    name_exports(program);
    name_types(program, true);
    for (const Global* global : program.globals) {
        if (global->initializer == nullptr) name_global(*global);
    }
    std::vector<const Function*> users;
    std::vector<const Function*> library;
    for (const Function* function : program.functions) {
        if (!names_.contains(function)) (function->is_library ? library : users).push_back(function);
        for_each_expression(function->body, [&](const Expr& node) {
            if (node.op == Expr::Op::exception_class) name_exception(*node.exception);
        });
    }
    name_functions(users, namespace_names_);
    name_types(program, false);
    for (const Global* global : program.globals) {
        if (global->initializer != nullptr) names_[global] = library_names_.claim(global->name);
    }
    name_functions(library, library_names_);
}

std::string Symbols::claim_data_name(const std::string& name) {
    std::string claimed = namespace_names_.claim(name);
    data_names_.reserve(claimed);
    return claimed;
}

void Symbols::name_exports(const Program& program) {
    std::map<std::string, std::vector<const Function*>> overloads;
    std::unordered_set<const Function*> called;
    for (const Function* function : program.functions) {
        if (function->is_exported) overloads[base_name(*function)].push_back(function);
        for_each_expression(function->body, [&](const Expr& node) { called.insert(node.function); });
    }
    for (const auto& [base, functions] : overloads) {
        const std::string name = namespace_names_.claim(base);
        for (const Function* function : functions) exported_names_[function] = name;
        const Function& first = *functions[0];
        const auto is_dropped = [](const Variable* parameter) { return is_one_valued(*parameter->type); };
        // What the top level may call cannot wait for the top level.
        const bool can_initialize = !called.contains(&first) && !first.is_generator && first.owner.empty();
        if (functions.size() == 1 && (!needs_initialization_ || can_initialize) && !first.is_library &&
            std::none_of(first.parameters.begin(), first.parameters.end(), is_dropped)) {
            names_[&first] = name;
        }
    }
}

void Symbols::name_functions(const std::vector<const Function*>& functions, NameScope& scope) {
    std::unordered_map<std::string, std::vector<const Function*>> namesakes;
    for (const Function* function : functions) namesakes[base_name(*function)].push_back(function);
    // Those with a name to themselves come first, or a suffix could take it from them.
    for (const bool is_alone : {true, false}) {
        for (const Function* function : functions) {
            std::string name = base_name(*function);
            const std::vector<const Function*>& group = namesakes[name];
            if ((group.size() == 1) != is_alone) continue;
            if (!is_alone) name += distinguishing_suffix(*function, *group[group[0] == function ? 1 : 0]);
            if (function->is_exported && is_alone) name += "_impl";
            names_[function] = scope.claim(name);
        }
    }
}

void Symbols::name_global(const Global& global) {
    names_[&global] = is_one_valued(*global.type) ? "" : claim_data_name(global.name);
    if (global.needs_flag) flags_[&global] = claim_data_name(global.name + "_is_bound");
}

void Symbols::name_exception(const ExceptionClass& exception) {
    if (exception.is_builtin || names_.contains(&exception)) return;
    name_exception(*exception.base);
    names_[&exception] = claim_data_name(exception.name.substr(exception.name.rfind('.') + 1) + "_class");
    exception_classes_.push_back(&exception);
}

std::string Symbols::descriptor(const ExceptionClass& exception) const {
    return exception.is_builtin ? "dy::" + exception.name + "::type" : names_.at(&exception);
}

void Symbols::name_types(const Program& program, bool only_users) {
    const auto name = [&](const Type* type) {
        const bool is_written = type->kind != Type::Kind::kernel && !is_one_valued(*type);
        if (only_users ? is_user_type(*type) : is_written) types.spell(*type);
    };
    for (const Function* function : program.functions) {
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
