// Python exceptions. The exception itself is a heap object that carries its class; what C++ throws is a small wrapper
// around a reference to it, whose C++ class mirrors the nearest built-in base.
#pragma once

#include <concepts>
#include <cstdint>
#include <exception>
#include <string>
#include <string_view>

#include "dy/exception_list.hpp"
#include "dy/object.hpp"

namespace dy {

class str;
struct exception_object;
using exception = ref<exception_object>;

// Describes one exception class, and is its identity. The name may be qualified with a module.
struct exception_class {
    using thrower = void (*)(const exception&);

    constexpr exception_class(const char* class_name, const exception_class& base_class)
        : name(class_name), base(&base_class) {}
    constexpr exception_class(const char* class_name, const exception_class* base_class, thrower throw_function)
        : name(class_name), base(base_class), throw_wrapper(throw_function) {}
    exception_class(const exception_class&) = delete;

    const char* name;
    const exception_class* base;
    thrower throw_wrapper = nullptr;  // Null if it has no C++ class.
};

// An exception class as a value.
class exception_type {
public:
    exception_type() noexcept;  // BaseException
    constexpr exception_type(const exception_class& descriptor) noexcept : descriptor_(&descriptor) {}

    const exception_class& descriptor() const noexcept { return *descriptor_; }
    const exception_class* identity() const noexcept { return descriptor_; }
    std::string_view name() const noexcept;  // Without the module.
    bool is_subclass_of(exception_type other) const noexcept;
    friend bool operator==(exception_type, exception_type) = default;

private:
    const exception_class* descriptor_;
};

struct source_line {
    const char* file = nullptr;
    int line = 0;
};

namespace detail {
struct exception_state;
}

// Translated exception classes derive from this. It is used through the functions below, so that its members cannot
// collide with their attributes.
struct exception_object : object {
    explicit exception_object(exception_type type = {});
    exception_object(const exception_object& other);
    exception_object& operator=(const exception_object&) = delete;
    ~exception_object() override;

    // The text for what() and for an uncaught exception. A class that defines __str__ overrides it.
    virtual std::string exception_text();

    detail::exception_state* exception_state_;
};

exception make_exception(exception_type type, std::string_view message);
exception_type type_of(const exception& error) noexcept;
void set_type(const exception& error, exception_type type) noexcept;
bool is_instance(const exception& error, exception_type type) noexcept;

// Throws the C++ class of the nearest base that has one.
[[noreturn, gnu::cold]] void raise(const exception& error);
// The same as `throw dy::ValueError(message)` and so on, in less code.
[[noreturn, gnu::cold]] void raise(exception_type type, const char* message);

// The thrower of an exception class that has the C++ class `Wrapper`.
template <class Wrapper>
void throw_as(const exception& error) {
    throw Wrapper(error);
}

// The base of all that the runtime throws.
class Error : public std::exception {
public:
    // Records the Python line that raised. The first note wins.
    void note_line(const char* file, int line) const noexcept;
    virtual source_line& origin() const noexcept = 0;
    virtual const char* type_name() const noexcept = 0;
};

// Stops a program that cannot go on as it would in Python. Python handlers do not catch it.
class Fatal : public Error {
public:
    explicit Fatal(std::string_view message);
    const char* what() const noexcept override;
    source_line& origin() const noexcept override;
    const char* type_name() const noexcept override;

private:
    std::string message_;
    mutable source_line origin_;
};

class IntegerOverflow : public Fatal {
public:
    explicit IntegerOverflow(std::string_view message = "the result does not fit in 64 bits");
    const char* type_name() const noexcept override;
};

class Unsupported : public Fatal {
public:
    using Fatal::Fatal;
    const char* type_name() const noexcept override;
};

class BaseException : public Error {
public:
    static const exception_class type;

    BaseException();
    explicit BaseException(std::string_view message);
    explicit BaseException(dy::exception error) noexcept;
    // A template, so that other text does not convert both to a str and to a view.
    template <std::same_as<str> Text>
    explicit BaseException(const Text& message) : BaseException(exception_with(type, message)) {}

    const dy::exception& value() const noexcept { return value_; }
    const char* what() const noexcept override;
    source_line& origin() const noexcept override;
    const char* type_name() const noexcept override;

private:
    dy::exception value_;
    mutable std::string text_;
};

#define DY_DECLARE_EXCEPTION(Name, Base)                                            \
    class Name : public Base {                                                      \
    public:                                                                         \
        static const exception_class type;                                          \
        Name();                                                                     \
        explicit Name(std::string_view message);                                    \
        explicit Name(dy::exception error) noexcept;                                \
        template <std::same_as<str> Text>                                           \
        explicit Name(const Text& message) : Name(exception_with(type, message)) {} \
    };
DY_BUILTIN_EXCEPTIONS(DY_DECLARE_EXCEPTION)

// Runs a program's top level on a large stack, reports an uncaught exception and gives the exit status.
int run_main(int argc, char** argv, void (*top_level)());

namespace detail {
// For a handler in a destructor, which cannot pass a Fatal on.
[[noreturn]] void exit_with_current_exception();
}  // namespace detail

// The command line that run_main() was given; empty in a program that does not call it.
std::int64_t argument_count() noexcept;
std::string_view argument(std::int64_t index) noexcept;

}  // namespace dy
