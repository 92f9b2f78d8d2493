#include "transforms/loop_source.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace dy2cpp::transforms {

using namespace ast;

namespace {

using Form = LoopSource::Form;

/// How a built-in is called: first its iterables, then its other arguments.
struct Signature {
    Form form;
    std::string_view name;
    std::size_t max_iterables;
    std::size_t max_positional;
    std::string_view keyword;  ///< the one that it takes, if any
};

constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();
constexpr std::array<Signature, 4> signatures = {{
    {Form::range, "range", 0, 3, ""},
    {Form::enumerate, "enumerate", 1, 2, "start"},
    {Form::zip, "zip", unlimited, unlimited, "strict"},
    {Form::reversed, "reversed", 1, 1, ""},
}};

bool is_plain(const Call& call, const Signature& signature) {
    const std::size_t count = call.arguments.size();
    if (count == 0 || count > signature.max_positional) return false;
    const auto is_starred = [](const Expr* argument) { return argument->kind == Kind::Starred; };
    if (std::any_of(call.arguments.begin(), call.arguments.end(), is_starred)) return false;
    if (call.keywords.empty()) return true;
    return call.keywords.size() == 1 && count <= signature.max_iterables && !signature.keyword.empty() &&
           call.keywords.front().name == signature.keyword;
}

LoopSource whole(Expr* iterable) { return {Form::iterable, iterable->range, {}, {iterable}}; }

LoopSource take_call_apart(const Call& call, const Signature& signature, const BuiltinNames& builtins) {
    LoopSource result = {signature.form, call.range, {}, {}};
    for (Expr* argument : call.arguments) {
        if (result.sources.size() == signature.max_iterables) {
            result.arguments.push_back(argument);
            continue;
        }
        LoopSource inner = take_apart(argument, builtins);
        // Of the four, only a range can be reversed; the others must raise as they do.
        const bool is_usable = signature.form != Form::reversed || inner.form == Form::range;
        result.sources.push_back(is_usable ? std::move(inner) : whole(argument));
    }
    for (const Keyword& keyword : call.keywords) result.arguments.push_back(keyword.value);
    return result;
}

}  // namespace

LoopSource take_apart(Expr* iterable, const BuiltinNames& builtins) {
    if (const auto* call = as<Call>(iterable)) {
        for (const Signature& signature : signatures) {
            if (signature.name == builtins.name_of(call->callee) && is_plain(*call, signature)) {
                return take_call_apart(*call, signature, builtins);
            }
        }
    }
    return whole(iterable);
}

Expr* put_together(const LoopSource& source, const Builder& builder) {
    if (source.form == Form::iterable) return source.arguments.front();
    const Signature& signature = *std::find_if(signatures.begin(), signatures.end(),
                                               [&](const Signature& each) { return each.form == source.form; });
    Call* call = builder.at(source.range).call_helper(std::string(signature.name), {});
    for (const LoopSource& inner : source.sources) call->arguments.push_back(put_together(inner, builder));
    for (Expr* argument : source.arguments) {
        if (signature.keyword.empty()) {
            call->arguments.push_back(argument);
        } else {
            call->keywords.push_back({std::string(signature.keyword), argument});
        }
    }
    return call;
}

}  // namespace dy2cpp::transforms
