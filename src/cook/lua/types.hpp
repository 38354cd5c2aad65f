// What a value may be. A variable's type is the join of all that is ever put in it, so types only
// widen, and compiling a script again and again soon leaves them as they were.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace romp::cook::lua {

/// A thing is a whole number, which is a number. Other plain values that meet become `any`.
enum class Base : std::uint8_t {
    none,
    flag,
    thing,
    whole,
    number,
    text,
    vector,
    any,
    table,
    function,
};

/// As it starts, it has no values at all. That is the type of what fails or isn't known yet.
struct Type {
    /// Of those of its values that count as true.
    Base base = Base::none;
    bool can_be_nil = false;
    bool can_be_false = false;
    /// It may be a Vec that something else holds too.
    bool is_shared = false;
    /// Of a table's shape, or a function's signature.
    int id = 0;

    static Type nil() { return {.can_be_nil = true}; }
    static Type flag() { return {.base = Base::flag, .can_be_false = true}; }
    static Type anything() { return {Base::any, true, true}; }

    bool operator==(const Type&) const = default;

    bool can_be_true() const { return base != Base::none; }
    bool can_be_untrue() const { return can_be_nil || can_be_false; }
    bool is_never() const { return !can_be_true() && !can_be_untrue(); }
    bool is_numeric() const { return base >= Base::thing && base <= Base::number; }
    bool is_reference() const { return base > Base::any; }
    /// It is a `bool` in C++.
    bool is_flag() const {
        return !can_be_nil && (base == Base::flag || (base == Base::none && can_be_false));
    }

    Type or_nil() const { return {base, true, can_be_false, is_shared, id}; }
    Type without_nil() const { return {base, false, can_be_false, is_shared, id}; }
    Type when_true() const { return {base, false, false, is_shared, id}; }
    Type when_untrue() const { return {Base::none, can_be_nil, can_be_false}; }
};

/// "a Vec".
std::string_view words_for(Base base);

/// What tables that meet in one variable have in common. It becomes a struct.
struct Shape {
    enum class Kind : std::uint8_t { record, list, map };

    std::map<std::string, Type> fields;
    /// These two are of what is in square brackets, and are never nil.
    Type key;
    Type item;
    /// Something counts it or goes through it in order.
    bool is_listed = false;
    /// By `pairs`.
    bool is_walked = false;

    Kind kind() const;
    /// Its fields are then among its items.
    bool has_texts_for_keys() const;
};

/// The same for functions.
struct Signature {
    std::vector<Type> parameters;
    std::vector<Type> results;
    bool is_called = false;
    /// Until it does, nothing is known of its results, not even how many there are.
    bool returns = false;
    bool waits = false;
};

class Types {
public:
    Type new_table();
    Type new_function();
    Shape& shape(Type table) { return shapes_[root(table).id]; }
    Signature& signature(Type function) { return signatures_[root(function).id]; }

    /// Nothing if no type could hold both. Two shapes or signatures become one.
    std::optional<Type> join(Type a, Type b);
    /// False if it can't.
    bool widen(Type& holder, Type given);
    void learn(bool& fact) { has_changed_ |= !std::exchange(fact, true); }
    void learn() { has_changed_ = true; }
    /// Whether anything has been learnt since this was last asked.
    bool take_change() { return std::exchange(has_changed_, false); }

    /// In C++.
    std::string spelling(Type type);
    std::string result_spelling(const Signature& signature);
    /// The same, or the task that gives it.
    std::string return_spelling(const Signature& signature);
    /// The tables and functions that have been spelt, as they are taken.
    std::optional<Type> take_spelt();
    void forget_spelt();
    /// "Table3", for a table or a function.
    std::string struct_name(Type type);

private:
    Type root(Type type);

    std::deque<Shape> shapes_;
    std::deque<Signature> signatures_;
    /// For each shape and each signature, the one that it has become part of, or itself.
    std::vector<int> shape_parents_;
    std::vector<int> signature_parents_;
    bool has_changed_ = false;
    std::set<std::pair<Base, int>> spelt_;
    std::vector<Type> untaken_;
};

} // namespace romp::cook::lua
