// tree-sitter's tree, copied into plain values that refer to tokens.
#pragma once

#include <vector>

#include "syntax/parser/token.hpp"

namespace dy2cpp::syntax {

/// The grammar's node types that can occur in masked text. Those that mean the same to us are one rule.
// clang-format off
enum class Rule : std::uint8_t {
    unexpected,
    // Expressions
    leaf, parentheses, bare_tuple, list, set, dictionary, pair, double_star, comprehension, for_clause, if_clause,
    attribute, subscript, slice, call, arguments, keyword_argument, unary, binary, boolean, comparison, conditional,
    lambda, yield,
    // Statements
    block, expression_statement, assignment, augmented_assignment, keyword_statement, import, import_from, type_alias,
    if_statement, while_statement, for_statement, try_statement, with_statement, match_statement, clause,
    // Definitions and imports
    decorated, function, class_definition, parameters, parameter, separator, type_parameters, bounded, generic,
    dotted_name, renamed, relative_module, dots, wildcard,
    // Patterns
    as_pattern, or_pattern, mapping_pattern, class_pattern, keyword_pattern, complex_pattern,
};
// clang-format on

/// Keywords and punctuation are not among the children. They are the tokens in between.
struct Phrase {
    Rule rule = Rule::unexpected;
    TokenIndex first = 0;
    TokenIndex last = 0;
    std::vector<Phrase> children = {};

    const Phrase& operator[](std::size_t index) const { return children.at(index); }
    std::size_t size() const { return children.size(); }
};

/// The block that is the whole file, which must not be empty.
Phrase parse_phrases(const TokenizedFile& file);

}  // namespace dy2cpp::syntax
