// Constructors come first, because an annotation that names a class needs its instances. Then come functions, and
// the methods of every class that C++ can get hold of, until no signature brings in another.
//
// C++ has one type for a class, so all the instances that cross the interface are merged. Last come the members that
// the classes of a union have in common.
#include "types/exports.hpp"

#include <algorithm>
#include <utility>

#include "types/boundary.hpp"
#include "types/common_members.hpp"
#include "types/entry_point.hpp"
#include "types/export_lines.hpp"
#include "types/findings.hpp"
#include "types/interface_objects.hpp"
#include "types/signature_choices.hpp"

namespace dy2cpp::types {
namespace {

using Form = Callee::Form;

void add_shapes(const Declared& declared, ir::DeclaredShape shape, std::vector<ir::DeclaredShape>& shapes) {
    if (!declared.sizes.empty()) shapes.emplace_back(shape).sizes = declared.sizes;
    if (declared.form == Declared::Form::callable) return;
    if (declared.form == Declared::Form::tuple) shape.items.push_back(0);
    for (const Declared& part : declared.parts) {
        add_shapes(part, shape, shapes);
        if (declared.form == Declared::Form::tuple) ++shape.items.back();
    }
}

bool is_public(const std::string& name) {
    return !name.starts_with('_') || (name.starts_with("__") && name.ends_with("__"));
}

class ExportFinder {
public:
    ExportFinder(Engine& engine, Module& module, const Specialisation& example, Rejections& rejections)
        : engine_(engine), module_(module), rejections_(rejections), chooser_(engine, example, interface_) {}

    Exports run() {
        lines_ = read_export_lines(engine_, module_, result_.diagnostics);
        result_.storage = entry_points_;
        list_callees();
        register_constructible_classes();
        for (std::size_t known = 0; !waiting_.empty() || known < classes_.size();) {
            std::erase_if(waiting_, [&](const Callee& callee) { return try_to_export(callee); });
            settle_types();
            if (known == classes_.size()) break;
            for (; known < classes_.size(); ++known) list_methods(*classes_[known].first);
        }
        for (const Callee& callee : waiting_) note_unknown(callee);
        for (const ExportLine& line : lines_) {
            if (!used_lines_.contains(&line)) refuse(line, "the module has nothing of that name that C++ could call");
        }
        reject_failures();
        if (!result_.must_restart) complete_classes();
        settle_overloads();
        std::ranges::stable_sort(result_.diagnostics, {}, [](const Diagnostic& one) { return one.range.begin; });
        result_.unions = interface_.unions;
        return std::move(result_);
    }

private:
    struct Entry {
        const EntryPoint* point;
        Specialisation* specialisation;
        /// Empty if its errors are the user's to mend.
        std::string rejection_key;
    };

    void list_callees() {
        std::vector<std::string> names = public_names(module_);
        for (const ExportLine& line : lines_) {
            const std::string name = line.name.substr(0, line.name.find('.'));
            if (std::ranges::count(names, name) == 0) names.push_back(name);
        }
        for (const std::string& name : names) {
            const Type* value = engine_.slot(module_, name).cell->find()->type;
            if (value->is(Kind::class_value) && !value->cls->is_library) list_class(*value->cls);
            if (std::optional<Callee> callee = find_callee(engine_, module_, name)) waiting_.push_back(*callee);
        }
    }

    void list_class(Class& cls) {
        if (cls.exception != nullptr) return engine_.program->exported_exceptions.push_back(cls.exception);
        const std::optional<Declared> declared = declared_class(engine_, cls);
        if (cls.form == Class::Form::plain || !declared || count_open_ranks(*declared) > 0) return;
        std::span<const std::int64_t> ranks;
        if (const Type* type = make_type(engine_, *declared, interface_, ranks)) {
            engine_.program->exported_types.push_back(engine_.handle(type));
            classes_.emplace_back(&cls, type);
        }
    }

    void list_methods(Class& cls) {
        for (const Callee& method : methods_of(engine_, cls)) {
            if (is_public(method.name) || !lines_for(method).empty()) waiting_.push_back(method);
        }
    }

    const Type* new_instance(Class* cls) {
        return engine_.types.intern({.kind = Kind::object, .cls = cls, .object = engine_.types.make_object()});
    }

    /// Constructors may need each other's instances, so all are assumed to be exported until they prove not to be.
    void register_constructible_classes() {
        for (const Callee& callee : waiting_) {
            if (callee.form == Form::constructor) interface_.instances.push_back(new_instance(callee.cls));
        }
        const auto is_unknown = [&](const Type* instance) {
            const Callee callee = *constructor_of(engine_, *instance->cls);
            if (!lines_for(callee).empty()) return false;
            const auto is_rejected = [&](const Overload& one) { return first_accepted(callee, one) == nullptr; };
            const Choices choices = choices_for(callee);
            return choices.overloads.empty() ||
                   (!choices.is_required && std::ranges::all_of(choices.overloads, is_rejected));
        };
        for (auto found = interface_.instances.begin(); found != interface_.instances.end();) {
            found = std::ranges::find_if(interface_.instances, is_unknown);
            if (found != interface_.instances.end())
                found = (interface_.instances.erase(found), interface_.instances.begin());
        }
        for (const Type* instance : interface_.instances) classes_.emplace_back(instance->cls, instance);
    }

    const Type* instance_of(const Class* cls) const {
        const auto found = std::ranges::find(classes_, cls, &std::pair<Class*, const Type*>::first);
        return found != classes_.end() ? engine_.types.canonical(found->second) : nullptr;
    }

    std::vector<const ExportLine*> lines_for(const Callee& callee) const {
        std::vector<const ExportLine*> found;
        for (const ExportLine& line : lines_) {
            const bool is_named = line.name == callee.path() ||
                                  (callee.form == Form::constructor && line.name == callee.name + ".__init__");
            // A property and its setter have one name.
            const bool has_values = line.parameters && !line.parameters->empty();
            if (is_named && callee.form != (has_values ? Form::getter : Form::setter)) found.push_back(&line);
        }
        return found;
    }

    void refuse(const ExportLine& line, const std::string& reason) {
        result_.diagnostics.push_back({line.range, "cannot export '" + line.name + "': " + reason});
    }

    void note(const Callee& callee, const std::string& message, const std::string& help = "") {
        const bool is_shown =
            !callee.name.starts_with('_') && !callee.path().starts_with('_') && callee.module == &module_ &&
            (!callee.function || callee.function->module == &module_ || callee.form == Form::constructor);
        if (is_shown) result_.diagnostics.push_back({callee.range, message, help, {}, Diagnostic::Severity::note});
    }

    void note_unknown(const Callee& callee) {
        for (const ExportLine* line : lines_for(callee)) {
            if (used_lines_.insert(line).second) refuse(*line, "it names a class that C++ has no way to make");
        }
        if (!lines_for(callee).empty() || callee.form == Form::variable) return;
        note(callee, "'" + callee.path() + "' is not exported, because the types of its parameters are not known",
             "annotate them, or add a line with their types, such as: # dy2cpp export " + callee.path() + "(" +
                 chooser_.suggestion(callee) + ")");
    }

    static std::string key_of(const Callee& callee, const Signature& signature) {
        std::string key = callee.path() + (callee.form == Form::setter ? "=(" : "(");
        for (const Type* type : signature) key += (type != nullptr ? spell(type) : "") + ",";
        return key;
    }

    const Signature* first_accepted(const Callee& callee, const Overload& overload) const {
        const auto is_accepted = [&](const Signature& one) { return !rejections_.contains(key_of(callee, one)); };
        const auto found = std::ranges::find_if(overload.signatures, is_accepted);
        return found != overload.signatures.end() ? &*found : nullptr;
    }

    /// A base class may rely on its subclasses to complete it, so nothing of it has to work by itself.
    Choices choices_for(const Callee& callee) {
        Choices choices = callee.form != Form::variable ? chooser_.from_source(callee) : Choices{};
        // What an instance is compared with is rarely annotated with more than `object`.
        if (callee.is_comparison() && (choices.overloads.empty() || callee.function->is_library())) {
            return {.overloads = {Overload{{Signature{instance_of(callee.cls)}}}}};
        }
        if (callee.cls != nullptr && callee.cls->has_subclasses) choices.is_required = false;
        return choices;
    }

    /// False if it must wait for more classes to become known.
    bool try_to_export(const Callee& callee) {
        if (const std::vector<const ExportLine*> lines = lines_for(callee); !lines.empty()) {
            const auto is_done = [&](const ExportLine* line) {
                return used_lines_.contains(line) || (try_line(callee, *line) && used_lines_.insert(line).second);
            };
            return std::ranges::count_if(lines, is_done) == std::ssize(lines);
        }
        const Choices choices = choices_for(callee);
        if (!choices.overloads.empty()) add_overloads(callee, choices, {});
        return !choices.overloads.empty();
    }

    bool try_line(const Callee& callee, const ExportLine& line) {
        const std::vector<Declared> given = line.parameters.value_or(std::vector<Declared>{});
        const auto is_needed = [](const Callee::Parameter& parameter) {
            return !parameter.has_default && parameter.passing != ast::Parameter::Passing::star;
        };
        if (given.size() > callee.parameters.size() ||
            std::any_of(callee.parameters.begin() + std::ssize(given), callee.parameters.end(), is_needed)) {
            return refuse(line, "it needs one type for each parameter of '" + callee.path() + "'"), true;
        }
        if (line.parameters && callee.form == Form::variable) {
            return refuse(line, "the module has no plain function '" + callee.name + "'"), true;
        }
        const std::optional<Overload> overload = chooser_.from_export_line(callee, given);
        if (!overload) return false;
        std::vector<ir::DeclaredShape> shapes;
        for (std::size_t i = 0; i < given.size(); ++i) {
            add_shapes(given[i], {callee.parameters[i].name, {}, {}, line.range, true}, shapes);
        }
        add_overloads(callee, {.overloads = {*overload}, .is_required = true}, shapes);
        return true;
    }

    void add_overloads(const Callee& callee, const Choices& choices, const std::vector<ir::DeclaredShape>& shapes) {
        const Signature& first = choices.overloads[0].signatures[0];
        const bool is_only_one = choices.overloads.size() == 1 && choices.overloads[0].signatures.size() == 1;
        if (choices.is_required && is_only_one && !callee.takes_self()) return add(callee, first, shapes, true);
        const Signature* accepted = nullptr;
        for (const Overload& overload : choices.overloads) {
            const Signature* signature = first_accepted(callee, overload);
            if (signature != nullptr) add(callee, *(accepted = signature), shapes, false);
        }
        if (accepted == nullptr) {
            // A method that plots should not keep the rest of its class from being used.
            const Rejection& rejection = rejections_.at(key_of(callee, first));
            const bool is_excused = callee.takes_self() && rejection.needs_missing_package;
            if (choices.is_required && !is_excused) return add(callee, first, shapes, true);
            note(callee, "'" + callee.path() + "' is left out: " + rejection.reason);
        } else if (choices.is_guessed && choices.overloads.size() == 1) {
            std::string types;
            for (const Type* type : *accepted) {
                if (type != nullptr) types += (types.empty() ? "" : ", ") + export_spelling(type);
            }
            note(callee, "the annotations of '" + callee.path() + "' do not say how many axes its arrays have",
                 "if this guess is wrong, correct it in a line: # dy2cpp export " + callee.path() + "(" + types + ")");
        }
    }

    /// A default that C++ cannot write as a constant makes an overload without that parameter.
    void add(const Callee& callee, Signature signature, std::vector<ir::DeclaredShape> shapes, bool is_required) {
        if (callee.form == Form::constructor && instance_of(callee.cls) == nullptr)
            register_class(new_instance(callee.cls));
        const ast::FunctionDef* node = callee.form != Form::constructor ? callee.definition() : nullptr;
        const auto result =
            node ? read_declared(engine_, *callee.function->module, node->returns, callee.cls) : std::nullopt;
        std::span<const std::int64_t> ranks;
        const bool is_exact = result && count_open_ranks(*result) == 0;
        EntryPoint& point = entry_points_->emplace_back(EntryPoint{callee, instance_of(callee.cls), signature, {}});
        for (const Type* type : signature) point.keys.push_back(type != nullptr ? overload_key(type) : "");
        if (is_exact) point.declared_result = make_type(engine_, *result, interface_, ranks);
        point.shapes = shapes;
        entries_.push_back(
            {&point, &specialise_entry_point(engine_, point), is_required ? "" : key_of(callee, signature)});

        for (std::size_t i = signature.size(); i-- > 0;) {
            const Callee::Parameter& parameter = callee.parameters[i];
            if (!parameter.has_default && parameter.passing != ast::Parameter::Passing::star) return;
            const Type* type = std::exchange(signature[i], nullptr);
            std::erase_if(shapes, [&](const ir::DeclaredShape& shape) { return shape.parameter == parameter.name; });
            if (type == nullptr || constant_default(engine_, parameter, type) != nullptr) continue;
            if (!rejections_.contains(key_of(callee, signature))) add(callee, signature, shapes, false);
            return;
        }
    }

    void register_class(const Type* instance) {
        interface_.instances.push_back(instance);
        classes_.emplace_back(instance->cls, instance);
    }

    std::vector<const Specialisation*> specialisations() const {
        std::vector<const Specialisation*> result;
        for (const Entry& entry : entries_) result.push_back(entry.specialisation);
        return result;
    }

    /// Whether any types changed.
    bool merge_instances() {
        const std::size_t epoch = engine_.types.epoch();
        for (const Type* type : types_in_interface(engine_.types, specialisations())) {
            if (!is_user_object(type)) continue;
            if (instance_of(type->cls) == nullptr) register_class(type);
            engine_.types.join(instance_of(type->cls), type);
        }
        return epoch != engine_.types.epoch();
    }

    void settle_types() {
        do {
            engine_.run_to_fixed_point();
        } while (merge_instances());
    }

    /// This needs the final types of every class's own members.
    void complete_classes() {
        merge_narrower_instances(engine_.types, specialisations(), interface_.instances);
        settle_types();
        std::vector<TypedMember> members;
        for (const Entry& entry : entries_) members.push_back({entry.point, entry.specialisation->result->type});
        std::set<const Type*> known;
        for (const Type* type : types_in_interface(engine_.types, specialisations())) {
            const Type* classes = union_of_classes(engine_.types, type);
            if (classes == nullptr || !known.insert(classes).second) continue;
            for (const EntryPoint& member : common_members(engine_, classes, members, interface_.instances)) {
                const std::string key = key_of(member.callee, member.types);
                if (rejections_.contains(key)) continue;
                const EntryPoint& point = entry_points_->emplace_back(member);
                entries_.push_back({&point, &specialise_entry_point(engine_, point), key});
            }
        }
        settle_types();
        reject_failures();
    }

    void reject_failures() {
        for (const Entry& entry : entries_) {
            if (entry.rejection_key.empty()) continue;
            const Diagnostics errors = errors_under(*entry.specialisation);
            if (errors.empty()) continue;
            const Rejection rejection{errors[0].message, errors_under(*entry.specialisation, false).empty()};
            result_.must_restart |= rejections_.emplace(entry.rejection_key, rejection).second;
        }
    }

    /// No two overloads may take the same arguments in C++, with or without their defaults. The earlier one wins.
    void settle_overloads() {
        std::set<std::string> claimed;
        const auto claim = [&](const Entry& entry, std::size_t left_out) {
            std::string key = key_of(entry.point->callee, {});
            const TypeList& arguments = entry.specialisation->arguments;
            for (std::size_t i = 1; i + left_out < arguments.size(); ++i) key += overload_key(arguments[i]) + ",";
            return claimed.insert(key).second;
        };
        std::erase_if(entries_, [&](const Entry& entry) { return !claim(entry, 0); });
        for (const Entry& entry : entries_) {
            std::vector<ir::Expr*>& defaults = entry.specialisation->code->defaults;
            std::size_t kept = 0;
            while (kept < defaults.size() && claim(entry, kept + 1)) ++kept;
            defaults.erase(defaults.begin(), defaults.end() - static_cast<std::ptrdiff_t>(kept));
            result_.entry_points.push_back(entry.specialisation);
        }
    }

    Engine& engine_;
    Module& module_;
    Rejections& rejections_;
    InterfaceTypes interface_;
    SignatureChooser chooser_;
    /// The classes whose methods are exported, each with the type of its `self`.
    std::vector<std::pair<Class*, const Type*>> classes_;
    std::vector<ExportLine> lines_;
    std::set<const ExportLine*> used_lines_;
    /// Those whose types are not known yet.
    std::vector<Callee> waiting_;
    std::shared_ptr<std::deque<EntryPoint>> entry_points_ = std::make_shared<std::deque<EntryPoint>>();
    std::vector<Entry> entries_;
    Exports result_;
};

}  // namespace

Exports find_exports(Engine& engine, Module& module, const Specialisation& example, Rejections& rejections) {
    return ExportFinder(engine, module, example, rejections).run();
}

}  // namespace dy2cpp::types
