#include "optimize/guards/readings.hpp"

#include <string>

#include "ir/queries.hpp"

namespace dy2cpp::optimize {

using symbolic::Integer;
using symbolic::Range;
using symbolic::Value;
using Kind = Reading::Kind;

namespace {

/// Each item takes a byte of memory at least.
constexpr Range sequence_lengths{0, Integer{1} << 56};
constexpr int max_growths_followed = 8;

bool is_mutable_sequence(const ir::Type& type) {
    return type.cpp == "dy::list" || type.cpp == "dy::bytearray" || type.cpp == "dy::deque";
}

bool is_sequence(const ir::Type& type) {
    return is_mutable_sequence(type) || type.cpp == "dy::str" || type.cpp == "dy::bytes" || type.cpp == "dy::tuple";
}

const Moment* moment_of(const std::tuple<Kind, std::size_t, std::size_t, const ir::Slot*, const Moment*>& key) {
    return std::get<const Moment*>(key);
}

}  // namespace

std::optional<symbolic::Type> number_type(const ir::Type& type) {
    if (!is_arithmetic(type) || type.cpp == "float") return std::nullopt;
    return is_integer(type)     ? symbolic::Type::integer
           : type.cpp == "bool" ? symbolic::Type::boolean
                                : symbolic::Type::real;
}

Range range_of(const ir::Type& type) {
    if (!is_integer(type)) return {0, 1};
    const Integer count = Integer{1} << std::stoi(type.cpp.substr(type.cpp.find("int") + 3));
    return type.cpp.starts_with("std::uint") ? Range{0, count - 1} : Range{-count / 2, count / 2 - 1};
}

bool is_int64(const ir::Type& type) { return type.cpp == "std::int64_t"; }

Readings::Readings(Context& context, symbolic::Pool& pool)
    : context_(context), pool_(pool), has_finalizers_(context.finalizers.exist()) {}

Value Readings::unknown(const ir::Type& type) {
    return pool_.fresh("", number_type(type).value_or(symbolic::Type::integer),
                       is_integer(type) ? range_of(type) : Range{});
}

Value Readings::unknown_or_unbound(const ir::Type& type) {
    const Value value = unknown(type);
    const bool holds_reference = type.kind != ir::Type::Kind::native;
    if (holds_reference) unbound_.insert(value);
    return value;
}

Readings::Key Readings::key_of(const Reading& reading, const Moment* now) {
    EffectAnalysis& effects = context_.effects;
    const ir::Slot* slot = nullptr;
    const Moment* since = nullptr;
    if (reading.kind == Kind::slot) {
        slot = &slot_of(*reading.node);
        since = now->last_change(effects.location(*slot), effects.location(*slot));
    } else if (const ir::Type& type = *reading.subject_type; is_mutable_sequence(type)) {
        since = reading.kind == Kind::item ? now->last_change(effects.interior(type), effects.interior(type))
                                           : now->last_change(effects.growth(type), effects.shrinkage(type));
    }
    const auto number = [](Value value) { return value ? value.id() : SIZE_MAX; };
    return {reading.kind, number(reading.subject), number(reading.index), slot, since};
}

Value Readings::new_symbol(const Reading& reading) {
    switch (reading.kind) {
        case Kind::length: return pool_.symbol("", sequence_lengths);
        case Kind::size: return pool_.symbol("", Range::size());
        case Kind::writable: return pool_.boolean_symbol("");
        case Kind::tag: return pool_.symbol("", {0, static_cast<Integer>(reading.subject_type->arguments.size()) - 1});
        default: return unknown(*reading.node->type);
    }
}

Value Readings::read(const Reading& reading, PathState& state) {
    if (reading.kind == Kind::length && !is_sequence(*reading.subject_type)) return {};
    const Key key = key_of(reading, state.memory);
    if (has_finalizers_ && moment_of(key) != nullptr) return new_symbol(reading);
    Value& value = values_[key];
    if (!value) value = new_symbol(reading);
    if (value.op() == symbolic::Op::symbol) sources_.try_emplace(value, reading, key);
    if (reading.kind == Kind::length && moment_of(key) != nullptr) relate_to_earlier_length(reading, value, state);
    return value;
}

/// A list that was only appended to is as long as it was.
void Readings::relate_to_earlier_length(const Reading& reading, Value length, PathState& state) {
    const Moment* change = moment_of(key_of(reading, state.memory));
    for (int step = 0; step < max_growths_followed; ++step) {
        const std::size_t shrinkage = context_.effects.shrinkage(*reading.subject_type);
        if (change->written[shrinkage]) return;
        const Key earlier = key_of(reading, change->previous);
        if (const auto found = values_.find(earlier); found != values_.end())
            state.facts.assume(greater_equal(length, found->second));
        change = moment_of(earlier);
    }
}

void Readings::define(const Reading& reading, const PathState& state, Value value) {
    values_[key_of(reading, state.memory)] = value;
}

const Reading* Readings::source_of(Value value, const PathState& state) {
    const auto found = sources_.find(value);
    if (found == sources_.end()) return nullptr;
    const auto& [reading, key] = found->second;
    return key_of(reading, state.memory) == key ? &reading : nullptr;
}

}  // namespace dy2cpp::optimize
