#include "syntax/parser/phrase.hpp"

#include <algorithm>
#include <unordered_map>

#include "syntax/parser/error.hpp"
#include "syntax/parser/grammar.hpp"
#include "syntax/parser/limits.hpp"

namespace dy2cpp::syntax {
namespace {

struct RuleNames {
    Rule rule;
    std::vector<std::string_view> node_types;
};

const RuleNames rule_names[] = {
    {Rule::leaf, {"identifier", "integer", "ellipsis"}},
    {Rule::parentheses, {"parenthesized_expression", "tuple", "tuple_pattern"}},
    {Rule::bare_tuple, {"expression_list", "pattern_list"}},
    {Rule::list, {"list", "list_pattern"}},
    {Rule::set, {"set"}},
    {Rule::dictionary, {"dictionary"}},
    {Rule::pair, {"pair"}},
    {Rule::double_star, {"dictionary_splat", "dictionary_splat_pattern", "splat_type", "splat_pattern"}},
    {Rule::comprehension,
     {"list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression"}},
    {Rule::for_clause, {"for_in_clause"}},
    {Rule::if_clause, {"if_clause"}},
    {Rule::attribute, {"attribute"}},
    {Rule::subscript, {"subscript"}},
    {Rule::slice, {"slice"}},
    {Rule::call, {"call"}},
    {Rule::arguments, {"argument_list"}},
    {Rule::keyword_argument, {"keyword_argument"}},
    {Rule::unary, {"unary_operator", "not_operator"}},
    {Rule::binary, {"binary_operator"}},
    {Rule::boolean, {"boolean_operator"}},
    {Rule::comparison, {"comparison_operator"}},
    {Rule::conditional, {"conditional_expression"}},
    {Rule::lambda, {"lambda"}},
    {Rule::yield, {"yield"}},
    {Rule::block, {"module", "block"}},
    {Rule::expression_statement, {"expression_statement"}},
    {Rule::assignment, {"assignment"}},
    {Rule::augmented_assignment, {"augmented_assignment"}},
    {Rule::keyword_statement,
     {"pass_statement", "break_statement", "continue_statement", "return_statement", "raise_statement",
      "assert_statement", "delete_statement", "global_statement", "nonlocal_statement"}},
    {Rule::import, {"import_statement"}},
    {Rule::import_from, {"import_from_statement"}},
    {Rule::type_alias, {"type_alias_statement"}},
    {Rule::if_statement, {"if_statement"}},
    {Rule::while_statement, {"while_statement"}},
    {Rule::for_statement, {"for_statement"}},
    {Rule::try_statement, {"try_statement"}},
    {Rule::with_statement, {"with_statement"}},
    {Rule::match_statement, {"match_statement"}},
    {Rule::clause,
     {"elif_clause", "else_clause", "except_clause", "finally_clause", "with_clause", "case_clause", "decorator"}},
    {Rule::decorated, {"decorated_definition"}},
    {Rule::function, {"function_definition"}},
    {Rule::class_definition, {"class_definition"}},
    {Rule::parameters, {"parameters", "lambda_parameters"}},
    {Rule::parameter, {"typed_parameter", "default_parameter", "typed_default_parameter"}},
    {Rule::separator, {"keyword_separator", "positional_separator"}},
    {Rule::type_parameters, {"type_parameter"}},
    {Rule::bounded, {"constrained_type"}},
    {Rule::generic, {"generic_type"}},
    {Rule::dotted_name, {"dotted_name"}},
    {Rule::renamed, {"aliased_import"}},
    {Rule::relative_module, {"relative_import"}},
    {Rule::dots, {"import_prefix"}},
    {Rule::wildcard, {"wildcard_import"}},
    {Rule::as_pattern, {"as_pattern"}},
    {Rule::or_pattern, {"union_pattern"}},
    {Rule::mapping_pattern, {"dict_pattern"}},
    {Rule::class_pattern, {"class_pattern"}},
    {Rule::keyword_pattern, {"keyword_pattern"}},
    {Rule::complex_pattern, {"complex_pattern"}},
};

struct NodeType {
    Rule rule = Rule::unexpected;
    bool only_wraps_child = false;
};

/// Indexed by the grammar's symbols.
std::vector<NodeType> list_node_types() {
    std::unordered_map<std::string_view, NodeType> known;
    for (const RuleNames& entry : rule_names) {
        for (const std::string_view name : entry.node_types) known[name].rule = entry.rule;
    }
    for (const char* name : {"type", "with_item", "case_pattern"}) known[name].only_wraps_child = true;
    std::vector<NodeType> types;
    for (TSSymbol symbol = 0; symbol < ts_language_symbol_count(python_grammar()); ++symbol) {
        types.push_back(known[ts_language_symbol_name(python_grammar(), symbol)]);
    }
    return types;
}

class TreeCopier {
public:
    TreeCopier(const TokenizedFile& file, const MaskedText& masked, TSNode root)
        : file_(file), masked_(masked), cursor_(ts_tree_cursor_new(root)) {}
    TreeCopier(const TreeCopier&) = delete;
    TreeCopier& operator=(const TreeCopier&) = delete;
    ~TreeCopier() { ts_tree_cursor_delete(&cursor_); }

    /// The cursor must be at `node`, and is there again afterwards.
    Phrase copy(TSNode node, std::size_t depth) {
        static const std::vector<NodeType> node_types = list_node_types();
        const NodeType type = node_types[ts_node_symbol(node)];
        Phrase phrase{type.rule, token_at(ts_node_start_byte(node)), token_at(ts_node_end_byte(node) - 1)};
        if (depth > limits::tree_depth) {
            fail(file_.range(phrase.first, phrase.last), "this expression is nested too deeply", "split it up");
        }
        if (type.rule == Rule::leaf || !ts_tree_cursor_goto_first_child(&cursor_)) return phrase;
        phrase.children.reserve(ts_node_named_child_count(node));
        do {
            const TSNode child = ts_tree_cursor_current_node(&cursor_);
            if (ts_node_is_named(child)) phrase.children.push_back(copy(child, depth + 1));
        } while (ts_tree_cursor_goto_next_sibling(&cursor_));
        ts_tree_cursor_goto_parent(&cursor_);

        const bool is_guard = type.rule == Rule::unary && phrase.first == phrase[0].first;  // see mask.cpp
        if (is_guard || (type.only_wraps_child && phrase.size() == 1)) return std::move(phrase.children.front());
        return phrase;
    }

private:
    TokenIndex token_at(std::size_t offset) const {
        return masked_.tokens[std::min(offset, masked_.tokens.size() - 1)];
    }

    const TokenizedFile& file_;
    const MaskedText& masked_;
    TSTreeCursor cursor_;
};

}  // namespace

Phrase parse_phrases(const TokenizedFile& file) {
    const MaskedText masked = mask(file);
    GrammarParser parser;
    const GrammarParser::Tree tree = parser.parse(masked.text);
    if (!GrammarParser::is_valid(tree)) fail_on_first_error(parser, file, masked);
    const TSNode root = ts_tree_root_node(tree.get());
    return TreeCopier(file, masked, root).copy(root, 0);
}

}  // namespace dy2cpp::syntax
