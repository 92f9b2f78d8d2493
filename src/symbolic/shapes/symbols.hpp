// Makes symbols for what is unknown, and spells expressions with the names that the user gave them.
//
//     n = len(sys.argv) + 4
//     np.ones((n, 2 * n))        has the sizes s + 4 and 2 * s + 8, which are spelled (n, 2 * n)
#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "symbolic/environment.hpp"
#include "symbolic/shapes/datum.hpp"

namespace dy2cpp::symbolic::shapes {

class Symbols {
public:
    /// An input may have any value. What comes from data may be tied to other values in ways that the pass misses.
    enum class From : std::uint8_t { data, input };
    /// A stronger name replaces a weaker one.
    enum class Strength : std::uint8_t { derived, chosen, declared };

    Pool pool;

    Value size(From from = From::data);
    Value truth(From from = From::data);
    Value integer(From from = From::data);
    Datum new_object(const ir::Type& type, bool may_alias);

    /// The datum with a new symbol for each part that is unknown, so that two uses of it agree.
    Datum complete(const Datum& datum, const ir::Type& type, From from = From::data);

    /// Has an effect only if `value` is one symbol plus a constant.
    void name(Value value, const std::string& name, Strength strength);
    /// Names an int after its variable, or an array's sizes as `x.shape[0]`.
    void name_after(const Datum& datum, const std::string& variable);
    std::optional<Strength> strength(Value symbol) const;
    /// `?` if it has a symbol with no name.
    std::string spell(Value value, const Environment& facts) const;
    /// As Python prints a shape: `(n,)` or `(n, 3)`.
    std::string spell(const Sizes& sizes, const Environment& facts) const;

private:
    struct Name {
        Value spelling;
        Strength strength;
    };

    bool is_named(Value value) const;
    Datum complete_array(const Datum& datum, const ir::Type& type, From from);
    Datum complete_tuple(const Datum& datum, const ir::Type& type, From from);
    Datum complete_choice(const Datum& datum, const ir::Type& type, From from);

    std::unordered_map<Value, Name> names_;
    std::uint32_t object_count_ = 0;
};

/// `(a,)` or `(a, b)`
std::string spell_tuple(const std::vector<std::string>& items);

}  // namespace dy2cpp::symbolic::shapes
