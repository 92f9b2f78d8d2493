#include "types/replay.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include <unordered_set>

#include "ir/walk.hpp"

namespace dy2cpp::types {
namespace {

/// Calls with more values than this, as of a large table, are not worth looking up.
constexpr std::size_t max_inputs = 64;

/// The types of a call's arguments, and which of them share a variable or a spelling.
class CallKey {
public:
    explicit CallKey(const Typer& typer) : t(typer) {
        write(t.range.in_user_code());
        write(t.is_trial);
    }

    std::string bytes;
    CallInputs inputs;

    bool add(Value callee, const Arguments& arguments) {
        if (arguments.more_positional.type != nullptr || arguments.more_keywords.type != nullptr) return false;
        write(arguments.positional.size());
        const auto add_keyword = [&](const std::pair<std::string, Value>& keyword) {
            bytes.append(keyword.first).push_back('=');
            return add(keyword.second);
        };
        return add(callee) && add(arguments.positional) && std::ranges::all_of(arguments.keywords, add_keyword);
    }

private:
    template <class T>
    void write(T part) {
        bytes.append(reinterpret_cast<const char*>(&part), sizeof(T));  // NOLINT(bugprone-sizeof-expression)
    }

    template <class T>
    void write_position(std::vector<T*>& known, T* input) {
        const auto position = std::ranges::find(known, input) - known.begin();
        if (input != nullptr && position == std::ssize(known)) known.push_back(input);
        write(static_cast<std::int16_t>(input != nullptr ? position : -1));
    }

    void add(const ir::Spelling* spelling) {
        write_position(inputs.spellings, spelling);
        if (spelling == nullptr) return;
        write(spelling->parts.size());
        for (const ir::Spelling* part : spelling->parts) {
            if (spelling->form == ir::Spelling::Form::tuple) add(part);
        }
    }

    bool add(const std::vector<Value>& values) {
        return std::ranges::all_of(values, [&](Value value) { return add(value); });
    }

    bool add(Value value) {
        if (value.type->has_cells || value.type->names_user_code || t.deferred.contains(value.variable)) return false;
        if (inputs.variables.size() + inputs.spellings.size() > max_inputs) return false;
        write(value.type);
        write_position(inputs.variables, value.variable);
        add(value.spelling);
        const std::vector<Value>* items = t.known_items(value);
        write(items != nullptr);
        return items == nullptr || add(*items);
    }

    const Typer& t;
};

/// Copies a recording's IR, with other inputs and new variables.
class Player {
public:
    Player(Typer& typer, const Recording& recording, const CallInputs& inputs)
        : t(typer), recording_(recording), inputs_(inputs) {
        for (std::size_t i = 0; i < inputs.variables.size(); ++i) {
            variables_.emplace(recording.inputs.variables[i], inputs.variables[i]);
        }
    }

    Value play() {
        for (const ir::Stmt* statement : recording_.code) t.block->push_back(copy(*statement));
        for (const auto& [variable, items] : recording_.tuples) {
            std::vector<Value> copies;
            for (const Value& item : items) copies.push_back(copy(item));
            t.know_items(copy(variable), std::move(copies));
        }
        return copy(recording_.result);
    }

private:
    using Copied = std::pair<const ir::Stmt*, ir::Stmt*>;

    Value copy(Value value) { return {value.type, copy(value.variable), copy(value.spelling)}; }

    ir::Variable* copy(const ir::Variable* variable) {
        if (variable == nullptr) return nullptr;
        ir::Variable*& result = variables_[variable];
        if (result == nullptr) result = &t.engine.program->storage.variables.emplace_back(*variable);
        return result;
    }

    /// The library spells nothing itself, but it may put spelled constants in a tuple.
    const ir::Spelling* copy(const ir::Spelling* spelling) {
        if (spelling == nullptr) return nullptr;
        const std::vector<const ir::Spelling*>& given = recording_.inputs.spellings;
        if (const auto found = std::ranges::find(given, spelling); found != given.end()) {
            return inputs_.spellings[static_cast<std::size_t>(found - given.begin())];
        }
        ir::Spelling& result = t.engine.program->storage.spellings.emplace_back(*spelling);
        for (const ir::Spelling*& part : result.parts) part = copy(part);
        return &result;
    }

    ir::Expr* copy(const ir::Expr* expression) {
        if (expression == nullptr) return nullptr;
        ir::Expr& result = t.engine.nodes.make_expression() = *expression;
        result.variable = copy(result.variable);
        result.spelling = copy(result.spelling);
        for (ir::Expr*& operand : result.operands) operand = copy(operand);
        for (ir::Variable*& parameter : result.parameters) parameter = copy(parameter);
        for (ir::Stmt*& statement : result.body) statement = copy(*statement);
        return &result;
    }

    ir::Stmt* copy(const ir::Stmt& statement) {
        ir::Stmt& result = t.engine.nodes.make_statement() = statement;
        if (result.range == recording_.range) result.range = t.range;
        if (!result.body.empty()) enclosing_.emplace_back(&statement, &result);
        if (result.destination != nullptr) {
            result.destination = std::ranges::find(enclosing_, result.destination, &Copied::first)->second;
        }
        result.counter = copy(result.counter);
        result.caught = copy(result.caught);
        result.target = copy(result.target);
        result.value = copy(result.value);
        for (ir::Stmt*& child : result.body) child = copy(*child);
        for (ir::Stmt*& child : result.orelse) child = copy(*child);
        if (!result.body.empty()) enclosing_.pop_back();
        return &result;
    }

    Typer& t;
    const Recording& recording_;
    const CallInputs& inputs_;
    std::unordered_map<const ir::Variable*, ir::Variable*> variables_;
    std::vector<Copied> enclosing_;
};

/// Takes apart the blocks that nothing jumps to. They are most of what inlining writes.
void flatten(NodePool& nodes, ir::Block& block, std::unordered_set<const ir::Stmt*>& destinations) {
    ir::Block flat;
    for (ir::Stmt* statement : block) {
        ir::for_each_child_block(*statement, [&](ir::Block& child) { flatten(nodes, child, destinations); });
        if (statement->destination != nullptr) destinations.insert(statement->destination);
        if (statement->op != StmtOp::block || statement->is_scope || destinations.contains(statement)) {
            flat.push_back(statement);
            continue;
        }
        flat.insert(flat.end(), statement->body.begin(), statement->body.end());
        statement->body.clear();
        nodes.discard(statement);
    }
    block = std::move(flat);
}

void record_tuples(const Typer& t, Value value, Recording& recording) {
    const std::vector<Value>* items = t.known_items(value);
    if (items == nullptr || std::ranges::count(recording.inputs.variables, value.variable) > 0) return;
    recording.tuples.emplace_back(value.variable, *items);
    for (const Value& item : *items) record_tuples(t, item, recording);
}

/// Takes the statements from `first` on out of the current block.
std::unique_ptr<Recording> record(Typer& t, const CallInputs& inputs, std::size_t first, Value result) {
    const std::span written = std::span(*t.block).subspan(first);
    auto recording =
        std::make_unique<Recording>(Recording{inputs, t.range, {written.begin(), written.end()}, result, {}});
    t.block->resize(first);
    std::unordered_set<const ir::Stmt*> destinations;
    flatten(t.engine.nodes, recording->code, destinations);
    record_tuples(t, result, *recording);
    return recording;
}

}  // namespace

Value replay_or_type(Typer& t, Value callee, const Arguments& arguments, const Action& type_call) {
    CallKey key(t);
    if (!key.add(callee, arguments)) return type_call();
    SeenCall& seen = t.engine.seen_calls[std::move(key.bytes)];
    if (seen.recording == nullptr) {
        const auto progress = [&] { return std::tuple(t.types.accesses, t.findings.size(), t.jumps.size()); };
        const auto before = progress();
        const std::size_t first = t.block->size();
        const Value result = type_call();
        const bool is_self_contained = progress() == before && !result.type->names_user_code;
        if (++seen.times_typed < 2 || !is_self_contained) return result;
        seen.recording = record(t, key.inputs, first, result);
    }
    t.ended_in_error = false;
    return Player(t, *seen.recording, key.inputs).play();
}

}  // namespace dy2cpp::types
