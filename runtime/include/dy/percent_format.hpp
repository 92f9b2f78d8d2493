// The `%` operator of str and bytes.
#pragma once

#include <cstdint>

#include "dy/object.hpp"
#include "dy/str.hpp"

namespace dy {

/// Walks a pattern and stops wherever it needs a value. The caller, which knows the value's type, then puts it in.
class percent_formatter : public object {
public:
    /// A bytes pattern is given, and its result returned, as Latin-1.
    static ref<percent_formatter> create(const str& pattern, bool is_bytes, bool has_mapping);

    /// Moves to the next value that is needed, and says whether there is one.
    virtual bool advance() = 0;
    /// The directive's last character, or `*` for a width or precision.
    virtual str conversion() const = 0;
    virtual bool has_key() const = 0;
    virtual str key() const = 0;

    virtual void put_text(const str& text) = 0;
    virtual void put_int(std::int64_t value, const str& type_name) = 0;
    virtual void put_float(double value, const str& type_name) = 0;
    /// Raises the error for a value that does not suit the directive.
    [[noreturn]] virtual void reject(const str& type_name) const = 0;

    virtual str result() const = 0;
};

}  // namespace dy
