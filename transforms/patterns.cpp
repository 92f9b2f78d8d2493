// Turns a pattern into tests on its subject `s`, and captures.
//
//     None                 s is None
//     Color.RED | 0        s == Color.RED or s == 0
//     [0, *rest]           is_sequence(s) and len(s) >= 1 and bound(item := s[0]) and item == 0
//                          rest = star_items(s, 1, 0)
//     {"id": n}            is_mapping(s) and has_key(s, "id") and bound(n_value := s["id"])
//                          n = n_value
//     Point(y=0)           isinstance(s, Point) and hasattr(s, "y") and bound(field := s.y) and field == 0

#include "transforms/patterns.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "syntax/mangle.hpp"
#include "syntax/walk.hpp"

namespace dy2cpp::transforms {

using namespace ast;

namespace {

bool is_wildcard(const Pattern* pattern) {
    const auto* capture = as<CapturePattern>(pattern);
    return capture != nullptr && capture->pattern == nullptr && capture->name == nullptr;
}

bool compares_by_identity(const Expr* value) {
    const auto* constant = as<Constant>(value);
    return constant != nullptr && (constant->type == Constant::Type::none || constant->type == Constant::Type::boolean);
}

/// The built-in classes whose one positional pattern is matched against the subject itself.
bool matches_itself(std::string_view name) {
    static constexpr std::array<std::string_view, 11> names = {
        "bool", "bytearray", "bytes", "dict", "float", "frozenset", "int", "list", "set", "str", "tuple"};
    return std::find(names.begin(), names.end(), name) != names.end();
}

template <class T>
Expr* copy_if_is(const Expr* original, const Builder& build) {
    const T* node = as<T>(original);
    return node != nullptr ? &(*build.make<T>() = *node) : nullptr;
}

/// A deep copy of a literal or dotted name, since no node may have two parents.
Expr* copy(const Expr* original, const Builder& build) {
    Expr* result = nullptr;
    for (auto attempt :
         {copy_if_is<Constant>, copy_if_is<Name>, copy_if_is<Attribute>, copy_if_is<Unary>, copy_if_is<Binary>}) {
        if (result == nullptr) result = attempt(original, build);
    }
    ChildVisitor visitor;
    visitor.expression = [&](Expr*& child) { child = copy(child, build); };
    visit_children(*result, visitor);
    return result;
}

/// Adds the code for one pattern to `code`.
class PatternLowering {
public:
    PatternLowering(PatternCode& code, Symbol* subject, const BuiltinNames& builtins, Builder builder)
        : code_(code), subject_(subject), builtins_(builtins), build_(builder) {}

    void lower(Pattern& pattern) {
        if (const auto* value = as<ValuePattern>(&pattern)) lower_value(*value);
        if (const auto* capture = as<CapturePattern>(&pattern)) lower_capture(*capture);
        if (const auto* sequence = as<SequencePattern>(&pattern)) lower_sequence(*sequence);
        if (const auto* mapping = as<MappingPattern>(&pattern)) lower_mapping(*mapping);
        if (const auto* instance = as<ClassPattern>(&pattern)) lower_class(*instance);
        if (const auto* choice = as<OrPattern>(&pattern)) lower_alternatives(*choice);
    }

private:
    /// A piece of the subject that is held in a variable and has yet to be matched.
    struct Part {
        Pattern* pattern;
        Symbol* variable;
    };

    Expr* subject() const { return build_.load(subject_); }

    void test(std::string helper, Expressions arguments) {
        code_.tests.push_back(build_.call_helper(std::move(helper), std::move(arguments)));
    }

    Part fetch(Pattern* pattern, Expr* value, std::string_view role) {
        const auto* capture = as<CapturePattern>(pattern);
        const bool is_named = capture != nullptr && capture->name != nullptr;
        Symbol* variable =
            build_.variable(subject_->scope, is_named ? name_after(capture->name, "value") : std::string(role));
        code_.tests.push_back(bind_in_test(build_.store(variable), value, build_));
        return {pattern, variable};
    }

    void lower_part(const Part& part) {
        PatternLowering(code_, part.variable, builtins_, build_.at(part.pattern->range)).lower(*part.pattern);
    }

    void lower_value(const ValuePattern& pattern) {
        const CompareOperator op = compares_by_identity(pattern.value) ? CompareOperator::is : CompareOperator::equal;
        code_.tests.push_back(build_.compare(subject(), op, pattern.value));
    }

    void lower_capture(const CapturePattern& pattern) {
        if (pattern.pattern != nullptr) lower(*pattern.pattern);
        if (pattern.name != nullptr) code_.captures.push_back({pattern.name, subject()});
    }

    void lower_sequence(const SequencePattern& pattern) {
        const auto& items = pattern.items;
        const auto is_star = [](const Pattern* item) { return item->kind == Kind::StarPattern; };
        const std::int64_t count = std::ssize(items);
        const std::int64_t star_index = std::find_if(items.begin(), items.end(), is_star) - items.begin();

        test("is_sequence", {subject()});
        if (star_index == count) {
            test_length(CompareOperator::equal, count);
        } else if (count > 1) {
            test_length(CompareOperator::greater_equal, count - 1);
        }
        for (std::int64_t index = 0; index < count; ++index) {
            Pattern* item = items[static_cast<std::size_t>(index)];
            if (index != star_index) {
                lower_item(item, index < star_index ? index : index - count);
            } else if (Name* name = as<StarPattern>(item)->name) {
                const Expressions arguments = {subject(), build_.integer(index), build_.integer(count - index - 1)};
                code_.captures.push_back({name, build_.call_helper("star_items", arguments)});
            }
        }
    }

    void test_length(CompareOperator op, std::int64_t length) {
        code_.tests.push_back(build_.compare(build_.call_helper("len", {subject()}), op, build_.integer(length)));
    }

    void lower_item(Pattern* item, std::int64_t index) {
        if (is_wildcard(item)) return;
        // A sequence of the user's need not take negative indices.
        Expr* value = index >= 0 ? build_.subscript(subject(), build_.integer(index))
                                 : build_.call_helper("item_from_end", {subject(), build_.integer(-index)});
        if (const auto* capture = as<CapturePattern>(item); capture != nullptr && capture->pattern == nullptr) {
            code_.captures.push_back({capture->name, value});
        } else {
            lower_part(fetch(item, value, "item"));
        }
    }

    void lower_mapping(const MappingPattern& pattern) {
        test("is_mapping", {subject()});
        // The parser has compared the literal keys.
        const auto is_computed = [](const Expr* key) { return key->kind == Kind::Attribute; };
        if (pattern.keys.size() > 1 && std::any_of(pattern.keys.begin(), pattern.keys.end(), is_computed)) {
            test("has_distinct_keys", {subject(), keys_of(pattern)});
        }
        std::vector<Part> parts;
        for (std::size_t index = 0; index < pattern.keys.size(); ++index) {
            Expr* key = pattern.keys[index];
            test("has_key", {subject(), key});
            parts.push_back(fetch(pattern.values[index], build_.subscript(subject(), copy(key, build_)), "value"));
        }
        for (const Part& part : parts) lower_part(part);
        if (pattern.rest == nullptr) return;
        code_.captures.push_back({pattern.rest, build_.call_helper("other_items", {subject(), keys_of(pattern)})});
    }

    Expr* keys_of(const MappingPattern& pattern) const {
        Expressions keys;
        for (const Expr* key : pattern.keys) keys.push_back(copy(key, build_));
        return build_.tuple(keys);
    }

    // As in CPython, every field is read before any is matched.
    void lower_class(const ClassPattern& pattern) {
        test("isinstance", {subject(), pattern.type});
        std::vector<Part> parts;
        if (pattern.positional.size() == 1 && matches_itself(builtins_.name_of(pattern.type))) {
            parts.push_back({pattern.positional.front(), subject_});
        } else {
            for (Pattern* field : pattern.positional) {
                const auto arguments = [&] {
                    return Expressions{subject(), copy(pattern.type, build_), build_.integer(std::ssize(parts))};
                };
                test("has_positional", arguments());
                parts.push_back(fetch(field, build_.call_helper("positional_field", arguments()), "field"));
            }
        }
        for (std::size_t index = 0; index < pattern.keyword_names.size(); ++index) {
            const std::string& name = pattern.keyword_names[index];
            if (!pattern.positional.empty()) {
                test("is_new_field",
                     {copy(pattern.type, build_), build_.integer(std::ssize(pattern.positional)), build_.string(name)});
            }
            test("hasattr", {subject(), build_.string(name)});
            // A class would mangle the name in an attribute, but does not in a pattern.
            Expr* value = syntax::is_private(name) ? build_.call_helper("getattr", {subject(), build_.string(name)})
                                                   : build_.attribute(subject(), name);
            parts.push_back(fetch(pattern.keyword_patterns[index], value, "field"));
        }
        for (const Part& part : parts) lower_part(part);
    }

    // All alternatives capture the same names. The one that matches leaves its values in shared variables.
    void lower_alternatives(const OrPattern& pattern) {
        std::map<const Symbol*, Symbol*> shared;
        Expressions alternatives;
        for (Pattern* alternative : pattern.alternatives) {
            PatternCode code = lower_pattern(*alternative, subject_, builtins_, build_);
            for (const PatternCode::Capture& capture : code.captures) {
                Symbol*& variable = shared[capture.target->symbol];
                if (variable == nullptr) {
                    variable = build_.variable(subject_->scope, name_after(capture.target, "choice"));
                    code_.captures.push_back({capture.target, build_.load(variable)});
                } else {
                    std::erase(capture.target->symbol->bindings, capture.target);
                }
                code.tests.push_back(bind_in_test(build_.store(variable), capture.value, build_));
            }
            alternatives.push_back(build_.all_of(std::move(code.tests)));
        }
        code_.tests.push_back(build_.any_of(std::move(alternatives)));
    }

    PatternCode& code_;
    Symbol* subject_;
    const BuiltinNames& builtins_;
    Builder build_;
};

}  // namespace

PatternCode lower_pattern(Pattern& pattern, Symbol* subject, const BuiltinNames& builtins, const Builder& builder) {
    PatternCode code;
    PatternLowering(code, subject, builtins, builder.at(pattern.range)).lower(pattern);
    return code;
}

Expr* bind_in_test(Name* target, Expr* value, const Builder& builder) {
    auto* walrus = builder.make<Walrus>();
    walrus->target = target;
    walrus->value = value;
    return builder.call_helper("bound", {walrus});
}

}  // namespace dy2cpp::transforms
