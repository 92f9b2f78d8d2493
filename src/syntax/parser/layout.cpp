#include "syntax/parser/layout.hpp"

#include <algorithm>
#include <initializer_list>

#include "syntax/parser/error.hpp"
#include "syntax/parser/limits.hpp"

namespace dy2cpp::syntax {
namespace {

using Kind = Token::Kind;

bool is_any(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

bool is_atom(const Token& token) {
    return token.kind == Kind::name || token.kind == Kind::number || token.kind == Kind::string ||
           (token.kind == Kind::keyword && token.is_constant_keyword());
}

bool ends_operand(const Token& token) {
    return is_atom(token) || (token.closes_bracket() && token.kind != Kind::field_end);
}

bool ends_item(const Token& token) {
    return token.kind == Kind::newline || token.closes_bracket() || token.is(",") || token.is(":") || token.is(";");
}

bool needs_operand(const Token& token) {
    if (token.kind == Kind::keyword) return is_any(token.text, {"and", "or", "not", "in", "is", "if", "await"});
    // `*` and `/` stand alone among parameters.
    return token.kind == Kind::symbol && !token.opens_bracket() && !ends_item(token) &&
           !is_any(token.text, {"*", "/", "..."});
}

/// Looks at the tokens of one line. `clause` is the keyword of its header, or empty if it has none.
class LineScanner {
public:
    LineScanner(std::vector<Token>& tokens, LogicalLine& line, std::string_view clause)
        : tokens_(tokens), line_(line), clause_(clause), in_header_(!clause.empty()) {}

    void run() {
        for (TokenIndex i = line_.first; i < line_.newline; ++i) {
            Token& token = tokens_[i];
            const Token& next = tokens_[i + 1];
            if (token.kind == Kind::name && next.kind == Kind::name && token.text == "type") token.kind = Kind::keyword;
            check_neighbours(token, next);
            if (token.kind == Kind::symbol || token.kind == Kind::keyword) assign_role(i);
            track_nesting(token, next);
        }
        if (in_header_) fail(tokens_[line_.newline].range, "expected ':' at the end of this " + in_quotes(clause_));
    }

private:
    /// An open bracket, or the parameters of a lambda.
    struct Group {
        bool is_lambda;
        std::size_t pending_at_start;
    };

    void check_neighbours(const Token& token, const Token& next) const {
        if (in_header_ && clause_ == "else" && next.is("if"))
            fail(next.range, "expected ':' after 'else'", "write 'elif'");
        if (ends_item(next) && needs_operand(token)) {
            fail(token.range, "expected something after " + in_quotes(token.text),
                 next.kind == Kind::newline ? "to continue on the next line, put the expression in parentheses" : "");
        }
        if (token.is(",") && next.is(",")) fail(next.range, "expected an item before this comma");
        if (!(is_atom(next) || next.kind == Kind::fstring_start || next.is("await")) || !ends_operand(token)) return;
        const SourceRange both{token.range.file, token.range.begin, next.range.end};
        if (token.text == "print" || token.text == "exec") {
            fail(both, "the " + std::string(token.text) + " statement is Python 2 syntax",
                 "call it as a function: " + std::string(token.text) + "(...)");
        }
        if (in_header_ && groups_.empty()) fail(both, "something is missing between these, such as ':' or an operator");
        fail(both,
             groups_.empty() ? "expected an operator between these" : "expected a comma or an operator between these");
    }

    void assign_role(TokenIndex index) {
        Token& token = tokens_[index];
        if (token.is("*")) {
            const bool is_product =
                index > line_.first && (ends_operand(tokens_[index - 1]) || tokens_[index - 1].is("..."));
            if (!is_product && !ends_item(tokens_[index + 1])) token.role = Token::Role::prefix;
        } else if (token.is("await")) {
            token.role = Token::Role::prefix;
        } else if (token.is("as") && in_header_ && (clause_ == "with" || clause_ == "except")) {
            token.role = Token::Role::separator;
        }
    }

    void track_nesting(const Token& token, const Token& next) {
        if (++pending_ > limits::pending_tokens) fail(token.range, "this expression is too long", "split it up");
        if (is_atom(token)) return;
        if (token.opens_bracket() || token.is("lambda")) {
            groups_.push_back({token.is("lambda"), pending_});
        } else if (token.closes_bracket()) {
            if (groups_.back().is_lambda) fail_on_lambda(token);
            close_group();
            if (token.kind == Kind::field_end) end_item();
        } else if (token.is(",") || token.is(";")) {
            end_item();
        } else if (token.is(":") && !groups_.empty()) {
            if (groups_.back().is_lambda) close_group();
        } else if (token.is(":") && in_header_) {
            in_header_ = false;
            line_.opens_block = next.kind == Kind::newline;
        }
    }

    void end_item() { pending_ = groups_.empty() ? 0 : groups_.back().pending_at_start; }

    void close_group() {
        end_item();
        groups_.pop_back();
    }

    [[noreturn]] static void fail_on_lambda(const Token& closer) {
        fail(closer.range, closer.kind == Kind::field_end ? "a lambda in an f-string needs parentheses"
                                                          : "expected the ':' and the body of the lambda");
    }

    std::vector<Token>& tokens_;
    LogicalLine& line_;
    std::string_view clause_;
    bool in_header_;
    std::vector<Group> groups_;
    std::size_t pending_ = 0;
};

class LayoutAnalysis {
public:
    explicit LayoutAnalysis(TokenizedFile& file) : file_(file) {}

    void run() {
        const LogicalLine* previous = nullptr;
        for (LogicalLine& line : file_.lines) {
            const SourceRange start = file_.tokens[line.first].range;
            check_depth(previous, line.depth, start);
            close_blocks(line.depth + 1, start);
            last_clauses_.resize(line.depth + 1);
            const std::string_view clause = classify(line);
            follow(clause, start);
            LineScanner(file_.tokens, line, clause == "@" ? "" : clause).run();
            previous = &line;
        }
        if (previous == nullptr) return;
        check_depth(previous, 0, file_.tokens.back().range);
        close_blocks(0, file_.tokens.back().range);
    }

private:
    void check_depth(const LogicalLine* previous, std::size_t depth, SourceRange start) const {
        const bool is_indented = depth > (previous != nullptr ? previous->depth : 0);
        const bool expects_block = previous != nullptr && previous->opens_block;
        if (is_indented && !expects_block) fail(start, "this line is indented, but no block starts before it");
        if (!is_indented && expects_block) {
            const Token& header = file_.tokens[previous->first];
            fail(start, "expected an indented block after the " + in_quotes(header.text) + " on line " +
                            std::to_string(header.range.line()));
        }
    }

    /// The keyword that makes the line a header, `@` for a decorator, or nothing.
    std::string_view classify(const LogicalLine& line) {
        Token& first = file_.tokens[line.first];
        if (line.depth > 0 && last_clauses_[line.depth - 1] == "match") {
            if (first.text != "case") fail(first.range, "only 'case' clauses can stand directly inside a 'match'");
            first.kind = Kind::keyword;
        } else if (first.text == "match" && file_.tokens[line.newline - 1].is(":")) {
            first.kind = Kind::keyword;
        }
        if (first.is("@")) return "@";
        const Token& keyword = first.is("async") ? file_.tokens[line.first + 1] : first;
        const bool is_header = keyword.kind == Kind::keyword &&
                               is_any(keyword.text, {"if", "elif", "else", "while", "for", "try", "except", "finally",
                                                     "with", "def", "class", "match", "case"});
        return is_header ? keyword.text : "";
    }

    void follow(std::string_view clause, SourceRange start) {
        std::string_view& last = last_clauses_.back();
        require_continuation(last, clause, start);
        const bool has_no_owner = (clause == "elif" && !is_any(last, {"if", "elif"})) ||
                                  (clause == "else" && !is_any(last, {"if", "elif", "for", "while", "except"})) ||
                                  (clause == "except" && !is_any(last, {"try", "except"})) ||
                                  (clause == "finally" && !is_any(last, {"try", "except", "else of try"}));
        if (has_no_owner) {
            fail(start, "this " + in_quotes(clause) + " does not follow a statement that it can belong to",
                 "check its indentation and the order of the clauses");
        }
        last = clause == "else" && last == "except" ? "else of try" : clause;
    }

    void close_blocks(std::size_t remaining, SourceRange start) {
        for (; last_clauses_.size() > remaining; last_clauses_.pop_back()) {
            require_continuation(last_clauses_.back(), "", start);
        }
    }

    static void require_continuation(std::string_view last, std::string_view clause, SourceRange start) {
        if (last == "try" && !is_any(clause, {"except", "finally"})) {
            fail(start, "expected 'except' or 'finally' after the 'try' block");
        }
        if (last == "@" && !is_any(clause, {"@", "def", "class"})) {
            fail(start, "expected 'def' or 'class' after the decorator");
        }
    }

    TokenizedFile& file_;
    std::vector<std::string_view> last_clauses_;  ///< for each open level of indentation
};

}  // namespace

void analyse_layout(TokenizedFile& file) { LayoutAnalysis(file).run(); }

}  // namespace dy2cpp::syntax
