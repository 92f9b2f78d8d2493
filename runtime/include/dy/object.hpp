// Python's reference semantics: counted heap objects, references to them, and the values that carry no data.
//
// Containers move their items with memcpy, so no runtime value may hold a pointer into itself.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>
#include <utility>

#include "dy/memory.hpp"

namespace dy {

struct none_t {
    friend constexpr bool operator==(none_t, none_t) = default;
};
inline constexpr none_t none{};

// The element type of a container that is never filled.
struct never {
    friend constexpr bool operator==(never, never) = default;
};

// A value whose type says all there is to know about it, such as a class or a function that captures nothing.
template <int N>
struct unit {
    friend constexpr bool operator==(unit, unit) = default;
};

// Marks a path that the translator has ruled out. Stops the program if it is taken.
[[noreturn, gnu::cold]] void unreachable();

// The base of all that lives on the heap. An object starts with one reference, which make() adopts, so a constructor
// may hand out references to `this`.
class object {
public:
    object() noexcept = default;
    object(const object&) noexcept {}
    object& operator=(const object&) noexcept { return *this; }
    virtual ~object() = default;

    static void* operator new(std::size_t size) { return allocate(size); }
    static void operator delete(void* block, std::size_t size) noexcept { deallocate(block, size); }

    // Friends rather than members, so that they cannot collide with the attributes of a translated class.
    friend void retain(const object* target) noexcept {
        if (target->references_ != immortal) ++target->references_;
    }
    friend void release(const object* target) noexcept {
        if (target->references_ > 1) {
            --target->references_;
        } else if (target->references_ != immortal) {
            destroy(target);
        }
    }
    friend bool is_shared(const object* target) noexcept { return target->references_ != 1; }
    // Makes the object immortal, so that threads may share references to it. False if it was already.
    friend bool stop_counting(const object* target) noexcept {
        if (target->references_ == immortal) return false;
        target->references_ = immortal;
        return true;
    }

private:
    static constexpr unsigned long long immortal = 0;

    // Deletes the object, but not recursively: however long a chain is, dropping it takes little stack.
    static void destroy(const object* target) noexcept;

    // Not std::uint64_t, so that compilers know that storing an int does not change it.
    mutable unsigned long long references_ = 1;
};

// A nullable counted reference. T need only be complete where the reference is followed.
template <class T>
class ref {
public:
    using element_type = T;

    constexpr ref() noexcept = default;
    constexpr ref(std::nullptr_t) noexcept {}
    constexpr ref(none_t) noexcept {}
    ref(T* target) noexcept : target_(target) { share(); }
    ref(const ref& other) noexcept : target_(other.target_) { share(); }
    ref(ref&& other) noexcept : target_(std::exchange(other.target_, nullptr)) {}

    template <class Derived>
    requires std::is_convertible_v<Derived*, T*> ref(ref<Derived> other)
    noexcept : target_(std::exchange(other.target_, nullptr)) {}

    // The old target goes last, since it may own the new one: `node = node->next`.
    ref& operator=(ref other) noexcept {
        std::swap(target_, other.target_);
        return *this;
    }

    ~ref() {
        if (target_) release(target_);
    }

    // Takes over a reference that the caller owns.
    static ref adopt(T* target) noexcept {
        ref result;
        result.target_ = target;
        return result;
    }

    T* get() const noexcept { return static_cast<T*>(target_); }
    T* operator->() const noexcept { return get(); }
    T& operator*() const noexcept { return *get(); }
    explicit operator bool() const noexcept { return target_ != nullptr; }
    const object* identity() const noexcept { return target_; }

    template <class U>
    bool operator==(const ref<U>& other) const noexcept {
        return target_ == other.target_;
    }
    bool operator==(std::nullptr_t) const noexcept { return target_ == nullptr; }

private:
    template <class>
    friend class ref;

    void share() const noexcept {
        if (target_) retain(target_);
    }

    object* target_ = nullptr;
};

// Selects the constructor of a translated class that runs no Python code.
struct blank_t {
    explicit blank_t() = default;
};
inline constexpr blank_t blank;

// A translated class has a static dy_make() in place of constructors if its objects may outlive a failed __init__.
template <class T, class... Arguments>
ref<T> make(Arguments&&... arguments) {
    if constexpr (requires { T::dy_make(std::forward<Arguments>(arguments)...); }) {
        return T::dy_make(std::forward<Arguments>(arguments)...);
    } else {
        return ref<T>::adopt(new T(std::forward<Arguments>(arguments)...));
    }
}

// The same object as a subclass that it is known to belong to.
template <class Derived, class Base>
ref<Derived> downcast(const ref<Base>& value) noexcept {
    return ref<Derived>(static_cast<Derived*>(value.get()));
}

}  // namespace dy
