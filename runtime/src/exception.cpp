#include "dy/exception.hpp"

#include <cstdio>
#include <cstdlib>
#include <utility>

#include "dy/box.hpp"
#include "exception_state.hpp"

namespace dy {

#define DY_DEFINE_CONSTRUCTORS(Name)             \
    Name::Name() : Name(make_exception(type)) {} \
    Name::Name(std::string_view message) : Name(make_exception(type, message)) {}

#define DY_DEFINE_EXCEPTION(Name, Base)                                             \
    constinit const exception_class Name::type(#Name, &Base::type, throw_as<Name>); \
    Name::Name(dy::exception error) noexcept : Base(std::move(error)) {}            \
    DY_DEFINE_CONSTRUCTORS(Name)

constinit const exception_class BaseException::type("BaseException", nullptr, throw_as<BaseException>);
BaseException::BaseException(dy::exception error) noexcept : value_(std::move(error)) {}
DY_DEFINE_CONSTRUCTORS(BaseException)
DY_BUILTIN_EXCEPTIONS(DY_DEFINE_EXCEPTION)

exception_type::exception_type() noexcept : descriptor_(&BaseException::type) {}

std::string_view exception_type::name() const noexcept {
    const std::string_view qualified = descriptor_->name;
    return qualified.substr(qualified.rfind('.') + 1);
}

bool exception_type::is_subclass_of(exception_type other) const noexcept {
    const exception_class* ancestor = descriptor_;
    while (ancestor && ancestor != other.descriptor_) ancestor = ancestor->base;
    return ancestor != nullptr;
}

exception_object::exception_object(exception_type type) : exception_state_(new detail::exception_state{type}) {}

exception_object::exception_object(const exception_object& other)
    : object(other), exception_state_(new detail::exception_state(*other.exception_state_)) {}

exception_object::~exception_object() { delete exception_state_; }

std::string exception_object::exception_text() { return std::string(message_of(this)); }

exception make_exception(exception_type type) { return make<exception_object>(type); }

exception make_exception(exception_type type, std::string_view message) { return exception_with(type, message); }

exception exception_with(exception_type type, str message) {
    exception error = make_exception(type);
    add_argument(error, std::move(message));
    return error;
}

exception_type type_of(const exception& error) noexcept { return detail::state_of(error).type; }
void set_type(const exception& error, exception_type type) noexcept { detail::state_of(error).type = type; }
bool is_instance(const exception& error, exception_type type) noexcept { return type_of(error).is_subclass_of(type); }

void raise(const exception& error) {
    const exception_class* builtin = type_of(error).identity();
    while (!builtin->throw_wrapper) builtin = builtin->base;
    builtin->throw_wrapper(error);
    unreachable();
}

void raise(exception_type type, const char* message) { raise(make_exception(type, message)); }

void Error::note_line(const char* file, int line) const noexcept {
    if (source_line& noted = origin(); !noted.file) noted = {file, line};
}

Fatal::Fatal(std::string_view message) : message_(message) {}
const char* Fatal::what() const noexcept { return message_.c_str(); }
source_line& Fatal::origin() const noexcept { return origin_; }
const char* Fatal::type_name() const noexcept { return "Fatal"; }

IntegerOverflow::IntegerOverflow(std::string_view message) : Fatal(message) {}
const char* IntegerOverflow::type_name() const noexcept { return "IntegerOverflow"; }
const char* Unsupported::type_name() const noexcept { return "Unsupported"; }

const char* BaseException::what() const noexcept {
    try {
        if (text_.empty()) text_ = value_->exception_text();
        return text_.c_str();
    } catch (const std::exception&) {
        return "<exception str() failed>";
    }
}

source_line& BaseException::origin() const noexcept { return detail::state_of(value_).origin; }
const char* BaseException::type_name() const noexcept { return type_of(value_).descriptor().name; }

void unreachable() {
    std::fputs("dy2cpp: internal error: reached code that the translator had ruled out\n", stderr);
    std::abort();
}

void detail::raise_unset_variable(const char* name) {
    throw NameError("cannot access free variable " + (name ? "'" + std::string(name) + "' " : "") +
                    "where it is not associated with a value in enclosing scope");
}

}  // namespace dy
