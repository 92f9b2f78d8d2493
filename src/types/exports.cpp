//     def area(r: float): ...                          area(float)
//     # dy2cpp export step(float64[n, 3], int)         step(ndarray[float64, 2], int)
//     # pythran export total(float list)               total(list[float])
#include "types/exports.hpp"

#include <algorithm>
#include <cctype>

#include "types/annotations.hpp"

namespace dy2cpp::types {
namespace {

struct BadSignature {
    std::string reason;
};

class SignatureReader {
public:
    SignatureReader(Engine& engine, std::string_view text) : engine_(engine), rest_(text) {}

    std::pair<std::string, TypeList> read() {
        std::string name = word();
        expect('(');
        TypeList types = list(')');
        skip_spaces();
        if (!rest_.empty()) throw BadSignature{"there is text after the closing parenthesis"};
        return {std::move(name), std::move(types)};
    }

private:
    static constexpr int max_nesting = 12;

    void skip_spaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size())); }

    bool take(std::string_view token) {
        skip_spaces();
        const bool is_next = rest_.starts_with(token);
        if (is_next) rest_.remove_prefix(token.size());
        return is_next;
    }

    void expect(char token) {
        if (!take({&token, 1})) throw BadSignature{std::string("'") + token + "' is missing"};
    }

    std::string word() {
        skip_spaces();
        const auto end =
            std::ranges::find_if(rest_, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_' && c < 0x80; });
        std::string result(rest_.begin(), end);
        if (result.empty()) throw BadSignature{"a name is missing"};
        rest_.remove_prefix(result.size());
        return result;
    }

    TypeList list(char closer) {
        if (++parts_ > max_nesting) throw BadSignature{"the types nest too deeply"};
        TypeList types;
        while (!take({&closer, 1})) {
            if (!types.empty()) expect(',');
            types.push_back(type());
        }
        --parts_;
        return types;
    }

    const Type* type() {
        const Type* result = take("(") ? engine_.types.tuple(list(')')) : named();
        for (int suffixes = 0; suffixes < max_nesting; ++suffixes) {
            if (take("list")) {
                result = container_of(engine_, "list", {result});
            } else if (take("set")) {
                result = container_of(engine_, "set", {result});
            } else if (take("|")) {
                result = engine_.types.join(result, named());
            }
        }
        return result;
    }

    const Type* named() {
        const std::string name = word();
        if (name == "tuple" || name == "list" || name == "set" || name == "dict") {
            expect('[');
            const TypeList arguments = list(']');
            if (name == "tuple") return engine_.types.tuple(arguments);
            if (arguments.size() != (name == "dict" ? 2U : 1U))
                throw BadSignature{"'" + name + "' has the wrong number of arguments"};
            return container_of(engine_, name, arguments);
        }
        std::int64_t rank = 0;
        while (take("[")) {
            const std::size_t end = rest_.find(']');
            if (end == std::string_view::npos) throw BadSignature{"']' is missing"};
            rank += 1 + std::ranges::count(rest_.substr(0, end), ',');
            rest_.remove_prefix(end + 1);
        }
        if (rank == 0 && name == "None") return engine_.types.none();
        const bool is_builtin =
            name == "int" || name == "float" || name == "bool" || name == "complex" || name == "str" || name == "bytes";
        if (rank == 0 && is_builtin) return engine_.builtin_type(name);
        const Type* array = array_type(engine_,
                                       name == "int" || name == "float" ? name + "64"
                                       : name == "complex"              ? "complex128"
                                                                        : name,
                                       rank);
        if (array == nullptr) throw BadSignature{"'" + name + "' is not a known type"};
        return rank == 0 ? array->items[0] : array;
    }

    Engine& engine_;
    std::string_view rest_;
    int parts_ = 0;
};

/// The function that a top-level name stands for, if it is one that needs no closure.
const Type* plain_function(Engine& engine, Module& module, const std::string& name) {
    const Type* value = engine.slot(module, name).cell->find()->type;
    return value->is(Kind::function) && !value->function->is_library() ? value : nullptr;
}

bool is_packed(const ast::Parameter& parameter) {
    return parameter.passing == ast::Parameter::Passing::star ||
           parameter.passing == ast::Parameter::Passing::double_star;
}

Specialisation* export_signature(Engine& engine, Module& module, std::string_view text) {
    auto [name, types] = SignatureReader(engine, text).read();
    const Type* value = plain_function(engine, module, name);
    if (value == nullptr) throw BadSignature{"the module has no plain function '" + name + "'"};
    const std::vector<ast::Parameter>& parameters = value->function->parameters;
    for (std::size_t i = types.size(); i < parameters.size(); ++i) {
        const auto computed = value->function->defaults.find(parameters[i].name->id);
        if (const Type* literal = literal_type(engine, parameters[i].default_value)) {
            types.push_back(literal);
        } else if (computed != value->function->defaults.end()) {
            types.push_back(computed->second.cell->find()->type);
        }
    }
    if (types.size() != parameters.size() || std::ranges::any_of(parameters, is_packed)) {
        throw BadSignature{"it needs one type for each parameter of '" + name + "'"};
    }
    types.insert(types.begin(), value);
    return engine.specialise(*value->function, std::move(types), nullptr);
}

Specialisation* export_annotated(Engine& engine, Module& module, const ast::FunctionDef& node) {
    const Type* value = plain_function(engine, module, node.name->id);
    if (value == nullptr || value->function->node != &node || node.name->id.starts_with('_')) return nullptr;
    if (node.parameters.empty() && node.returns == nullptr) return nullptr;
    TypeList types{value};
    for (const ast::Parameter& parameter : node.parameters) {
        const Type* type = is_packed(parameter) ? nullptr : declared_type(engine, module, parameter.annotation);
        if (type == nullptr) return nullptr;
        types.push_back(type);
    }
    return engine.specialise(*value->function, std::move(types), nullptr);
}

}  // namespace

std::vector<Specialisation*> declared_entry_points(Engine& engine, Module& module, Diagnostics& diagnostics) {
    std::vector<Specialisation*> entries;
    const auto add = [&](std::string_view text, SourceRange range) {
        try {
            entries.push_back(export_signature(engine, module, text));
        } catch (const BadSignature& error) {
            diagnostics.push_back({range, "cannot export '" + std::string(text) + "': " + error.reason,
                                   "write it as in: step(float64[n, 3], list[int], str)"});
        }
    };
    for (const ast::Comment& comment : module.tree->comments) {
        std::string_view text = comment.text;
        text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
        for (const std::string_view prefix : {"dy2cpp export ", "pythran export "}) {
            if (text.starts_with(prefix)) add(text.substr(prefix.size()), comment.range);
        }
    }
    for (const std::string& text : engine.options.exports) add(text, {module.tree->source.get(), 0, 0});
    for (const ast::Stmt* statement : module.tree->body) {
        const auto* node = ast::as<ast::FunctionDef>(statement);
        if (Specialisation* entry = node != nullptr ? export_annotated(engine, module, *node) : nullptr)
            entries.push_back(entry);
    }
    return entries;
}

std::vector<Specialisation*> entry_points_called_by(const Specialisation& example) {
    std::vector<const Specialisation*> reached{&example};
    std::set<const Specialisation*> seen{&example};
    std::vector<Specialisation*> entries;
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const Finding& finding : reached[i]->findings) {
            if (finding.callee == nullptr || !seen.insert(finding.callee).second) continue;
            reached.push_back(finding.callee);
            const Function& function = *finding.callee->function;
            const auto* node = ast::as<ast::FunctionDef>(function.node);
            const bool is_public = node != nullptr && function.module->is_main && !function.name.starts_with('_') &&
                                   node->name->symbol->scope->form == ast::Scope::Form::module;
            if (is_public && finding.callee->arguments[0]->is(Kind::function)) entries.push_back(finding.callee);
        }
    }
    return entries;
}

}  // namespace dy2cpp::types
