// The types that signatures give to entry points. Annotations and export lines are both read into a `Declared`.
#pragma once

#include <optional>
#include <span>

#include "types/engine.hpp"

namespace dy2cpp::types {

struct Declared {
    enum class Form : std::uint8_t {
        exact,      ///< `type`
        container,  ///< `cls`, holding `parts`
        tuple,      ///< of `parts`; a named tuple if `cls` is set
        var_tuple,  ///< of any number of `parts[0]`
        either,     ///< one of `parts`
        instance,   ///< of `cls` or of a subclass
        array,      ///< `cls`, with elements of `type` and `rank` axes
        callable,   ///< takes `parts`, but for the last, which it returns
    };
    /// As in `NDArray[np.float64]`.
    static constexpr std::int64_t open_rank = -2;
    /// A tensor's rank may be left to run time.
    static constexpr std::int64_t any_rank = -1;

    Form form = Form::exact;
    const Type* type = nullptr;
    Class* cls = nullptr;
    std::int64_t rank = 0;
    std::vector<Declared> parts = {};
    /// The text for each axis, if an export line gave it.
    std::vector<std::string> sizes = {};
    /// A bare `np.ndarray` is taken to hold float64.
    bool is_dtype_guessed = false;
};

/// Nothing if the annotation is missing, or leaves open more than the rank of an array. `self` stands for `Self`.
std::optional<Declared> read_declared(Engine& engine, Module& module, const ast::Expr* annotation,
                                      Class* self = nullptr);
/// The type of the instances of a class that needs no arguments.
std::optional<Declared> declared_class(Engine& engine, Class& cls);
/// Nothing if NumPy has no such dtype. `int`, `float` and `complex` mean what they do to NumPy or to PyTorch.
std::optional<Declared> declared_array(Engine& engine, const std::string& dtype, std::int64_t rank, bool is_tensor);
/// The annotation of a name in the body of the class or a base, with the class that has it.
std::pair<const ast::Expr*, Class*> field_annotation(const Class& cls, const std::string& name);

std::size_t count_open_ranks(const Declared& declared);
bool has_guessed_dtype(const Declared& declared);

/// What the signatures of one module have in common.
struct InterfaceTypes {
    /// The instances that C++ can hold, one type for each class, in the order in which they became known.
    TypeList instances;
    /// The members of each union, in the order in which they were written.
    std::vector<TypeList> unions;
};

/// With new cells for its containers. Open ranks are taken from the front of `ranks`. Null if it names a class that
/// has no instances.
const Type* make_type(Engine& engine, const Declared& declared, InterfaceTypes& interface,
                      std::span<const std::int64_t>& ranks);

}  // namespace dy2cpp::types
