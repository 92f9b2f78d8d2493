// When tree-sitter recovers from an error, the node that it marks can start many lines early. So the fault is found
// by parsing each line alone, inside the least context that its clause needs.
#include "syntax/parser/grammar.hpp"

#include <algorithm>
#include <stdexcept>

#include "syntax/parser/error.hpp"

extern "C" const TSLanguage* tree_sitter_python();

namespace dy2cpp::syntax {
namespace {

constexpr std::uint64_t base_timeout_microseconds = 20'000'000;
constexpr std::uint64_t timeout_microseconds_per_byte = 20;
/// Each try parses the line again.
constexpr int equals_signs_to_try = 20;

struct Context {
    std::string_view before, after;
};

Context context_for(const Token& first) {
    if (first.is("elif") || first.is("else")) return {"if 0 : 0\n", ""};
    if (first.is("except") || first.is("finally")) return {"try : 0\n", ""};
    if (first.is("try")) return {"", "finally : 0\n"};
    if (first.is("case")) return {"match 0 :\n ", ""};
    if (first.is("@")) return {"", "class x : 0\n"};
    return {};
}

TSNode first_error(TSNode node) {
    TSTreeCursor cursor = ts_tree_cursor_new(node);
    for (bool has_next = ts_tree_cursor_goto_first_child(&cursor); has_next;) {
        const TSNode child = ts_tree_cursor_current_node(&cursor);
        const bool is_faulty = ts_node_has_error(child);
        if (is_faulty) node = child;
        has_next = is_faulty ? ts_tree_cursor_goto_first_child(&cursor) : ts_tree_cursor_goto_next_sibling(&cursor);
    }
    ts_tree_cursor_delete(&cursor);
    return node;
}

class LineCheck {
public:
    LineCheck(const TokenizedFile& file, const MaskedText& masked, const LogicalLine& line, std::size_t begin,
              std::size_t end)
        : file_(file), masked_(masked), context_(context_for(file.tokens[line.first])), begin_(begin), end_(end) {
        text_.append(context_.before).append(masked.text, begin, end - begin).append(context_.after);
    }

    void run(GrammarParser& parser) {
        const GrammarParser::Tree tree = parser.parse(text_);
        if (GrammarParser::is_valid(tree)) return;
        if (!tree) fail(file_.tokens[token_at(0)].range, "invalid syntax");
        blame_equals_sign(parser);
        const TSNode error = first_error(ts_tree_root_node(tree.get()));
        const std::uint32_t begin = ts_node_start_byte(error);
        const std::uint32_t end = std::max(ts_node_end_byte(error), begin + 1);
        fail(file_.range(token_at(begin), token_at(end - 1)), "invalid syntax");
    }

private:
    TokenIndex token_at(std::size_t offset) const {
        const std::size_t in_line = offset - std::min(offset, context_.before.size());
        return masked_.tokens[std::min(begin_ + in_line, end_ - 1)];
    }

    /// If the line parses with a comparison in place of an `=`, what stands before that `=` is the fault.
    void blame_equals_sign(GrammarParser& parser) const {
        std::size_t at = 0;
        for (int i = 0; i < equals_signs_to_try && (at = text_.find(" = ", at + 1)) != std::string::npos; ++i) {
            if (GrammarParser::is_valid(parser.parse(std::string(text_).replace(at, 3, " < ")))) {
                fail(file_.tokens[token_at(at + 1)].range, "cannot assign to what stands before this '='",
                     "to compare, write ==");
            }
        }
    }

    const TokenizedFile& file_;
    const MaskedText& masked_;
    Context context_;
    std::size_t begin_, end_;
    std::string text_;
};

}  // namespace

const TSLanguage* python_grammar() { return tree_sitter_python(); }

GrammarParser::GrammarParser() : parser_(ts_parser_new(), ts_parser_delete) {
    if (!ts_parser_set_language(parser_.get(), python_grammar())) {
        throw std::runtime_error("the tree-sitter library cannot load this version of the Python grammar");
    }
}

GrammarParser::Tree GrammarParser::parse(std::string_view text) {
    ts_parser_reset(parser_.get());
    ts_parser_set_timeout_micros(parser_.get(),
                                 base_timeout_microseconds + timeout_microseconds_per_byte * text.size());
    return {ts_parser_parse_string(parser_.get(), nullptr, text.data(), static_cast<std::uint32_t>(text.size())),
            ts_tree_delete};
}

void fail_on_first_error(GrammarParser& parser, const TokenizedFile& file, const MaskedText& masked) {
    std::size_t begin = 0;
    for (const LogicalLine& line : file.lines) {
        const std::size_t end = masked.text.find('\n', begin) + 1;
        LineCheck(file, masked, line, begin + line.depth, end).run(parser);
        begin = end;
    }
    fail(file.tokens.front().range, "the file cannot be parsed, though each of its lines can");
}

}  // namespace dy2cpp::syntax
