// The last step of inference. Until the fixed point, IR nodes carry stand-ins for their types.
//
//     total(list#1), total(list#2), both of ints        one function, total(dy::list<std::int64_t>)
//     step(float), step(None), and an exported step(float | None)        only the last
#include <algorithm>
#include <span>
#include <unordered_set>

#include "ir/factory.hpp"
#include "types/concrete.hpp"

namespace dy2cpp::types {
namespace {

class Finisher {
public:
    explicit Finisher(Engine& engine) : engine_(engine), program_(*engine.program), types_(engine) {}

    void run(Specialisation& top_level, const std::vector<Specialisation*>& exported) {
        for (const Type* type : engine_.handled_types) types_.add(type);
        concrete_.resize(engine_.handled_types.size());
        for (const Specialisation& specialisation : engine_.specialisations) {
            for (const Type* argument : specialisation.arguments) types_.add(argument);
            types_.add(specialisation.result->type);
        }
        for (const ir::Global& global : program_.storage.globals)
            types_.add(engine_.cell_of_global.at(&global)->find()->type);
        const TypeList basics{engine_.builtin_type("bool"), engine_.builtin_type("int"), engine_.types.none()};
        for (const Type* type : basics) types_.add(type);
        types_.partition();
        program_.bool_type = types_.concrete(basics[0]);
        program_.int_type = types_.concrete(basics[1]);
        program_.none_type = types_.concrete(basics[2]);

        for (const Specialisation* entry : exported) note_callees(*entry);
        program_.top_level = chosen(top_level);
        for (Specialisation* entry : exported) chosen(*entry);
        for (const ir::Type*& type : program_.exported_types) type = concrete(type);
        std::size_t next_function = 0;
        std::size_t next_layout = 0;
        while (next_function < program_.functions.size() || next_layout < types_.layouts.size()) {
            if (next_function < program_.functions.size()) {
                finish(*program_.functions[next_function++]);
            } else {
                add_hooks(next_layout++);
            }
        }
    }

private:
    /// Two specialisations of a function with equal types behave alike, so the first one reached serves for both.
    ir::Function* chosen(Specialisation& specialisation) {
        std::vector<std::size_t> signature{types_.identity(specialisation.result->type)};
        for (const Type* argument : specialisation.arguments) signature.push_back(types_.identity(argument));
        const auto [place, is_new] =
            chosen_.emplace(std::pair(specialisation.function, signature), specialisation.code);
        if (is_new) program_.functions.push_back(specialisation.code);
        return place->second;
    }

    void note_callees(const Specialisation& entry) {
        for (const Finding& finding : entry.findings) {
            if (finding.callee != nullptr) exported_[finding.callee->function].push_back(finding.callee);
        }
    }

    /// Whether the types are the same, or `wide` is an optional of `narrow`, or an optional and `narrow` is None.
    bool is_optional_form(const Type* wide, const Type* narrow) const {
        if (types_.identity(wide) == types_.identity(narrow)) return true;
        if (!wide->is(Kind::alternatives) || !wide->items[0]->is(Kind::none)) return false;
        const auto identity = [&](const Type* type) { return types_.identity(type); };
        return narrow->is(Kind::none) ||
               std::ranges::equal(std::span(wide->items).subspan(1), members_of(narrow), {}, identity, identity);
    }

    /// An exported function must be there anyway, so it also serves the calls that its optional parameters cover.
    Specialisation& widest_form(Specialisation& called) {
        const auto candidates = exported_.find(called.function);
        if (candidates == exported_.end()) return called;
        const auto result_of = [&](const Specialisation& one) {
            return types_.identity(engine_.types.widen(one.result->type));
        };
        Specialisation* widest = &called;
        for (Specialisation* other : candidates->second) {
            const auto covers = [&](const Type* wide, const Type* narrow) { return is_optional_form(wide, narrow); };
            if (result_of(*other) == result_of(called) &&
                std::ranges::equal(other->arguments, widest->arguments, covers))
                widest = other;
        }
        return *widest;
    }

    /// Gives a finished call of `called` the operands that `wider` takes.
    void widen_operands(const ir::Stmt& site, const Specialisation& called, const Specialisation& wider,
                        ir::Block& before) {
        ir::Factory make(program_);
        std::vector<ir::Expr*> operands;
        auto given = site.value->operands.begin();
        for (std::size_t i = 0; i < wider.arguments.size(); ++i) {
            if (wider.arguments[i]->has_one_value) continue;
            ir::Expr* operand = called.arguments[i]->has_one_value ? make.constant(program_.none_type) : *given++;
            const ir::Type* type = types_.concrete(wider.arguments[i]);
            if (operand->type != type) {
                ir::Variable* converted = make.variable("", type);
                converted->is_temporary = true;
                before.push_back(
                    make.assignment(site.range, converted, make.operation(ir::Expr::Op::convert, type, {operand})));
                operand = make.local(converted);
            }
            operands.push_back(operand);
        }
        site.value->operands = std::move(operands);
    }

    void finish_value(ir::Stmt& statement, ir::Block& before) {
        if (statement.value == nullptr || statement.value->function == nullptr) return finish(statement.value);
        Specialisation& called = *engine_.specialisation_of_code.at(statement.value->function);
        const Specialisation& wider = widest_form(called);
        statement.value->function = wider.code;
        finish(statement.value);
        if (&wider != &called) widen_operands(statement, called, wider, before);
    }

    void add_hooks(std::size_t index) {
        const auto [layout, objects] = types_.layouts[index];
        for (const Object* object : objects) {
            if (object->text != nullptr) layout->text = chosen(*object->text);
        }
        const auto keyed = std::ranges::find_if(objects, [](const Object* object) { return object->hash != nullptr; });
        if (keyed == objects.end()) return;
        layout->hash = chosen(*(*keyed)->hash);
        layout->equals = chosen(*(*keyed)->equals);
    }

    const ir::Type* concrete(const ir::Type* handle) {
        const ir::Type*& result = concrete_[static_cast<std::size_t>(handle->id)];
        if (result == nullptr) result = types_.concrete(engine_.handled_type(handle));
        return result;
    }

    /// The versions of one Python variable that turn out to have one type become one variable.
    void finish(ir::Variable*& variable) {
        if (variable == nullptr) return;
        if (engine_.handled_type(variable->type) != nullptr) variable->type = concrete(variable->type);
        if (variable->is_temporary) return;
        const auto local = engine_.local_of_variable.find(variable);
        if (local != engine_.local_of_variable.end())
            variable = versions_.emplace(std::pair(local->second, variable->type), variable).first->second;
    }

    void finish(ir::Global& global) {
        if (!finished_.insert(&global).second) return;
        global.type = types_.concrete(engine_.cell_of_global.at(&global)->find()->type);
        if (global.initializer != nullptr)
            global.initializer = chosen(*engine_.specialisation_of_code.at(global.initializer));
        program_.globals.push_back(&global);
    }

    void finish(ir::Expr*& expression) {
        if (expression == nullptr) return;
        ir::Expr& node = *expression;
        node.type = concrete(node.type);
        finish(node.variable);
        for (ir::Expr*& operand : node.operands) finish(operand);
        for (ir::Variable*& parameter : node.parameters) finish(parameter);
        for (const ir::Type*& argument : node.type_arguments)
            argument = types_.template_argument(engine_.handled_type(argument)->items[0]);
        if (node.global != nullptr) finish(*node.global);
        if (node.function != nullptr) node.function = chosen(*engine_.specialisation_of_code.at(node.function));
        finish(node.body);
        if (node.op == ir::Expr::Op::convert && node.type == node.operands[0]->type) expression = node.operands[0];
    }

    /// Also takes apart the blocks that nothing jumps to, which only marked where paths ended.
    void finish(ir::Block& block) {
        ir::Block flat;
        flat.reserve(block.size());
        for (ir::Stmt* statement : block) {
            finish(statement->target);
            finish_value(*statement, flat);
            finish(statement->caught);
            finish(statement->counter);
            finish(statement->body);
            finish(statement->orelse);
            if (statement->destination != nullptr) destinations_.insert(statement->destination);
            if (statement->op == ir::Stmt::Op::block && !statement->is_scope && !destinations_.contains(statement)) {
                flat.insert(flat.end(), statement->body.begin(), statement->body.end());
            } else {
                flat.push_back(statement);
            }
        }
        block = std::move(flat);
    }

    void finish(ir::Function& function) {
        function.result = concrete(function.result);
        for (ir::Variable*& parameter : function.parameters) finish(parameter);
        if (function.home != nullptr) function.home = concrete(function.home);
        for (ir::Expr*& value : function.defaults) finish(value);
        finish(function.body);
    }

    Engine& engine_;
    ir::Program& program_;
    ConcreteTypes types_;
    /// By the `id` of the handle.
    std::vector<const ir::Type*> concrete_;
    std::map<std::pair<const Function*, std::vector<std::size_t>>, ir::Function*> chosen_;
    /// The specialisations that entry points call.
    std::map<const Function*, std::vector<Specialisation*>> exported_;
    std::map<std::pair<const Local*, const ir::Type*>, ir::Variable*> versions_;
    std::unordered_set<const ir::Global*> finished_;
    std::unordered_set<const ir::Stmt*> destinations_;
};

}  // namespace

void finish_program(Engine& engine, Specialisation& top_level, const std::vector<Specialisation*>& exported) {
    Finisher(engine).run(top_level, exported);
}

}  // namespace dy2cpp::types
