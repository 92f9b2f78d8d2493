#include "emit/prototypes.hpp"

#include <algorithm>

#include "emit/function_writer.hpp"
#include "emit/literals.hpp"
#include "ir/queries.hpp"

namespace dy2cpp::emit {

using namespace ir;
using Role = Function::Role;

namespace {

const std::string& declared_name(const Symbols& symbols, const Function& function) {
    return symbols.classes.is_value_method(function) ? symbols.method_name(function) : symbols.name(function);
}

/// What comes before the parameters.
std::string head(Symbols& symbols, const Function& function, bool may_convert) {
    const std::string& name = declared_name(symbols, function);
    if (function.role == Role::constructor) return (may_convert ? "explicit " : "") + name;
    const bool is_static = function.role == Role::static_member || function.role == Role::factory;
    const bool never_returns = function.result->kind == Type::Kind::never && !function.is_exported;
    return std::string(never_returns ? "[[noreturn]] " : "") + (is_static ? "static " : "") +
           result_type(symbols.types, function) + " " + name;
}

class Prototype {
public:
    Prototype(Symbols& symbols, const Function& function)
        : symbols_(symbols), function_(function), parameters_(declared_parameters(function)) {
        if (is_value_method()) parameters_.erase(parameters_.begin());
    }

    void declare(Lines& out) const {
        NameScope names(&symbols_.data_names());
        std::vector<std::string> list;
        for (const Variable* parameter : parameters_)
            list.push_back(declaration(*parameter, names.claim(parameter->name)));
        add_defaults(list, 0);
        out.add(head(symbols_, function_, may_convert()) + "(" + join(list) + (is_value_method() ? ") const;" : ");"));
    }

    /// C++ cannot choose between `int64_t` and `double` for the literal `3`, and would take `"text"` for a bool.
    void define_tie_breaker(const std::vector<const Function*>& overloads, Lines& out) const {
        NameScope names(&symbols_.data_names());
        symbols_.avoid_fields(function_, names);
        std::vector<std::string> list;
        std::vector<std::string> arguments;
        std::size_t first_plain = 0;
        for (std::size_t i = 0; i < parameters_.size(); ++i) {
            const Type& type = *parameters_[i]->type;
            const std::string name = names.claim(parameters_[i]->name);
            const bool is_integer = type.cpp == "std::int64_t" && has_rival(overloads, i, is_arithmetic);
            const bool is_text =
                type.cpp == "dy::str" && has_rival(overloads, i, [](const Type& other) { return other.cpp == "bool"; });
            list.push_back(is_integer ? "std::signed_integral auto " + name
                           : is_text  ? "const char* " + name
                                      : declaration(*parameters_[i], name));
            arguments.push_back(is_integer || is_text ? type.cpp + "{" + name + "}" : name);
            if (is_integer || is_text) first_plain = i + 1;
        }
        if (first_plain == 0) return;
        add_defaults(list, first_plain);
        const std::string start = head(symbols_, function_, may_convert()) + "(" + join(list) + ")";
        const std::string call = "(" + join(arguments) + ")";
        if (function_.role == Role::constructor)
            return out.add(start + " : " + symbols_.name(function_) + call + " {}");
        const std::string scope = function_.home != nullptr ? "" : symbols_.program_namespace() + "::";
        out.open((function_.home != nullptr ? "" : "inline ") + start);
        out.add("return " + scope + symbols_.name(function_) + call + ";");
        out.close();
    }

private:
    bool is_value_method() const { return symbols_.classes.is_value_method(function_); }
    bool may_convert() const { return !parameters_.empty() && parameters_.size() <= function_.defaults.size() + 1; }

    std::string declaration(const Variable& parameter, const std::string& name) const {
        return declared_type(symbols_.types, parameter) + " " + name;
    }

    void add_defaults(std::vector<std::string>& list, std::size_t from) const {
        const std::size_t first = parameters_.size() - function_.defaults.size();
        for (std::size_t i = std::max(first, from); i < list.size(); ++i) {
            list[i] += " = " + default_text(symbols_.types, *function_.defaults[i - first], *parameters_[i]->type);
        }
    }

    bool has_rival(const std::vector<const Function*>& overloads, std::size_t position,
                   bool (*competes)(const Type&)) const {
        return std::ranges::any_of(overloads, [&](const Function* other) {
            const std::vector<Variable*> theirs = declared_parameters(*other);
            return position < theirs.size() && theirs[position]->type->cpp != parameters_[position]->type->cpp &&
                   competes(*theirs[position]->type);
        });
    }

    Symbols& symbols_;
    const Function& function_;
    std::vector<Variable*> parameters_;
};

/// The library's own variables would mean nothing to the reader, so their modules are named.
std::string describe_state(const std::vector<const Global*>& globals) {
    std::vector<std::string> names;
    for (const Global* global : globals) {
        const std::string module = global->module.substr(0, global->module.find("._"));
        const std::string name = global->initializer != nullptr ? "the state of " + module : global->name;
        if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
    return "Not thread-safe: it uses mutable module state (" + join(names) + ").";
}

}  // namespace

std::string default_text(TypeTable& types, const Expr& value, const Type& parameter) {
    const Type& type = *value.type;
    if (const auto* truth = std::get_if<bool>(&value.literal)) return *truth ? "true" : "false";
    if (const auto* real = std::get_if<double>(&value.literal)) {
        const std::string text = float_literal(*real).text;
        return type.cpp == "double" ? text : "static_cast<" + types.spell(type) + ">(" + text + ")";
    }
    if (const auto* text = std::get_if<std::string>(&value.literal)) {
        const bool is_bytes = type.cpp == "dy::bytes";
        const std::string literal = is_bytes ? bytes_literal(*text) : text_literal(*text);
        if (!is_bytes && text->find('\0') == std::string::npos) {
            return &type == &parameter ? literal : "dy::str(" + literal + ")";
        }
        return type.cpp + "(std::string_view(" + literal + ", " + std::to_string(text->size()) + "))";
    }
    if (const auto* integer = std::get_if<std::int64_t>(&value.literal)) {
        const auto member = std::ranges::find(type.values, *integer);
        if (member != type.values.end()) {
            const std::string& name = type.field_names[static_cast<std::size_t>(member - type.values.begin())];
            return types.spell(type) + "::" + types.member(type, name);
        }
        const std::string digits = integer_literal(*integer).text;
        return type.cpp == "std::int64_t" && !is_variant(parameter) ? digits : types.spell(type) + "{" + digits + "}";
    }
    return is_optional(parameter) ? "std::nullopt" : is_nullable_object(parameter) ? "nullptr" : "dy::none";
}

std::vector<Variable*> declared_parameters(const Function& function) {
    std::vector<Variable*> parameters = function.parameters;
    if (function.role == Role::member) parameters.erase(parameters.begin());
    if (!function.is_exported) std::erase_if(parameters, [](const Variable* one) { return is_one_valued(*one->type); });
    return parameters;
}

void declare_functions(Symbols& symbols, const std::vector<const Function*>& functions, Lines& out) {
    for (auto next = functions.begin(); next != functions.end();) {
        const Function& first = **next;
        const auto end = std::find_if(
            next, functions.end(), [&](const Function* other) { return symbols.name(*other) != symbols.name(first); });
        const std::vector<const Function*> overloads(next, end);
        next = end;

        std::vector<const Global*> state;
        for (const Function* one : overloads)
            state.insert(state.end(), one->mutable_state.begin(), one->mutable_state.end());
        const bool has_comment = first.is_exported && (!first.docstring.empty() || !state.empty());
        const bool is_value_method = symbols.classes.is_value_method(first);
        const bool stands_apart = has_comment || (first.is_exported && first.home == nullptr && !is_value_method);
        if (stands_apart) out.separate();
        if (has_comment) out.comment(first.docstring);
        if (!state.empty()) out.comment(describe_state(state));
        for (const Function* function : overloads) Prototype(symbols, *function).declare(out);
        for (const Function* function : overloads) {
            if (function->is_exported && !is_value_method)
                Prototype(symbols, *function).define_tie_breaker(overloads, out);
        }
        if (stands_apart) out.separate();
    }
}

}  // namespace dy2cpp::emit
