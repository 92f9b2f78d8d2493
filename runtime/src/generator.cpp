#include "dy/generator.hpp"

#include <cstdio>

#include "dy/exception_details.hpp"

namespace dy::detail {

bool generator_core::refuse_to_resume() const {
    if (stage_ == stage::running) throw ValueError("generator already executing");
    return false;
}

bool generator_core::finish() {
    stage_ = stage::finished;
    if (!failure_) return false;
    try {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    } catch (const StopIteration& stop) {
        const exception error = make_exception(RuntimeError::type, "generator raised StopIteration");
        set_cause(error, stop.value());
        raise(error);
    }
}

void generator_core::check_can_receive(bool is_none) const {
    if (stage_ == stage::running) refuse_to_resume();
    if (stage_ == stage::created && !is_none) throw TypeError("can't send non-None value to a just-started generator");
}

bool generator_core::inject(exception error) {
    check_can_receive(true);
    if (stage_ != stage::suspended) {
        stage_ = stage::finished;
        raise(error);
    }
    injected_ = std::move(error);
    return resume();
}

void generator_core::raise_injected() { raise(std::exchange(injected_, nullptr)); }

void generator_core::close() {
    check_can_receive(true);
    if (stage_ != stage::suspended) {
        stage_ = stage::finished;
        return;
    }
    try {
        if (!inject(make_exception(GeneratorExit::type))) return;
    } catch (const GeneratorExit&) {
        return;
    }
    throw RuntimeError("generator ignored GeneratorExit");
}

void generator_core::destroy() noexcept {
    if (stage_ == stage::suspended && has_handlers_) {
        references_ = 1;
        try {
            close();
        } catch (const Fatal&) {
            exit_with_current_exception();
        } catch (const Error& error) {
            std::fprintf(stderr, "Exception ignored in a generator: %s: %s\n", error.type_name(), error.what());
        }
    }
    frame_.destroy();
}

void raise_result_already_taken() { throw Unsupported("yield from a generator that has already finished"); }

}  // namespace dy::detail
