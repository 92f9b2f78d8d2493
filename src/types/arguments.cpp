// Evaluates a call's arguments, and binds them to parameters as Python does.
#include "types/entry_displays.hpp"
#include "types/rules.hpp"

namespace dy2cpp::types {
namespace {

using Passing = ast::Parameter::Passing;

/// The rows of a longer table stay lists, which all have one type.
constexpr std::size_t max_nested_items = 16;

bool takes_position(const ast::Parameter& parameter) { return parameter.passing <= Passing::normal; }
bool takes_keyword(const ast::Parameter& parameter) {
    return parameter.passing == Passing::normal || parameter.passing == Passing::keyword_only;
}
bool has(const std::vector<ast::Parameter>& parameters, Passing passing) {
    return std::ranges::find(parameters, passing, &ast::Parameter::passing) != parameters.end();
}

std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

/// Whether `@displays` names this parameter, after `prefix`.
bool takes_display(const Function* callee, std::size_t position, const std::string& keyword, const char* prefix) {
    if (callee == nullptr || callee->display_parameters.empty()) return false;
    std::string name = keyword;
    for (std::size_t i = 0; i < callee->parameters.size() && name.empty(); ++i) {
        const ast::Parameter& parameter = callee->parameters[i];
        if (parameter.passing == Passing::star || i == position) name = parameter.name->id;
    }
    return std::ranges::count(callee->display_parameters, prefix + name) > 0;
}

Value evaluate_as_tuples(Typer& t, const ast::Expr& argument) {
    const auto* list = ast::as<ast::List>(&argument);
    const auto* tuple = ast::as<ast::Tuple>(&argument);
    if (list == nullptr && tuple == nullptr) return evaluate(t, argument);
    const At at(t, argument);
    const std::vector<ast::Expr*>& items = list != nullptr ? list->items : tuple->items;
    const auto has = [&](ast::Kind kind) { return std::ranges::count(items, kind, &ast::Expr::kind) > 0; };
    if (!has(ast::Kind::List) || has(ast::Kind::Starred) || items.size() > max_nested_items)
        return evaluate_sequence(t, items, ast::Kind::Tuple);
    std::vector<Value> values;
    for (const ast::Expr* item : items) values.push_back(evaluate_as_tuples(t, *item));
    return t.make_tuple(values);
}

Value evaluate_argument(Typer& t, const ast::Expr& argument, const Function* callee, std::size_t position,
                        const std::string& keyword) {
    if (takes_display(callee, position, keyword, "**")) {
        if (const std::optional<Value> entries = entries_as_keywords(t, argument)) return *entries;
    }
    return takes_display(callee, position, keyword, "") ? evaluate_as_tuples(t, argument) : evaluate(t, argument);
}

/// A list that is only spread may as well be a tuple, whose length is then known: `*[axis] * 2`.
Value evaluate_spread(Typer& t, const ast::Expr& argument, const Function* callee, std::size_t position) {
    const auto* product = ast::as<ast::Binary>(&argument);
    const bool is_repeated = product != nullptr && product->op == ast::BinaryOperator::multiply &&
                             ast::as<ast::Constant>(product->right) != nullptr;
    const auto* list = is_repeated ? ast::as<ast::List>(product->left) : nullptr;
    if (list == nullptr) return evaluate_argument(t, argument, callee, position, "");
    const At at(t, argument);
    const Value items = evaluate_sequence(t, list->items, ast::Kind::Tuple);
    return binary(t, product->op, items, evaluate(t, *product->right));
}

void add_positional(Typer& t, const ast::Call& node, Arguments& result, bool may_defer, const Function* callee,
                    bool is_bound) {
    const std::size_t receivers = is_bound || (callee != nullptr && callee->is_method) ? 1 : 0;
    std::optional<Value> rest;
    for (const ast::Expr* argument : node.arguments) {
        const auto* starred = ast::as<ast::Starred>(argument);
        const auto* generator = ast::as<ast::Comprehension>(argument);
        Value value;
        if (may_defer && generator != nullptr && generator->result == ast::Comprehension::Result::generator) {
            value = defer_generator(t, *generator);
        } else {
            const std::size_t position = receivers + result.positional.size();
            value = starred != nullptr ? evaluate_spread(t, *starred->value, callee, position)
                                       : evaluate_argument(t, *argument, callee, position, "");
        }
        const At at(t, *argument);
        if (!rest && starred == nullptr) {
            result.positional.push_back(value);
        } else if (!rest && is_fixed_tuple(t, value.type)) {
            std::ranges::copy(t.items(value), std::back_inserter(result.positional));
        } else if (!rest && value.type->is(Kind::var_tuple) && argument == node.arguments.back()) {
            result.more_positional = value;
        } else {
            if (!rest) rest = new_container(t, "list");
            call_method(t, *rest, starred != nullptr ? "extend" : "append", {value});
        }
    }
    if (rest) result.more_positional = call_builtin(t, "tuple", {*rest});
}

bool has_literal_keys(const ast::Dict* display) {
    std::set<std::string> seen;
    return display != nullptr && std::ranges::all_of(display->entries, [&](const ast::Dict::Entry& entry) {
               const auto* key = ast::as<ast::Constant>(entry.key);
               return key != nullptr && key->type == ast::Constant::Type::string && seen.insert(key->text).second;
           });
}

void add_keywords(Typer& t, const ast::Call& node, Arguments& result, const Function* callee) {
    for (const ast::Keyword& keyword : node.keywords) {
        if (const auto* display = ast::as<ast::Dict>(keyword.value);
            keyword.name.empty() && has_literal_keys(display) && result.more_keywords.type == nullptr) {
            for (const ast::Dict::Entry& entry : display->entries) {
                result.keywords.emplace_back(ast::as<ast::Constant>(entry.key)->text, evaluate(t, *entry.value));
            }
            continue;
        }
        const Value value =
            evaluate_argument(t, *keyword.value, keyword.name.empty() ? nullptr : callee, 0, keyword.name);
        const At at(t, *keyword.value);
        const bool is_record = value.type->is(Kind::tuple) && value.type->cls == t.engine.machinery_class("Keywords");
        std::vector<std::pair<std::string, Value>> named;
        if (!keyword.name.empty()) named.emplace_back(keyword.name, value);
        for (std::size_t i = 0; keyword.name.empty() && is_record && i < value.type->names.size(); ++i) {
            named.emplace_back(value.type->names[i], t.item(value, i));
        }
        if (keyword.name.empty() && !is_record) {
            if (result.more_keywords.type == nullptr) result.more_keywords = new_container(t, "dict");
            call_lowering(t, "add_keywords", {result.more_keywords, value});
        }
        for (const auto& [name, item] : named) {
            if (result.more_keywords.type != nullptr) {
                call_lowering(t, "add_keyword", {result.more_keywords, t.text(name), item});
            } else {
                result.keywords.emplace_back(name, item);
            }
        }
    }
}

Value pack_positional(Typer& t, const BoundArguments& bound, const Arguments& arguments) {
    const Value fixed = t.make_tuple(bound.extra_positional);
    if (arguments.more_positional.type == nullptr) return fixed;
    if (bound.extra_positional.empty()) return arguments.more_positional;
    return binary(t, ast::BinaryOperator::add, fixed, arguments.more_positional);
}

Value pack_keywords(Typer& t, const BoundArguments& bound, const Arguments& arguments) {
    std::vector<Value> values;
    std::vector<std::string> names;
    for (const auto& [name, value] : bound.extra_keywords) {
        names.push_back(name);
        values.push_back(value);
    }
    const Value fixed = t.make_tuple(values, t.engine.machinery_class("Keywords"), names);
    if (arguments.more_keywords.type == nullptr) return fixed;
    const Value all = new_container(t, "dict", &t.engine);
    call_lowering(t, "add_keywords", {all, fixed});
    call_lowering(t, "add_keywords", {all, arguments.more_keywords});
    return all;
}

}  // namespace

Arguments Arguments::with_first(Value first) const {
    Arguments result = *this;
    result.positional.insert(result.positional.begin(), first);
    return result;
}

Arguments evaluate_arguments(Typer& t, const ast::Call& node, bool may_defer, const Function* callee, bool is_bound) {
    Arguments result;
    add_positional(t, node, result, may_defer, callee, is_bound);
    add_keywords(t, node, result, callee);
    return result;
}

BoundArguments bind_arguments(const std::string& name, const std::vector<ast::Parameter>& parameters,
                              const Arguments& arguments) {
    BoundArguments bound;
    bound.values.resize(parameters.size());
    const auto failure = [&](const std::string& message) {
        bound.error = name + "() " + message;
        return bound;
    };
    const auto positions = static_cast<std::size_t>(std::ranges::count_if(parameters, takes_position));
    for (std::size_t i = 0; i < arguments.positional.size(); ++i) {
        if (i < positions) {
            bound.values[i] = arguments.positional[i];
        } else {
            bound.extra_positional.push_back(arguments.positional[i]);
        }
    }
    if (!has(parameters, Passing::star) && (!bound.extra_positional.empty() || arguments.more_positional.type)) {
        const auto required = static_cast<std::size_t>(std::ranges::count_if(
            parameters, [](const ast::Parameter& p) { return takes_position(p) && p.default_value == nullptr; }));
        const std::size_t given = arguments.positional.size();
        const std::string accepted = required == positions ? counted(positions, "positional argument")
                                                           : "from " + std::to_string(required) + " to " +
                                                                 std::to_string(positions) + " positional arguments";
        return failure("takes " + accepted + " but " + std::to_string(given) + (given == 1 ? " was" : " were") +
                       " given");
    }
    for (const auto& [keyword, value] : arguments.keywords) {
        const std::string& wanted = keyword;
        const auto found = std::ranges::find_if(
            parameters, [&](const ast::Parameter& p) { return takes_keyword(p) && p.name->id == wanted; });
        const bool is_repeated =
            std::ranges::count(arguments.keywords, wanted, &std::pair<std::string, Value>::first) > 1;
        if (is_repeated ||
            (found != parameters.end() && bound.values[static_cast<std::size_t>(found - parameters.begin())])) {
            return failure("got multiple values for argument '" + keyword + "'");
        }
        if (found != parameters.end()) {
            bound.values[static_cast<std::size_t>(found - parameters.begin())] = value;
        } else if (has(parameters, Passing::double_star)) {
            bound.extra_keywords.emplace_back(keyword, value);
        } else {
            return failure("got an unexpected keyword argument '" + keyword + "'");
        }
    }
    for (const bool positional : {true, false}) {
        std::vector<std::string> missing;
        for (std::size_t i = 0; i < parameters.size() && arguments.more_keywords.type == nullptr; ++i) {
            const ast::Parameter& parameter = parameters[i];
            const bool is_of_kind = positional ? takes_position(parameter) : parameter.passing == Passing::keyword_only;
            if (is_of_kind && !bound.values[i] && parameter.default_value == nullptr)
                missing.push_back(parameter.name->id);
        }
        std::string list;
        for (std::size_t i = 0; i < missing.size(); ++i) {
            if (i > 0) list += missing.size() == 2 ? " and " : i + 1 == missing.size() ? ", and " : ", ";
            list += "'" + missing[i] + "'";
        }
        const std::string noun = positional ? "required positional argument" : "required keyword-only argument";
        if (!missing.empty()) return failure("missing " + counted(missing.size(), noun) + ": " + list);
    }
    return bound;
}

Value spread_positional(Typer& t, const std::vector<const std::vector<ast::Parameter>*>& signatures,
                        const Arguments& arguments, const std::function<Value(const Arguments&)>& action) {
    std::int64_t open = 0;
    bool has_star = false;
    for (const auto* parameters : signatures) {
        open = std::max(open, std::ranges::count_if(*parameters, takes_position) - std::ssize(arguments.positional));
        has_star = has_star || has(*parameters, Passing::star);
    }
    const Value rest = arguments.more_positional;
    const Value length = call_method(t, rest, "__len__");
    const auto with_items = [&](std::int64_t count, bool has_more) {
        const Override at_count(t.site, t.site->child(t.node, count + 1));
        Arguments spread = arguments;
        for (std::int64_t i = 0; i < count; ++i) spread.positional.push_back(subscript(t, rest, t.integer(i)));
        spread.more_positional = !has_more    ? Value{}
                                 : count == 0 ? rest
                                              : call_lowering(t, "drop", {rest, t.integer(count)});
        return action(spread);
    };
    const std::function<Value(std::int64_t)> from = [&](std::int64_t count) -> Value {
        if (has_star && count == open) return with_items(count, true);
        if (count > open) t.raise("TypeError", "too many positional arguments");
        return choose(
            t, compare(t, ast::CompareOperator::equal, length, t.integer(count)),
            [&] { return with_items(count, false); }, [&] { return from(count + 1); });
    };
    const std::size_t first_finding = t.findings.size();
    const Value result = from(0);
    if (open > 0) tolerate(t, first_finding);
    return result;
}

std::vector<Value> complete_arguments(Typer& t, const std::string& name, const std::vector<ast::Parameter>& parameters,
                                      const Arguments& arguments, const BoundArguments& bound,
                                      const std::function<std::optional<Value>(const ast::Parameter&)>& default_of) {
    const Value more = arguments.more_keywords;
    std::vector<Value> values;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const ast::Parameter& parameter = parameters[i];
        const Action otherwise = [&] {
            if (const std::optional<Value> value = default_of(parameter)) return *value;
            t.raise("TypeError", name + "() missing 1 required positional argument: '" + parameter.name->id + "'");
        };
        const Action from_dict = [&] {
            if (bound.values[i])
                t.raise("TypeError", name + "() got multiple values for argument '" + parameter.name->id + "'");
            return call_method(t, more, "pop", {t.text(parameter.name->id)});
        };
        const Action direct = [&] { return bound.values[i] ? *bound.values[i] : otherwise(); };
        if (parameter.passing == Passing::star) {
            values.push_back(pack_positional(t, bound, arguments));
        } else if (parameter.passing == Passing::double_star) {
            values.push_back(pack_keywords(t, bound, arguments));
        } else if (more.type != nullptr && takes_keyword(parameter)) {
            values.push_back(
                choose(t, compare(t, ast::CompareOperator::in, t.text(parameter.name->id), more), from_dict, direct));
        } else {
            values.push_back(direct());
        }
    }
    if (more.type != nullptr && !has(parameters, Passing::double_star))
        call_lowering(t, "reject_keywords", {t.text(name), more});
    return values;
}

}  // namespace dy2cpp::types
