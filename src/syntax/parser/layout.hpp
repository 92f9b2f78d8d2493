// What can be settled about lines before parsing, and what tree-sitter gets wrong or reports badly: which words are
// soft keywords, which stars unpack, which lines open a block, and whether clauses come in a possible order.
#pragma once

#include "syntax/parser/token.hpp"

namespace dy2cpp::syntax {

/// Turns soft keywords into keywords, and sets `Token::role` and `LogicalLine::opens_block`.
void analyse_layout(TokenizedFile& file);

}  // namespace dy2cpp::syntax
