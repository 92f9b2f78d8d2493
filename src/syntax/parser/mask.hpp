// The text that tree-sitter parses. It has the shape of the source, but none of the spellings that the grammar
// misreads; the converter takes every name, literal and operator from the tokens.
//
//     if (n := len(items)) & 1:                      if ( lambda x : x ( x ) ) ^ 0 :
//         print(*items[1:], f"{n:=5}")  # odd   ->    x ( 0 [ 0 : ] , { ( x ) , } ) ;
#pragma once

#include <string>
#include <vector>

#include "syntax/parser/token.hpp"

namespace dy2cpp::syntax {

struct MaskedText {
    /// One line for each logical line, indented by one space for each level.
    std::string text;
    /// The token that each byte stands for.
    std::vector<TokenIndex> tokens;
};

MaskedText mask(const TokenizedFile& file);

}  // namespace dy2cpp::syntax
