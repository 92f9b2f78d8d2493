// Python's generators, as coroutines.
//
//     dy::generator<std::int64_t> countdown(std::int64_t n) {
//         for (; n > 0; --n) co_yield n;
//         co_return dy::none;
//     }
#pragma once

#include <coroutine>
#include <cstddef>
#include <exception>
#include <optional>
#include <utility>

#include "dy/exception.hpp"
#include "dy/identity.hpp"
#include "dy/object.hpp"

namespace dy {

// `co_await dy::no_handlers;` promises that no yield of the generator is inside a try or with statement. Closing it
// then needs no GeneratorExit, which saves microseconds each time one is dropped half way.
struct no_handlers_t : std::suspend_never {};
inline constexpr no_handlers_t no_handlers{};

namespace detail {

// The part of a promise that does not depend on the generator's types.
class generator_core {
public:
    static void* operator new(std::size_t size) { return allocate(size); }
    static void operator delete(void* frame, std::size_t size) noexcept { deallocate(frame, size); }

    std::suspend_always initial_suspend() const noexcept { return {}; }
    std::suspend_always final_suspend() const noexcept { return {}; }
    void unhandled_exception() noexcept { failure_ = std::current_exception(); }
    std::suspend_never await_transform(no_handlers_t) noexcept {
        has_handlers_ = false;
        return {};
    }

    // Runs to the next yield, and returns whether there was one.
    bool resume() {
        if (stage_ >= stage::running) [[unlikely]] {
            return refuse_to_resume();
        }
        stage_ = stage::running;
        frame_.resume();
        if (frame_.done()) [[unlikely]] {
            return finish();
        }
        stage_ = stage::suspended;
        return true;
    }

    // Raises `error` at the yield where the generator stands.
    bool inject(exception error);
    void close();
    // Raises if the generator cannot take a value now.
    void check_can_receive(bool is_none) const;

    void retain() noexcept { ++references_; }
    void release() noexcept {
        if (--references_ == 0) destroy();
    }

protected:
    void raise_if_injected() {
        if (injected_) [[unlikely]] {
            raise_injected();
        }
    }

    std::coroutine_handle<> frame_;

private:
    enum class stage : unsigned char { created, suspended, running, finished };

    bool refuse_to_resume() const;
    bool finish();
    void destroy() noexcept;
    [[noreturn]] void raise_injected();

    std::exception_ptr failure_;
    exception injected_;
    unsigned long long references_ = 1;
    stage stage_ = stage::created;
    bool has_handlers_ = true;
};

[[noreturn, gnu::cold]] void raise_result_already_taken();

}  // namespace detail

// A handle: copies refer to the same generator. Sent must be able to hold None, as its default value.
template <class Yielded, class Sent = none_t, class Returned = none_t>
class generator {
public:
    class promise_type : public detail::generator_core {
    public:
        generator get_return_object() noexcept {
            frame_ = std::coroutine_handle<promise_type>::from_promise(*this);
            return generator(this);
        }

        auto yield_value(Yielded value) {
            struct reception : std::suspend_always {
                promise_type* promise;
                Sent await_resume() const {
                    promise->raise_if_injected();
                    return std::exchange(promise->sent_, Sent());
                }
            };
            current_ = std::move(value);
            return reception{{}, this};
        }

        void return_value(Returned value) { result_ = std::move(value); }

    private:
        friend generator;

        std::optional<Yielded> current_;
        std::optional<Returned> result_;
        Sent sent_{};
    };

    generator() noexcept = default;
    generator(const generator& other) noexcept : core_(other.core_) {
        if (core_) core_->retain();
    }
    generator(generator&& other) noexcept : core_(std::exchange(other.core_, nullptr)) {}
    generator& operator=(generator other) noexcept {
        std::swap(core_, other.core_);
        return *this;
    }
    ~generator() {
        if (core_) core_->release();
    }

    const void* identity() const noexcept { return core_; }

    // These three run the generator, and return whether it yielded.
    bool advance() const { return core_->resume(); }
    bool inject(exception error) const { return core_->inject(std::move(error)); }
    bool send(Sent value) const {
        core_->check_can_receive(dy::same(value, none));
        promise().sent_ = std::move(value);
        return advance();
    }

    const Yielded& current() const noexcept { return *promise().current_; }

    void close() const {
        core_->close();
        promise().result_.reset();
    }

    // The returned value is handed over once; after that a generator gives None, as in Python.
    bool has_result() const noexcept { return promise().result_.has_value(); }
    Returned result() const {
        if (has_result()) return *std::exchange(promise().result_, std::nullopt);
        if (!dy::same(Returned(), none)) detail::raise_result_already_taken();
        return Returned();
    }

    // For C++ loops.
    class iterator {
    public:
        explicit iterator(const generator& source) : source_(&source) { ++*this; }
        const Yielded& operator*() const noexcept { return source_->current(); }
        iterator& operator++() {
            if (!source_->advance()) source_ = nullptr;
            return *this;
        }
        bool operator==(std::nullptr_t) const noexcept { return source_ == nullptr; }

    private:
        const generator* source_;
    };
    iterator begin() const { return iterator(*this); }
    std::nullptr_t end() const noexcept { return nullptr; }

private:
    explicit generator(detail::generator_core* core) noexcept : core_(core) {}
    promise_type& promise() const noexcept { return static_cast<promise_type&>(*core_); }

    detail::generator_core* core_ = nullptr;
};

}  // namespace dy
