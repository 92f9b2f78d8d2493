// Types as inference sees them. Immutable values have structural types; everything on the heap is a cell that only
// grows, and cells merge when references to them meet.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "ir/ir.hpp"

namespace dy2cpp::types {

struct Class;
struct Function;
struct Module;
struct Specialisation;
struct Type;

using TypeList = std::vector<const Type*>;

/// Something that was typed from the contents of cells, and is typed again when they grow.
struct Reader {
    bool is_stale = true;
    /// The reader that first asked for this one.
    Reader* parent = nullptr;

    bool descends_from(const Reader* ancestor) const;
};

/// What cells and objects share: a union-find link and an origin.
template <class Self>
struct Mergeable {
    Self* merged_into = nullptr;
    std::size_t id = 0;
    Reader* creator = nullptr;

    Self* find() {
        Self* root = static_cast<Self*>(this);
        while (root->merged_into != nullptr) root = root->merged_into;
        if (merged_into != nullptr) merged_into = root;
        return root;
    }
};

struct Cell : Mergeable<Cell> {
    const Type* type = nullptr;
    std::vector<Reader*> readers;
    /// It never grows or merges, so it keeps no readers.
    bool is_fixed = false;
};

/// The fields of all the instances, or closures, that may meet in one variable.
struct Object : Mergeable<Object> {
    std::map<std::string, Cell*> fields;
    /// Holds nothing; its readers depend on which fields exist, and on which objects have merged.
    Cell* shape = nullptr;
    Specialisation* hash = nullptr;
    Specialisation* equals = nullptr;
    Specialisation* text = nullptr;
};

enum class Kind : std::uint8_t {
    never,
    none,
    native,        ///< `cls`, with `cells` or with static arguments in `items`
    enumeration,   ///< `cls`
    tuple,         ///< `items`; a record if `cls` is set, with fields `names`
    var_tuple,     ///< `items[0]` is the type of every item; but see nested_tuples.hpp
    object,        ///< `object`, an instance of `cls` or a closure of `function`
    alternatives,  ///< `items`, one for each family, in order
    kernel,
    // The rest have one value, known at translation time.
    function,     ///< `function`; `items` are what it captured, under `names`
    class_value,  ///< `cls`
    type_value,   ///< `items[0]`
    module,       ///< `module`
    intrinsic,    ///< `names[0]`
    marker,       ///< `names[0]`: NotImplemented, Ellipsis, or a form that only annotations use
};

/// Interned by TypeTable, so compared by address once canonical.
struct Type {
    Kind kind = Kind::never;
    Class* cls = nullptr;
    Function* function = nullptr;
    Module* module = nullptr;
    Object* object = nullptr;
    TypeList items = {};
    std::vector<Cell*> cells = {};
    std::vector<std::string> names = {};
    /// The value of a native scalar or an enumeration, if it is known.
    ir::Literal literal = {};
    /// A None read from a cell that holds nothing else. Guards that inference cannot follow usually protect its
    /// uses, so their failures are left to run time.
    bool is_vacant = false;

    // Derived when interned.
    std::int64_t family = 0;
    int depth = 0;
    bool has_cells = false;
    bool has_one_value = false;
    /// It, or one of its items, is of a class, function or module of the user's.
    bool names_user_code = false;
    /// Set by `Engine::handle`.
    mutable const ir::Type* handle = nullptr;
    mutable const Type* widened = nullptr;
    mutable const Type* canonical = nullptr;
    mutable std::size_t canonical_epoch = 0;

    bool is(Kind other) const { return kind == other; }
    bool has_literal() const { return literal.index() != 0; }
    bool is_marker(std::string_view name) const { return kind == Kind::marker && names[0] == name; }
    template <class T>
    const T* constant() const {
        return std::get_if<T>(&literal);
    }
};

/// A union's members, none for `never`, or else the type itself.
TypeList members_of(const Type* type);

/// Thrown when a type nests too deeply, as it does when it grows on every turn of a loop.
struct TypeTooDeep {};

class TypeTable {
public:
    TypeTable();

    const Type* intern(Type type);
    const Type* never() const { return never_; }
    const Type* none() const { return none_; }
    const Type* tuple(TypeList items) { return intern({.kind = Kind::tuple, .items = std::move(items)}); }
    const Type* var_tuple(const Type* item) { return intern({.kind = Kind::var_tuple, .items = {widen(item)}}); }
    const Type* class_value(Class* cls) { return intern({.kind = Kind::class_value, .cls = cls}); }
    const Type* marker(std::string name) { return intern({.kind = Kind::marker, .names = {std::move(name)}}); }
    const Type* with_literal(const Type* type, ir::Literal literal);

    /// The same type in terms of the cells that its own have merged into.
    const Type* canonical(const Type* type);
    /// Without constants: the type of a variable that can hold it.
    const Type* widen(const Type* type);
    /// The smallest type that holds both. It merges the cells of members of one family.
    const Type* join(const Type* left, const Type* right);
    const Type* join_all(const TypeList& types);
    /// Whether `join` would give `wide` without merging anything.
    bool fits(const Type* narrow, const Type* wide);

    Cell* make_cell();
    /// The one cell that holds `type` for good.
    Cell* fixed_cell(const Type* type);
    Object* make_object();
    Cell* field(Object* object, const std::string& name);
    /// The cell's contents; the current reader now depends on them.
    const Type* read(Cell* cell);
    /// Grows the cell to hold `type`, constants included.
    void store(Cell* cell, const Type* type);
    /// Sets the contents outright, for a cell that one reader recomputes and that never merges.
    void replace(Cell* cell, const Type* type);
    void unify(Cell* left, Cell* right);
    void notify(Cell* cell);
    void invalidate(Reader* reader);
    /// Goes up with every merge.
    std::size_t epoch() const { return merged_.size() + 1; }
    /// The cells and objects that have merged into others, in order.
    const std::vector<const void*>& merged() const { return merged_; }

    Reader* current_reader = nullptr;
    std::deque<Reader*> worklist;
    /// Goes up whenever typing uses something that may change, or that differs from one site to the next.
    std::size_t accesses = 0;

private:
    struct Hash {
        std::size_t operator()(const Type* type) const;
    };
    struct Equal {
        bool operator()(const Type* left, const Type* right) const;
    };
    using Index = std::unordered_map<const Type*, std::int64_t, Hash, Equal>;

    std::int64_t family_of(const Type& type);
    const Type* join_same_family(const Type* left, const Type* right);
    void unify(Object* left, Object* right);

    std::deque<Type> types_;
    std::deque<Cell> cells_;
    std::deque<Object> objects_;
    Index interned_;
    Index families_;
    std::unordered_map<const Type*, Cell*> fixed_cells_;
    std::vector<const void*> merged_;
    const Type* never_;
    const Type* none_;
    const Type* vacant_none_;
};

/// As Python would write it, for messages and signatures.
std::string spell(const Type* type);
/// The name of the class alone, as in Python's own messages.
std::string class_name(const Type* type);

}  // namespace dy2cpp::types
