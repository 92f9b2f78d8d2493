// Checks that no pattern hides a later one, and that each binds its names once and on every path.
#include <complex>
#include <set>
#include <tuple>

#include "syntax/parser/error.hpp"
#include "syntax/parser/validate.hpp"
#include "syntax/walk.hpp"

namespace dy2cpp::syntax {
namespace {

using namespace ast;
using Names = std::set<std::string>;

/// The capture or wildcard that makes `pattern` match anything, if there is one.
const CapturePattern* catch_all(const Pattern& pattern) {
    if (const auto* choice = as<OrPattern>(&pattern)) return catch_all(*choice->alternatives.back());
    const auto* capture = as<CapturePattern>(&pattern);
    return capture != nullptr && capture->pattern != nullptr ? catch_all(*capture->pattern) : capture;
}

void reject_catch_all(const Pattern& pattern) {
    const CapturePattern* found = catch_all(pattern);
    if (found == nullptr) return;
    fail(found->range, "this pattern matches anything, so the patterns after it can never match",
         found->name != nullptr ? "a plain name captures the subject; to compare with a constant, use a dotted name"
                                : "");
}

/// A long double holds every 64-bit integer exactly on the usual targets.
std::complex<long double> numeric_value(const Expr& literal) {
    if (const auto* negated = as<Unary>(&literal)) return -numeric_value(*negated->operand);
    if (const auto* sum = as<Binary>(&literal)) {
        return numeric_value(*sum->left) + numeric_value(*sum->right) * (sum->op == BinaryOperator::add ? 1.0L : -1.0L);
    }
    const Constant& constant = *as<Constant>(&literal);
    if (constant.type == Constant::Type::imaginary) return {0, constant.real};
    return static_cast<long double>(constant.integer) + constant.real;
}

/// Equal for literals that Python finds equal, such as `1`, `1.0` and `True`.
std::tuple<Constant::Type, std::string, long double, long double> key_identity(const Expr& key) {
    bool has_big_integer = false;
    walk(key, [&](const Node& part) {
        has_big_integer |= part.kind == Kind::Constant && as<Constant>(&part)->type == Constant::Type::big_integer;
        return true;
    });
    if (has_big_integer) return {Constant::Type::big_integer, std::string(key.range.text()), 0, 0};
    const auto* constant = as<Constant>(&key);
    if (constant != nullptr && (constant->type == Constant::Type::none || constant->type >= Constant::Type::string)) {
        return {constant->type, constant->text, 0, 0};
    }
    const std::complex<long double> value = numeric_value(key);
    return {Constant::Type::real, "", value.real(), value.imag()};
}

void check_keys(const MappingPattern& mapping) {
    std::set<decltype(key_identity(*mapping.keys.front()))> seen;
    for (const Expr* key : mapping.keys) {
        if (key->kind != Kind::Attribute && !seen.insert(key_identity(*key)).second) {
            fail(key->range, "this key appears twice in the mapping pattern");
        }
    }
}

void check_attributes(const ClassPattern& pattern) {
    Names seen;
    for (std::size_t i = 0; i < pattern.keyword_names.size(); ++i) {
        const std::string& name = pattern.keyword_names[i];
        const SourceRange range = pattern.keyword_patterns[i]->range;
        reject_debug_constant(name, range);
        if (!seen.insert(name).second)
            fail(range, "the attribute " + in_quotes(name) + " appears twice in the pattern");
    }
}

void add_capture(Names& bound, const std::string& name, SourceRange range) {
    if (!bound.insert(name).second) fail(range, "the pattern binds " + in_quotes(name) + " twice");
}

Names check_pattern(const Pattern& root);

Names check_alternatives(const OrPattern& choice) {
    Names first;
    for (const Pattern* alternative : choice.alternatives) {
        if (alternative != choice.alternatives.back()) reject_catch_all(*alternative);
        const Names bound = check_pattern(*alternative);
        if (alternative == choice.alternatives.front()) first = bound;
        if (bound != first) fail(alternative->range, "all the alternatives of a pattern must bind the same names");
    }
    return first;
}

const Name* captured_name(const Node& node) {
    if (const auto* capture = as<CapturePattern>(&node)) return capture->name;
    if (const auto* star = as<StarPattern>(&node)) return star->name;
    if (const auto* mapping = as<MappingPattern>(&node)) return mapping->rest;
    return nullptr;
}

/// Returns the names that the pattern binds.
Names check_pattern(const Pattern& root) {
    Names bound;
    walk(root, [&](const Node& node) {
        if (const auto* choice = as<OrPattern>(&node)) {
            for (const std::string& name : check_alternatives(*choice)) add_capture(bound, name, node.range);
            return false;
        }
        if (const auto* mapping = as<MappingPattern>(&node)) check_keys(*mapping);
        if (const auto* instance = as<ClassPattern>(&node)) check_attributes(*instance);
        if (const Name* name = captured_name(node)) add_capture(bound, name->id, name->range);
        return true;
    });
    return bound;
}

}  // namespace

void validate_patterns(const Match& match) {
    for (const Match::Case& branch : match.cases) {
        if (branch.guard == nullptr && &branch != &match.cases.back()) reject_catch_all(*branch.pattern);
        check_pattern(*branch.pattern);
    }
}

}  // namespace dy2cpp::syntax
