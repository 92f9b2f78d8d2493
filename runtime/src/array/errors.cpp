#include "dy/array/errors.hpp"

#include <cfenv>

#include "dy/exception_details.hpp"
#include "dy/parallel.hpp"
#include "internal.hpp"

namespace dy {

#define DY_DEFINE_NUMPY_EXCEPTION(module, Name, Base)                                                  \
    constinit const exception_class Name::type(module "." #Name, &Base::type,                          \
                                               [](const dy::exception& error) { throw Name(error); }); \
    Name::Name() : Name(make_exception(type)) {}                                                       \
    Name::Name(std::string_view message) : Name(make_exception(type, message)) {}                      \
    Name::Name(dy::exception error) noexcept : Base(std::move(error)) {}

DY_DEFINE_NUMPY_EXCEPTION("numpy.exceptions", AxisError, ValueError)
DY_DEFINE_NUMPY_EXCEPTION("numpy.linalg", LinAlgError, ValueError)
DY_DEFINE_NUMPY_EXCEPTION("numpy.exceptions", UFuncTypeError, TypeError)

void np::raise_out_of_bounds(std::int64_t value, nd::dtype type) {
    throw OverflowError("Python integer " + std::to_string(value) + " out of bounds for " + nd::name_of(type));
}

void np::raise_negative_power() { throw ValueError("Integers to negative integer powers are not allowed."); }

}  // namespace dy

namespace dy::nd {

namespace {

struct event_description {
    float_event event;
    int flag;
    const char* message;
};

constexpr event_description event_descriptions[] = {
    {divide_event, FE_DIVBYZERO, "divide by zero encountered"},
    {overflow_event, FE_OVERFLOW, "overflow encountered"},
    {underflow_event, FE_UNDERFLOW, "underflow encountered"},
    {invalid_event, FE_INVALID, "invalid value encountered"},
};

// Describes the first of `events` that has happened since the last call, if any has.
const char* take_pending(std::int64_t events) {
    const int flags = std::fetestexcept(FE_ALL_EXCEPT);
    std::feclearexcept(FE_ALL_EXCEPT);
    for (const event_description& description : event_descriptions) {
        if ((events & description.event) && (flags & description.flag)) return description.message;
    }
    return nullptr;
}

// Scalar arithmetic is not watched, so by the time that its event is seen, it is too late to raise.
void stop_if_missed(std::int64_t events) {
    if (const char* message = take_pending(events)) {
        throw Unsupported(std::string(message) + " in scalar arithmetic; np.errstate can raise only for arrays");
    }
}

}  // namespace

void set_raising_events(std::int64_t events) {
    dy::detail::keeps_to_one_thread = events != 0;
    stop_if_missed(std::exchange(watched_events, events));
}

void signal_event(float_event event) noexcept {
    for (const event_description& description : event_descriptions) {
        if (description.event == event) std::feraiseexcept(description.flag);
    }
}

void event_watch::check_unwatched() const { stop_if_missed(events_); }

void event_watch::raise_pending() const {
    if (const char* message = take_pending(events_)) throw FloatingPointError(message);
}

void raise_index_error(std::int64_t index, int axis, std::int64_t size) {
    throw IndexError("index " + std::to_string(index) + " is out of bounds for axis " + std::to_string(axis) +
                     " with size " + std::to_string(size));
}

void raise_read_only() { throw ValueError("assignment destination is read-only"); }

void raise_unsupported(const str& message) { throw Unsupported(std::string(message)); }

int checked_axis(std::int64_t axis, int rank) {
    if (axis < -rank || axis >= rank) {
        throw AxisError("axis " + std::to_string(axis) + " is out of bounds for array of dimension " +
                        std::to_string(rank));
    }
    return static_cast<int>(axis < 0 ? axis + rank : axis);
}

dims checked_axes(const dims& axes, int rank) {
    dims result;
    for (const extent axis : axes) {
        const int checked = checked_axis(axis, rank);
        if (result.contains(checked)) throw ValueError("repeated axis");
        result.push_back(checked);
    }
    return result;
}

std::string shape_text(const dims& shape) {
    std::string text = "(";
    for (const extent size : shape) text += std::to_string(size) + ",";
    if (shape.size() > 1) text.pop_back();
    return text + ")";
}

const char* name_of(dtype type) {
    constexpr const char* names[] = {"bool",   "int8",   "int16",   "int32",   "int64",     "uint8",     "uint16",
                                     "uint32", "uint64", "float32", "float64", "complex64", "complex128"};
    return names[static_cast<int>(type)];
}

}  // namespace dy::nd
