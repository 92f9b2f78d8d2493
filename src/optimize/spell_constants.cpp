// Writes folded numbers as the user did. It runs last, so that every other pass sees plain constants.
//
//     f(0.05, 7)    ->    constant count = 8; f(@DT / 2, count - 1)
#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

bool is_real(const Literal& literal) { return std::holds_alternative<double>(literal); }

/// One assignment has several values if its loop was unrolled.
using Key = std::tuple<const SourceFile*, std::uint32_t, Literal, bool>;

Key key_of(const Spelling& local) {
    const bool is_negative = is_real(local.value) && std::signbit(std::get<double>(local.value));
    return {local.range.file, local.range.begin, local.value, is_negative};
}

class Speller {
public:
    explicit Speller(Context& context) : program_(context.program), make_(context.make) {}

    void run() {
        for (Global* global : std::vector(program_.globals)) {
            if (global->constant != nullptr) keep(*global);
        }
        for (Function* function : program_.functions) {
            if (!function->is_library) rewrite(*function);
        }
        std::erase_if(program_.globals, [&](const Global* global) { return kept_.contains(global); });
        const auto in_first_file = [&](const Global* global) {
            return global->range.file == constants_[0]->range.file;
        };
        if (std::ranges::all_of(constants_, in_first_file) && !is_read_before_its_line_) {
            std::ranges::stable_sort(constants_, {}, [](const Global* global) { return global->range.begin; });
        }
        program_.globals.insert(program_.globals.begin(), constants_.begin(), constants_.end());
    }

private:
    /// What it is defined from comes before it.
    void keep(Global& global) {
        const Global* const user = std::exchange(defined_, &global);
        is_read_before_its_line_ |= user != nullptr && user->range.begin <= global.range.begin;
        if (kept_.insert(&global).second) {
            rewrite(*global.constant);
            constants_.push_back(&global);
        }
        defined_ = user;
    }

    void rewrite(Function& function) {
        locals_.clear();
        body_.clear();
        for (Stmt* statement : function.body) {
            for_each_expression({statement}, [&](Expr& node) { rewrite(node); });
            body_.push_back(statement);
        }
        function.body = body_;
    }

    void rewrite(Expr& node) {
        const Spelling* spelling = std::exchange(node.spelling, nullptr);
        if (node.op != Expr::Op::constant || spelling == nullptr || !spelling->stands_for(node.literal)) return;
        if (node.type->cpp == "dy::str" && spelling->form == Spelling::Form::global) {
            if (spelling->global->constant != nullptr) node = *read(*spelling->global);
            return;
        }
        if (node.type->cpp != (is_real(node.literal) ? "double" : "std::int64_t")) return;
        if (is_real(node.literal)) real_type_ = node.type;
        node = *as_type(build(*spelling), node.type);
    }

    Expr* as_type(Expr* value, const Type* type) {
        return value->type->cpp == type->cpp ? value : make_.operation(Expr::Op::convert, type, {value});
    }

    Expr* build(const Spelling& spelling) {
        const Type* type = is_real(spelling.value) ? real_type_ : program_.int_type;
        if (spelling.form == Spelling::Form::operation) return build_operation(spelling, type);
        if (spelling.form == Spelling::Form::local && defined_ == nullptr && !promoted_.contains(key_of(spelling))) {
            return make_.local(local_for(spelling, type));
        }
        Global* global = spelling.form == Spelling::Form::local ? promoted(spelling, type) : spelling.global;
        if (global == nullptr || global->constant == nullptr || global->type->cpp != type->cpp) {
            return make_.constant(type, spelling.value);
        }
        return read(*global);
    }

    Expr* read(Global& global) {
        keep(global);
        Expr* name = make_.operation(Expr::Op::global, global.type);
        name->global = &global;
        return name;
    }

    Expr* build_operation(const Spelling& spelling, const Type* type) {
        Expr* node = make_.operation(Expr::Op::primitive, type);
        for (const Spelling* part : spelling.parts) node->operands.push_back(build(*part));
        for (Expr*& operand : node->operands) {
            if (operand->op == Expr::Op::constant) operand = as_type(operand, type);
        }
        const auto has_type = [&](const Expr* operand) { return operand->type->cpp == type->cpp; };
        if (std::ranges::none_of(node->operands, has_type)) node->operands[0] = as_type(node->operands[0], type);
        const std::string pattern = spelling.parts.size() == 1 ? spelling.name + "$0" : "$0 " + spelling.name + " $1";
        const Primitive*& primitive = operators_[pattern];
        if (primitive == nullptr) {
            Primitive& made = program_.storage.primitives.emplace_back();
            made.pattern = pattern;
            made.access = Primitive::Access::pure;
            made.plain_operands = 0b11;
            primitive = &made;
        }
        node->primitive = primitive;
        return node;
    }

    /// A variable of the top level that a global is defined from must be a global too.
    Global* promoted(const Spelling& spelling, const Type* type) {
        Global*& global = promoted_[key_of(spelling)];
        if (global != nullptr) return global;
        global = &program_.storage.globals.emplace_back();
        global->name = spelling.name;
        global->type = type;
        global->module = defined_->module;
        global->range = spelling.range;
        global->constant = make_.constant(type, spelling.value);
        global->constant->spelling = spelling.parts[0];
        return global;
    }

    /// It is defined where the Python has it, or else just before its first use.
    Variable* local_for(const Spelling& spelling, const Type* type) {
        Variable*& variable = locals_[key_of(spelling)];
        if (variable != nullptr) return variable;
        Expr* value = build(*spelling.parts[0]);
        variable = make_.variable(spelling.name, type);
        variable->is_named = variable->is_constant = true;
        auto place = body_.end();
        const auto follows = [&](const Stmt* statement) {
            const Variable* defined = assigned_variable(*statement);
            return (defined == nullptr || !mentions(value, defined)) && statement->range.file == spelling.range.file &&
                   statement->range.begin > spelling.range.begin;
        };
        while (place != body_.begin() && follows(place[-1])) --place;
        body_.insert(place, make_.assignment(spelling.range, variable, value));
        return variable;
    }

    Program& program_;
    Factory& make_;
    const Type* real_type_ = nullptr;
    std::map<std::string, const Primitive*> operators_;

    std::vector<Global*> constants_;
    std::unordered_set<const Global*> kept_;
    /// The global whose definition is being written, which cannot name a local.
    const Global* defined_ = nullptr;
    bool is_read_before_its_line_ = false;
    std::map<Key, Global*> promoted_;

    std::map<Key, Variable*> locals_;
    Block body_;
};

}  // namespace

void spell_constants(Context& context) { Speller(context).run(); }

}  // namespace dy2cpp::optimize
