// The last step of inference. Until the fixed point, IR nodes carry stand-ins for their types.
//
//     total(list#1), total(list#2), both of ints        one function, total(dy::list<std::int64_t>)
#include <algorithm>
#include <unordered_set>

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
            finish(statement->value);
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
    std::map<std::pair<const Local*, const ir::Type*>, ir::Variable*> versions_;
    std::unordered_set<const ir::Global*> finished_;
    std::unordered_set<const ir::Stmt*> destinations_;
};

}  // namespace

void finish_program(Engine& engine, Specialisation& top_level, const std::vector<Specialisation*>& exported) {
    Finisher(engine).run(top_level, exported);
}

}  // namespace dy2cpp::types
