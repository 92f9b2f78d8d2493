// The types that a callee could be given: from an export line, or else from its annotations and the example's calls.
#pragma once

#include "types/callees.hpp"
#include "types/declared_types.hpp"

namespace dy2cpp::types {

/// One type for each parameter; null for one that is left to its default.
using Signature = TypeList;

/// One overload. It takes the first of its signatures that the code accepts.
struct Overload {
    std::vector<Signature> signatures;
};

struct Choices {
    std::vector<Overload> overloads;
    /// The user gave the types, so it is an error if no overload is accepted.
    bool is_required = false;
    /// The ranks of arrays were guessed, so it is no surprise if some overloads are not accepted.
    bool is_guessed = false;
};

class SignatureChooser {
public:
    /// `example` is the top level, run as a script.
    SignatureChooser(Engine& engine, const Specialisation& example, InterfaceTypes& interface);

    /// Nothing if it names a class that has no instances.
    std::optional<Overload> from_export_line(const Callee& callee, const std::vector<Declared>& parameters);
    /// No overloads if the type of some parameter is not known.
    Choices from_source(const Callee& callee);
    /// What to suggest for the parameters in an export line.
    std::string suggestion(const Callee& callee);

private:
    std::optional<Declared> annotation_of(const Callee& callee, const Callee::Parameter& parameter);
    const Type* annotated_type(const Callee& callee, const Callee::Parameter& parameter);
    const Type* type_of_default(const Callee::Parameter& parameter);
    const Type* example_type(const Type* argument);
    std::optional<Signature> from_example(const Callee& callee, const Specialisation& call);
    std::vector<Signature> from_examples(const Callee& callee);
    Choices from_annotations(const Callee& callee);
    Overload with_fallback(const Callee& callee, const Signature& signature);

    Engine& engine_;
    InterfaceTypes& interface_;
    std::map<const Function*, std::vector<const Specialisation*>> calls_;
    std::deque<Site> sites_;
};

}  // namespace dy2cpp::types
