//     def scale(v, k: float, axis=None): ...        scale(ndarray[float64, 2], float)
//     if __name__ == "__main__":
//         scale(np.eye(3), 2)
#include "types/signature_choices.hpp"

#include <algorithm>
#include <cctype>

#include "types/boundary.hpp"
#include "types/export_lines.hpp"

namespace dy2cpp::types {
namespace {

using Passing = ast::Parameter::Passing;
using Ranks = std::vector<std::int64_t>;

/// Types that nest deeper than this are not looked into.
constexpr int max_depth = 6;

/// Whether C++ can make such a value by itself, unlike a generator, say, or a list that nothing fills.
bool is_passable(const Type* type, int depth = 0) {
    if (depth > max_depth || is_callback(type)) return true;
    const auto is_part_passable = [&](const Type* part) { return is_passable(part, depth + 1); };
    if (type->is(Kind::native)) {
        const auto holds_passable = [&](Cell* cell) { return is_part_passable(cell->find()->type); };
        return type->cls->cpp != "dy::generator" && std::ranges::all_of(type->cells, holds_passable);
    }
    if (type->is(Kind::never) || type->function != nullptr || type->kind >= Kind::function) return false;
    return (type->cls == nullptr || !type->cls->is_library) && std::ranges::all_of(type->items, is_part_passable);
}

/// The ranks to try for arrays whose annotations give none. `is_matrix` comes from the habit of naming matrices with
/// capitals, and makes the first guess.
std::vector<Ranks> rank_guesses(const std::vector<bool>& is_matrix) {
    const std::size_t count = is_matrix.size();
    std::vector<Ranks> guesses(1);
    for (const bool matrix : is_matrix) guesses[0].push_back(matrix ? 2 : 1);
    const auto add = [&](const Ranks& ranks) {
        if (std::ranges::count(guesses, ranks) == 0) guesses.push_back(ranks);
    };
    const std::int64_t highest_mixed = count <= 2 ? 3 : count == 3 ? 2 : 1;
    for (Ranks ranks(count, 1);;) {
        add(ranks);
        std::size_t place = count;
        for (; place > 0 && ranks[place - 1] == highest_mixed; --place) ranks[place - 1] = 1;
        if (place == 0) break;
        ++ranks[place - 1];
    }
    add(Ranks(count, 2));
    add(Ranks(count, 3));
    return guesses;
}

/// Joins two examples that differ only in passing None, so that C++ sees one optional parameter.
bool merge_into(TypeTable& types, Signature& known, const Signature& other) {
    const auto without_none = [&](const Type* type) {
        TypeList members = type != nullptr ? members_of(type) : TypeList{};
        std::erase(members, types.none());
        return members.empty() ? "" : overload_key(types.join_all(members));
    };
    const auto agree = [&](const Type* left, const Type* right) {
        return without_none(left).empty() || without_none(right).empty() || without_none(left) == without_none(right);
    };
    if (!std::ranges::equal(known, other, agree)) return false;
    for (std::size_t i = 0; i < known.size(); ++i) {
        if (other[i] == nullptr) continue;
        const bool takes_none = types.fits(types.none(), other[i]) || known[i] == types.none();
        if (without_none(known[i]).empty()) known[i] = other[i];
        if (takes_none) known[i] = types.join(known[i], types.none());
    }
    return true;
}

bool is_scripted(const Callee& callee) {
    const ast::FunctionDef* node = callee.definition();
    return node != nullptr && std::ranges::any_of(node->decorators, [](const ast::Expr* decorator) {
               return decorator->range.text().ends_with("jit.script") || decorator->range.text() == "script";
           });
}

}  // namespace

SignatureChooser::SignatureChooser(Engine& engine, const Specialisation& example, InterfaceTypes& interface)
    : engine_(engine), interface_(interface) {
    std::vector<const Specialisation*> reached{&example};
    std::set<const Specialisation*> seen{&example};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const Finding& finding : reached[i]->findings) {
            if (finding.callee == nullptr || !seen.insert(finding.callee).second) continue;
            reached.push_back(finding.callee);
            calls_[finding.callee->function].push_back(finding.callee);
        }
    }
}

std::optional<Declared> SignatureChooser::annotation_of(const Callee& callee, const Callee::Parameter& parameter) {
    std::optional<Declared> declared = read_declared(engine_, *parameter.module, parameter.annotation, callee.cls);
    if (!declared || parameter.passing != Passing::star) return declared;
    return Declared{.form = Declared::Form::var_tuple, .parts = {*declared}};
}

/// Null unless the annotation says everything.
const Type* SignatureChooser::annotated_type(const Callee& callee, const Callee::Parameter& parameter) {
    const std::optional<Declared> declared = annotation_of(callee, parameter);
    if (!declared || count_open_ranks(*declared) > 0 || has_guessed_dtype(*declared)) return nullptr;
    std::span<const std::int64_t> ranks;
    return make_type(engine_, *declared, interface_, ranks);
}

/// Null if C++ would have nothing else to pass.
const Type* SignatureChooser::type_of_default(const Callee::Parameter& parameter) {
    if (parameter.default_type == nullptr) return nullptr;
    const Type* type = engine_.types.widen(parameter.default_type);
    return type->has_one_value || !is_passable(type) ? nullptr : type;
}

/// A function that the example passes becomes a callback, with the types that it is called with.
const Type* SignatureChooser::example_type(const Type* argument) {
    TypeTable& types = engine_.types;
    const auto plain = [&](const Type* type) { return plain_type(engine_, type, nullptr, sites_.emplace_back()); };
    if (argument->function == nullptr) return argument->kind >= Kind::function ? nullptr : plain(argument);
    const auto calls = calls_.find(argument->function);
    if (calls == calls_.end()) return nullptr;
    TypeList parameters(argument->function->parameters.size(), types.never());
    const Type* result = types.never();
    for (const Specialisation* call : calls->second) {
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            parameters[i] = types.join(parameters[i], call->arguments[i + 1]);
        }
        result = types.join(result, call->result->type);
    }
    std::ranges::transform(parameters, parameters.begin(), plain);
    return callback_type(engine_, std::move(parameters), plain(result));
}

std::optional<Signature> SignatureChooser::from_example(const Callee& callee, const Specialisation& call) {
    Signature signature;
    for (const Callee::Parameter& parameter : callee.parameters) {
        const Type* argument = call.arguments[parameter.position + 1];
        if (parameter.passing == Passing::star && !argument->items.empty()) {
            argument = engine_.types.var_tuple(engine_.types.join_all(argument->items));
        }
        const Type* type = annotated_type(callee, parameter);
        if (type == nullptr) type = example_type(argument);
        const bool can_be_left_out = parameter.has_default || parameter.passing == Passing::star;
        if (type == nullptr && !can_be_left_out) return std::nullopt;
        const bool is_default = type == nullptr || (type->is(Kind::none) ? type == parameter.default_type
                                                                         : type->has_one_value && can_be_left_out);
        signature.push_back(is_default ? type_of_default(parameter) : type);
    }
    return signature;
}

std::vector<Signature> SignatureChooser::from_examples(const Callee& callee) {
    std::vector<Signature> passable;
    std::vector<Signature> others;
    const auto calls = calls_.find(callee.function);
    if (calls == calls_.end()) return {};
    const bool has_self = callee.takes_self() || callee.form == Callee::Form::constructor;
    for (const Specialisation* call : calls->second) {
        if (has_self && (call->arguments.size() < 2 || call->arguments[1]->cls != callee.cls)) continue;
        const std::optional<Signature> signature = from_example(callee, *call);
        if (!signature) continue;
        const auto can_pass = [](const Type* type) { return type == nullptr || is_passable(type); };
        std::vector<Signature>& known = std::ranges::all_of(*signature, can_pass) ? passable : others;
        const auto takes_it = [&](Signature& earlier) { return merge_into(engine_.types, earlier, *signature); };
        if (std::ranges::none_of(known, takes_it)) known.push_back(*signature);
    }
    return passable.empty() ? others : passable;
}

/// A parameter whose default is None takes None. If the code needs the constants of its defaults to be typed, as it
/// may for `keepdims=False`, the parameters that have them are left out.
Overload SignatureChooser::with_fallback(const Callee& callee, const Signature& signature) {
    Overload overload{{signature, signature}};
    for (std::size_t i = 0; i < signature.size(); ++i) {
        const Callee::Parameter& parameter = callee.parameters[i];
        if (signature[i] == nullptr || !parameter.has_default) continue;
        if (parameter.default_type != nullptr && parameter.default_type->is(Kind::none)) {
            overload.signatures[0][i] = engine_.types.join(signature[i], engine_.types.none());
        }
        overload.signatures[1][i] = nullptr;
    }
    if (overload.signatures[0] == overload.signatures[1]) overload.signatures.pop_back();
    return overload;
}

Choices SignatureChooser::from_annotations(const Callee& callee) {
    const ast::FunctionDef* node = callee.definition();
    Choices choices{.overloads = {}, .is_required = node != nullptr && node->returns != nullptr};
    std::vector<std::optional<Declared>> declared;
    std::vector<bool> is_matrix;
    bool is_dtype_guessed = false;
    for (const Callee::Parameter& parameter : callee.parameters) {
        std::optional<Declared>& type = declared.emplace_back(annotation_of(callee, parameter));
        if (parameter.annotation == nullptr && !parameter.has_default && is_scripted(callee)) {
            type = declared_array(engine_, "float32", Declared::any_rank, true);
        }
        if (!type && !parameter.has_default) return {};
        if (!type) continue;
        choices.is_required = true;
        is_dtype_guessed = is_dtype_guessed || has_guessed_dtype(*type);
        const bool is_capital = std::isupper(static_cast<unsigned char>(parameter.name[0])) != 0;
        is_matrix.resize(is_matrix.size() + count_open_ranks(*type), is_capital);
    }
    choices.is_guessed = !is_matrix.empty();
    // What one overload of a method stores in the object, all the others would have to allow for.
    const bool takes_one_guess =
        choices.is_guessed && callee.cls != nullptr && callee.form != Callee::Form::static_method;
    if (is_dtype_guessed || takes_one_guess || callee.name.starts_with('_')) choices.is_required = false;

    for (const Ranks& guess : rank_guesses(is_matrix)) {
        std::span<const std::int64_t> ranks = guess;
        Signature signature;
        for (std::size_t i = 0; i < declared.size(); ++i) {
            const Type* type = declared[i] ? make_type(engine_, *declared[i], interface_, ranks) : nullptr;
            if (type == nullptr && !callee.parameters[i].has_default) return {};
            signature.push_back(type != nullptr ? type : type_of_default(callee.parameters[i]));
        }
        Overload overload = with_fallback(callee, signature);
        if (choices.is_guessed) overload.signatures.resize(1);
        if (takes_one_guess && !choices.overloads.empty()) {
            choices.overloads[0].signatures.push_back(overload.signatures[0]);
        } else {
            choices.overloads.push_back(std::move(overload));
        }
    }
    return choices;
}

Choices SignatureChooser::from_source(const Callee& callee) {
    Choices annotated = from_annotations(callee);
    const auto is_annotated = [&](const Callee::Parameter& one) { return annotated_type(callee, one) != nullptr; };
    if (std::ranges::all_of(callee.parameters, is_annotated)) return annotated;
    Choices examples;
    for (const Signature& signature : from_examples(callee)) {
        examples.overloads.push_back(with_fallback(callee, signature));
    }
    return examples.overloads.empty() ? annotated : examples;
}

std::optional<Overload> SignatureChooser::from_export_line(const Callee& callee,
                                                           const std::vector<Declared>& parameters) {
    Signature given(callee.parameters.size(), nullptr);
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        std::span<const std::int64_t> ranks;
        given[i] = make_type(engine_, parameters[i], interface_, ranks);
        if (given[i] == nullptr) return std::nullopt;
        if (callee.parameters[i].passing == Passing::star) given[i] = engine_.types.var_tuple(given[i]);
    }
    Signature completed = given;
    for (std::size_t i = parameters.size(); i < completed.size(); ++i) {
        const Type* annotated = annotated_type(callee, callee.parameters[i]);
        completed[i] = annotated != nullptr ? annotated : type_of_default(callee.parameters[i]);
    }
    return completed == given ? Overload{{given}} : Overload{{completed, given}};
}

std::string SignatureChooser::suggestion(const Callee& callee) {
    std::string text;
    for (const Callee::Parameter& parameter : callee.parameters) {
        const Type* type = annotated_type(callee, parameter);
        if (type == nullptr && parameter.has_default) break;
        if (type == nullptr && !callee.function->specialisations.empty()) {
            type = example_type(callee.function->specialisations.back()->arguments[parameter.position + 1]);
        }
        const bool is_known = type != nullptr && is_passable(type);
        text += (text.empty() ? "" : ", ") + (is_known ? export_spelling(type) : "float");
    }
    return text;
}

}  // namespace dy2cpp::types
