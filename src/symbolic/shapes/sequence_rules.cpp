// Lists, tuples, dicts and texts, as far as they carry shapes, choose branches or make up messages.
//
//     appended(items((a,)), b)        the items (a, b)
//     joined(("size ", spelled(n)))   "size n", in the message of a failure
#include <algorithm>

#include "symbolic/shapes/rules.hpp"

namespace dy2cpp::symbolic::shapes {
namespace {

/// Longer sequences keep only their length and what their items have in common.
constexpr std::size_t max_items = 128;

Datum items(Application& application, const Arguments& arguments) {
    Datum sequence = application.contents(arguments.at(0));
    const auto* listed = as<Items>(sequence);
    if (listed != nullptr && listed->items.size() > max_items) return make(as_run(application.symbols.pool, *listed));
    return listed != nullptr || as<Run>(sequence) ? sequence : nullptr;
}

Datum length(Application& application, const Arguments& arguments) {
    const Datum sequence = application.contents(arguments.at(0));
    if (const auto* listed = as<Items>(sequence)) return scalar(application.number(std::ssize(listed->items)));
    if (const auto* run = as<Run>(sequence); run != nullptr && run->length) return scalar(run->length);
    return scalar(application.symbols.size());
}

std::optional<std::size_t> position(Application& application, const Items& listed, const Datum& index) {
    const auto found = value_of(index) ? application.axes(index, listed.items.size()) : std::nullopt;
    return found ? std::optional(found->at(0)) : std::nullopt;
}

Datum item(Application& application, const Arguments& arguments) {
    const Datum sequence = application.contents(arguments.at(0));
    const auto* listed = as<Items>(sequence);
    if (listed == nullptr) return as<Run>(sequence) ? as<Run>(sequence)->every : nullptr;
    const std::optional<std::size_t> found = position(application, *listed, arguments.at(1));
    return found ? listed->items[*found] : as_run(application.symbols.pool, *listed).every;
}

/// A sequence of unknown order that has `added` among its items.
Datum mixed_in(Application& application, const Datum& sequence, const Datum& added, std::int64_t growth) {
    if (!as<Items>(sequence) && !as<Run>(sequence)) return nullptr;
    const Run run = as<Run>(sequence) ? *as<Run>(sequence) : as_run(application.symbols.pool, *as<Items>(sequence));
    return make(Run{run.length ? run.length + growth : Value{}, common(run.every, added)});
}

Datum appended(Application& application, const Arguments& arguments) {
    const Datum sequence = application.contents(arguments.at(0));
    const auto* listed = as<Items>(sequence);
    if (listed == nullptr || listed->items.size() >= max_items)
        return mixed_in(application, sequence, arguments.at(1), 1);
    Items result = *listed;
    result.items.push_back(arguments.at(1));
    return make(std::move(result));
}

Datum replaced(Application& application, const Arguments& arguments) {
    const Datum sequence = application.contents(arguments.at(0));
    const auto* listed = as<Items>(sequence);
    const auto found = listed != nullptr ? position(application, *listed, arguments.at(1)) : std::nullopt;
    if (!found) return mixed_in(application, sequence, arguments.at(2), 0);
    Items result = *listed;
    result.items[*found] = arguments.at(2);
    return make(std::move(result));
}

Datum repeated(Application& application, const Arguments& arguments) {
    const Datum sequence = application.contents(arguments.at(0));
    const auto* listed = as<Items>(sequence);
    if (listed == nullptr || !value_of(arguments.at(1))) return nullptr;
    const Value times = application.simplified(maximum(value_of(arguments[1]), 0));
    Run run = as_run(application.symbols.pool, *listed);
    run.length = run.length * times;
    const std::optional<std::int64_t> count = run.length.as_int();
    if (!count || static_cast<std::size_t>(*count) > max_items) return make(run);
    Items result;
    while (std::ssize(result.items) < *count)
        result.items.insert(result.items.end(), listed->items.begin(), listed->items.end());
    return make(std::move(result));
}

/// `sequence[slice]`
Datum sliced(Application& application, const Arguments& arguments) {
    const Datum sequence = application.contents(arguments.at(0));
    const auto* listed = as<Items>(sequence);
    if (listed == nullptr) return as<Run>(sequence) ? make(Run{{}, as<Run>(sequence)->every}) : nullptr;
    const auto* slice = as<Slice>(arguments.at(1));
    if (slice == nullptr || !is(slice->step, Marker::none))
        return make(Run{{}, as_run(application.symbols.pool, *listed).every});
    const std::int64_t count = std::ssize(listed->items);
    const auto bound = [&](const Datum& given, std::int64_t missing) -> std::optional<std::int64_t> {
        if (is(given, Marker::none)) return missing;
        const auto known = application.constants(given);
        if (!known) return std::nullopt;
        return std::clamp<std::int64_t>(known->at(0) + (known->at(0) < 0 ? count : 0), 0, count);
    };
    const auto start = bound(slice->start, 0);
    const auto stop = bound(slice->stop, count);
    if (!start || !stop) return make(Run{{}, as_run(application.symbols.pool, *listed).every});
    return make(Items{{listed->items.begin() + *start, listed->items.begin() + std::max(*start, *stop)}});
}

const std::string* key_of(const Datum& datum) {
    return as<Text>(datum) && as<Text>(datum)->is_exact ? &as<Text>(datum)->text : nullptr;
}

/// A key that is not known may be any of them.
void put(Entries& entries, const Datum& key, const Datum& value) {
    if (key_of(key) == nullptr) return entries.known.clear();
    if (entries.known.size() < max_items || entries.known.contains(*key_of(key))) entries.known[*key_of(key)] = value;
}

Datum with_entry(Application& application, const Arguments& arguments) {
    const Datum table = application.contents(arguments.at(0));
    Entries result = as<Entries>(table) ? *as<Entries>(table) : Entries{};
    put(result, arguments.at(1), arguments.at(2));
    return make(std::move(result));
}

Datum entry(Application& application, const Arguments& arguments) {
    const Datum table = application.contents(arguments.at(0));
    const std::string* key = key_of(arguments.at(1));
    return as<Entries>(table) && key != nullptr && as<Entries>(table)->known.contains(*key)
               ? as<Entries>(table)->known.at(*key)
               : nullptr;
}

/// What a display makes of its operands. Those of a dict are keys and values in turn.
Datum displayed(Application& application, const Arguments& arguments) {
    const Category category = category_of(*application.call.type);
    if (category == Category::list || category == Category::long_tuple) return items(application, arguments);
    if (category != Category::dict) return nullptr;
    const Arguments& operands = as<Items>(arguments.at(0))->items;
    Entries result;
    for (std::size_t i = 0; i + 1 < operands.size(); i += 2) put(result, operands[i], operands[i + 1]);
    return make(std::move(result));
}

Datum same_text(Application& application, const Arguments& arguments) {
    const auto* a = as<Text>(arguments.at(0));
    const auto* b = as<Text>(arguments.at(1));
    if (a == nullptr || b == nullptr || !a->is_exact || !b->is_exact) return nullptr;
    return scalar(application.symbols.pool.boolean(a->text == b->text));
}

Datum joined(Application& application, const Arguments& arguments) {
    const auto* parts = as<Items>(arguments.at(0));
    if (!application.is_describing || parts == nullptr) return nullptr;
    Text result{"", false};
    for (const Datum& part : parts->items) result.text += as<Text>(part) ? as<Text>(part)->text : "...";
    return make(std::move(result));
}

Datum spelled(Application& application, const Arguments& arguments) {
    const Value value = value_of(arguments.at(0));
    return application.is_describing && value ? make(Text{application.spell(value), false}) : nullptr;
}

}  // namespace

void add_sequence_rules(RuleTable& table) {
    table.insert({{"appended", appended},
                  {"sliced", sliced},
                  {"displayed", displayed},
                  {"entry", entry},
                  {"with_entry", with_entry},
                  {"item", item},
                  {"items", items},
                  {"joined", joined},
                  {"len", length},
                  {"repeated", repeated},
                  {"replaced", replaced},
                  {"same_text", same_text},
                  {"spelled", spelled}});
}

}  // namespace dy2cpp::symbolic::shapes
