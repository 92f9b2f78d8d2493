// Compiles the shared methods once for each kind of text, so that programs only link them.
#include "dy/text_methods.hpp"

#include "text_case.hpp"
#include "text_layout.hpp"
#include "text_search.hpp"
#include "text_split.hpp"

namespace dy::detail {

template class text_methods<str, const str&>;
template class text_methods<bytes, byte_view>;
template class text_methods<bytearray, byte_view>;

void throw_text_index_error(const char* message) { raise(IndexError::type, message); }

}  // namespace dy::detail
