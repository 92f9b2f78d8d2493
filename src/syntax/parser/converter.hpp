// Phrases to our syntax tree. The grammar accepts much that Python does not, so each function here takes only the
// forms that Python's own grammar allows in its position.
#pragma once

#include <span>

#include "syntax/operators.hpp"
#include "syntax/parser/error.hpp"
#include "syntax/parser/phrase.hpp"

namespace dy2cpp::syntax {

class Converter {
public:
    Converter(const TokenizedFile& file, ast::Module& module)
        : file_(file), module_(module), claimed_(file.tokens.size()) {}

    ast::Block run(const Phrase& root);

private:
    using Phrases = std::span<const Phrase>;

    /// What the items of a comma-separated list may be.
    struct ItemRules {
        bool allows_walrus;
        Precedence after_star;
    };
    static constexpr ItemRules bare_items{false, Precedence::bit_or};
    static constexpr ItemRules display_items{true, Precedence::bit_or};
    static constexpr ItemRules argument_items{true, Precedence::lambda};

    enum class TargetUse : std::uint8_t { assign, remove };

    // converter.cpp
    const Token& token(TokenIndex index) const { return file_.tokens[index]; }
    const Token& after(const Phrase& phrase) const { return token(phrase.last + 1); }
    TokenIndex start(const Phrase& phrase) const;
    SourceRange range(const Phrase& phrase) const { return file_.range(start(phrase), phrase.last); }
    bool is_unclaimed(TokenIndex index, std::string_view spelling) const;
    bool claim(TokenIndex index, std::string_view spelling);
    bool claim_star(const Phrase& phrase) { return claim(start(phrase) - 1, "*"); }
    bool has_commas(Phrases items) const { return items.size() != 1 || after(items.back()).is(","); }
    [[noreturn]] void unexpected(const Phrase& phrase) const;
    std::string identifier(const Phrase& phrase) const;
    ast::Name* name(const Phrase& phrase);
    template <class T>
    T* make(const Phrase& phrase) {
        return module_.make<T>(range(phrase));
    }

    // convert_operators.cpp
    Precedence level(const Phrase& phrase) const;
    ast::Expr* expression(const Phrase& phrase, Precedence place = Precedence::lambda);
    ast::Expr* named_expression(const Phrase& phrase);
    ast::Expr* unary(const Phrase& phrase);
    ast::Expr* binary(const Phrase& phrase);
    ast::Expr* boolean(const Phrase& phrase);
    ast::Expr* comparison(const Phrase& phrase);
    ast::Expr* conditional(const Phrase& phrase);
    ast::Expr* walrus(const Phrase& phrase);
    ast::Expr* yield(const Phrase& phrase);

    // convert_primaries.cpp
    ast::Expr* primary(const Phrase& phrase);
    ast::Expr* leaf(const Phrase& phrase);
    ast::Expr* formatted_string(const Phrase& phrase);
    ast::FormattedString* formatted_parts(const std::vector<StringLiteral::Part>& parts, SourceRange whole,
                                          Phrases& fields);
    ast::Expr* item(const Phrase& phrase, ItemRules rules);
    template <class Collection>
    Collection* collection(SourceRange whole, Phrases phrases, ItemRules rules) {
        auto* node = module_.make<Collection>(whole);
        for (const Phrase& phrase : phrases) node->items.push_back(item(phrase, rules));
        return node;
    }
    ast::Expr* bare_tuple(Phrases items, ItemRules rules);
    ast::Expr* parentheses(const Phrase& phrase);
    ast::Expr* dictionary(const Phrase& phrase);
    ast::Expr* comprehension(const Phrase& phrase);
    ast::Expr* subscript(const Phrase& phrase);
    ast::Expr* slice(const Phrase& phrase);
    ast::Expr* call(const Phrase& phrase);
    void arguments(const Phrase& list, std::vector<ast::Expr*>& positional, std::vector<ast::Keyword>& keywords);
    void reject_lone_comma(const Phrase& brackets) const;

    // convert_simple_statements.cpp
    ast::Stmt* expression_statement(const Phrase& phrase);
    ast::Stmt* assignment(const Phrase& phrase);
    ast::Stmt* annotated_assignment(const Phrase& phrase);
    ast::Stmt* augmented_assignment(const Phrase& phrase);
    ast::Expr* target(const Phrase& phrase);
    ast::Expr* single_target(const Phrase& phrase, std::string_view action);
    static void check_target(const ast::Expr& node, TargetUse use);
    ast::Stmt* keyword_statement(const Phrase& phrase);
    ast::Stmt* raise_statement(const Phrase& phrase);
    ast::Stmt* assert_statement(const Phrase& phrase);
    ast::Stmt* delete_statement(const Phrase& phrase);
    template <class Declaration>
    ast::Stmt* declaration(const Phrase& phrase);
    ast::Stmt* import(const Phrase& phrase);
    ast::Stmt* import_from(const Phrase& phrase);
    ast::Alias alias(const Phrase& phrase);
    std::string dotted_name(const Phrase& phrase) const;

    // convert_compound_statements.cpp
    ast::Block block(const Phrase& phrase);
    ast::Stmt* statement(const Phrase& phrase);
    ast::Stmt* if_statement(const Phrase& phrase);
    ast::Stmt* while_statement(const Phrase& phrase);
    ast::Stmt* for_statement(const Phrase& phrase);
    ast::Stmt* try_statement(const Phrase& phrase);
    void add_handler(ast::Try& node, const Phrase& clause);
    ast::Stmt* with_statement(const Phrase& phrase);
    std::vector<ast::With::Item> with_items(const Phrase& clause);

    // convert_definitions.cpp
    ast::Stmt* decorated(const Phrase& phrase);
    ast::FunctionDef* function(const Phrase& phrase);
    ast::ClassDef* class_definition(const Phrase& phrase);
    ast::Stmt* type_alias(const Phrase& phrase);
    ast::Expr* lambda(const Phrase& phrase);
    std::vector<ast::Parameter> parameters(const Phrase& list);
    ast::Parameter parameter(const Phrase& phrase, ast::Parameter::Passing unstarred);
    std::vector<ast::TypeParameter> type_parameters(const Phrase& list);

    // convert_patterns.cpp
    ast::Stmt* match_statement(const Phrase& phrase);
    ast::Match::Case case_clause(const Phrase& clause);
    ast::Pattern* pattern(const Phrase& phrase);
    ast::Pattern* as_pattern(const Phrase& phrase, const Phrase& inner);
    void add_alternatives(ast::OrPattern& node, const Phrase& phrase);
    ast::Pattern* sequence_pattern(SourceRange whole, Phrases items);
    ast::Pattern* mapping_pattern(const Phrase& phrase);
    ast::Pattern* class_pattern(const Phrase& phrase);
    ast::Expr* pattern_value(const Phrase& phrase);
    ast::Expr* pattern_literal(const Phrase& phrase);
    ast::Name* capture(const Phrase& phrase);
    void reject_wildcard(const Phrase& phrase) const;

    const TokenizedFile& file_;
    ast::Module& module_;
    std::vector<bool> claimed_;  ///< see Token::Role
};

}  // namespace dy2cpp::syntax
