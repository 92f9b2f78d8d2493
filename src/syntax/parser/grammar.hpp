// Owning handles for tree-sitter, and the search for a syntax error.
#pragma once

#include <tree_sitter/api.h>

#include <memory>
#include <string_view>

#include "syntax/parser/mask.hpp"

namespace dy2cpp::syntax {

const TSLanguage* python_grammar();

class GrammarParser {
public:
    using Tree = std::unique_ptr<TSTree, decltype(&ts_tree_delete)>;

    GrammarParser();

    /// Null if it takes far longer than valid text of that size could.
    Tree parse(std::string_view text);
    static bool is_valid(const Tree& tree) { return tree && !ts_node_has_error(ts_tree_root_node(tree.get())); }

private:
    std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser_;
};

/// Reports the first fault in text that does not parse.
[[noreturn]] void fail_on_first_error(GrammarParser& parser, const TokenizedFile& file, const MaskedText& masked);

}  // namespace dy2cpp::syntax
