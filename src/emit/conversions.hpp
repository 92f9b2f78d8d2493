// `convert` and `holds` in C++. A conversion that must look at its operand more than once becomes a function.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "emit/code.hpp"
#include "emit/symbols.hpp"

namespace dy2cpp::emit {

/// How closely the C++ type of an expression must match its type in the IR.
enum class Fit : std::uint8_t {
    exact,     ///< C++ may deduce a type from it.
    numeric,   ///< It is passed as that type, so an int may be a plain literal.
    implicit,  ///< It initialises something of its type, so whatever converts to that type will do.
};

class Conversions {
public:
    explicit Conversions(Symbols& symbols) : symbols_(symbols), types_(symbols.types) {}

    /// `value` has exactly the type `from`.
    Code convert(const Code& value, const ir::Type& from, const ir::Type& to, Fit fit);
    /// Whether `value` holds, or with `expected` false does not hold, the member at `index`.
    Code test(const Code& value, const ir::Type& alternatives, std::size_t index, bool expected);
    /// The only value of a one-valued type, or the default of any other.
    Code default_value(const ir::Type& type);
    /// A tuple of either kind, of items that have exactly their types.
    Code tuple(const ir::Type& type, const std::vector<std::string>& items);

    /// Item `index` of a fixed tuple.
    Code item(const Code& value, const ir::Type& tuple, std::size_t index);

    /// The functions that were needed; they belong in the library's namespace.
    const Lines& declarations() const { return declarations_; }
    const Lines& definitions() const { return definitions_; }

private:
    bool is_unambiguous(const ir::Type& variant, std::size_t index);
    Code wrap(const Code& member, const ir::Type& alternatives, std::size_t index, Fit fit);
    Code unwrap(const Code& value, const ir::Type& alternatives, std::size_t index);
    Code convert_single(const Code& value, const ir::Type& from, const ir::Type& to);
    Code call_function(const Code& value, const ir::Type& from, const ir::Type& to);
    void write_members(Lines& body, const Code& value, const ir::Type& from, const ir::Type& to);
    Code convert_items(const Code& value, const ir::Type& from, const ir::Type& to);

    Symbols& symbols_;
    TypeTable& types_;
    std::map<std::pair<const ir::Type*, const ir::Type*>, std::string> functions_;
    Lines declarations_;
    Lines definitions_;
};

/// The type of item `index` in a tuple of either kind.
const ir::Type& item_type(const ir::Type& tuple, std::size_t index);
/// A tuple of either kind: `std::tuple` or `dy::tuple`.
bool is_any_tuple(const ir::Type& type);

}  // namespace dy2cpp::emit
