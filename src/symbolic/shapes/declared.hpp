// The sizes in a function's signature, such as `n` and `2 * n + 1` in `float64[n, 2 * n + 1]`.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "diagnostics/diagnostic.hpp"
#include "symbolic/formula.hpp"
#include "symbolic/shapes/datum.hpp"

namespace dy2cpp::symbolic::shapes {

struct DeclaredSize {
    std::string text;
    /// Nothing for any size. An int parameter `k` is the name `{k}`.
    std::optional<Formula> formula;
    /// It is a name that stands here for the first time, and so takes its value from this axis.
    bool binds = false;
};

struct DeclaredArray {
    const ir::DeclaredShape* shape = nullptr;
    /// Null for the result.
    ir::Variable* parameter = nullptr;
    /// It is the parameter itself or lies in its tuples. One in a list or an optional cannot give a name its value.
    bool is_direct = false;
    std::vector<DeclaredSize> sizes = {};

    std::string spelling() const;
};

/// In the order of the parameters, with the result last. Of several export lines, it keeps what they agree on. A size
/// that cannot be used is any size; if an export line has it, that is an error.
std::vector<DeclaredArray> declared_arrays(const ir::Function& function, Diagnostics* errors = nullptr);

/// The name under which a declared size refers to an int parameter.
std::string reference_to(const ir::Variable& parameter);

/// A signature, laid over the arguments of one call.
class SignatureMatch {
public:
    SignatureMatch(Pool& pool, const ir::Function& function, const std::vector<DeclaredArray>& declared,
                   const std::vector<Datum>& arguments);

    /// The array that is declared, within its parameter or the result. Null if it or its rank is not known.
    static Datum find(const DeclaredArray& declared, Datum whole);
    /// Whether an array has the declared sizes.
    Value fits(const DeclaredArray& declared, const Array& array) const;
    /// The same for all the arguments.
    Value condition() const { return condition_; }
    const std::map<std::string, Value>& names() const { return names_; }

private:
    Pool* pool_;
    std::map<std::string, Value> names_;
    Value condition_;
};

}  // namespace dy2cpp::symbolic::shapes
