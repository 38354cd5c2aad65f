// Values of any type, as Lua has them, and tables. A table or a text that Romp holds lasts until
// the callback that made it or was given it returns, so don't capture one or keep it in a
// component.
#pragma once

#include "types.hpp"

#include <initializer_list>
#include <optional>

namespace romp::inline v1 {

namespace detail {
// NOLINTNEXTLINE(*-non-const-global-variables): it is set once, as the game starts.
inline const abi::Host* host = nullptr;
} // namespace detail

class Table;

class Value {
public:
    using Kind = abi::Cell::Kind;

    /// Nil.
    constexpr Value() = default;
    constexpr explicit Value(const abi::Cell& cell) : cell_(cell) {}
    template <std::integral Integer>
    constexpr Value(Integer whole)
        : cell_{std::same_as<Integer, bool> ? Kind::flag : Kind::whole, static_cast<Whole>(whole)} {
    }
    constexpr Value(Number number) : cell_{Kind::number, 0, number} {}
#ifdef ROMP_CONSOLE
    [[gnu::always_inline]] constexpr Value(double constant) : Value(Number(constant)) {}
#endif
    constexpr Value(Vec vector) : cell_{Kind::vector, 0, vector.x, vector.y, vector.z} {}
    constexpr Value(Text text)
        : cell_{Kind::text, static_cast<Whole>(text.size()), 0, 0, 0, text.data()} {}
    constexpr Value(const char* text) : Value(Text(text)) {}
    constexpr Value(const Line& line) : Value(Text(line)) {}
    template <class Tag>
    constexpr Value(Id<Tag> id)
        : cell_{id ? Kind::whole : Kind::nil, static_cast<Whole>(id.number)} {}
    template <class T>
    constexpr Value(const std::optional<T>& maybe) : Value(maybe ? Value(*maybe) : Value()) {}

    constexpr Kind kind() const { return cell_.kind; }
    constexpr bool is_nil() const { return kind() == Kind::nil; }
    constexpr const abi::Cell& cell() const { return cell_; }

    /// As a bool, a number, `Text`, `Line`, `Vec`, `Thing`, `Table` or an event, or an optional one
    /// of those. What is of another type gives 0, or something else empty.
    template <class T>
    T as() const;

    /// Calls it, if it is a function.
    template <class... Arguments>
    Value operator()(const Arguments&... arguments) const;

private:
    abi::Cell cell_;
};

namespace detail {

using Asking = abi::Request::Kind;

/// Gives `Wanted` results. `more` follow the arguments.
template <std::size_t Wanted>
std::array<Value, Wanted> ask(Asking kind, const char* operation, Site site,
                              std::initializer_list<Value> arguments,
                              std::initializer_list<Value> more = {}) {
#ifdef ROMP_CONSOLE
    constexpr std::size_t most_arguments = 4;
#else
    constexpr std::size_t most_arguments = 32;
#endif
    std::array<abi::Cell, most_arguments> cells;
    std::size_t count = 0;
    for (const std::initializer_list<Value>& list : {arguments, more}) {
        for (const Value& value : list) {
            if (count < most_arguments) {
                cells[count++] = value.cell();
            }
        }
    }
    std::array<abi::Cell, Wanted> results;
    host->ask({kind, operation, site, cells.data(), static_cast<int>(count), results.data(),
               static_cast<int>(Wanted)});
    std::array<Value, Wanted> values;
    for (std::size_t index = 0; index != Wanted; ++index) {
        values[index] = Value(results[index]);
    }
    return values;
}

inline Value ask(Asking kind, std::initializer_list<Value> arguments) {
    return ask<1>(kind, nullptr, {}, arguments)[0];
}

template <std::size_t Wanted>
auto perform(const char* operation, Site site, std::initializer_list<Value> arguments,
             std::initializer_list<Value> more = {}) {
    return ask<Wanted>(Asking::operation, operation, site, arguments, more);
}

template <std::size_t Wanted>
void wait_for(const char* operation, Site site, std::initializer_list<Value> arguments) {
    ask<Wanted>(Asking::operation_that_waits, operation, site, arguments);
}

} // namespace detail

/// `Table{{"id", "slime"}, {"speed", 2}}`, or `Table::list({1, 2, 3})`.
class Table : public Value {
public:
    struct Entry {
        Value key;
        Value value;
    };

    Table() : Value(detail::ask(detail::Asking::new_table, {})) {}
    Table(std::initializer_list<Entry> entries) : Table() {
        for (const Entry& entry : entries) {
            set(entry.key, entry.value);
        }
    }

    static Table list(std::initializer_list<Value> items) {
        const Table table;
        for (const Value& item : items) {
            table.append(item);
        }
        return table;
    }
    /// Anything but a table reads as an empty one.
    static Table from_value(const Value& value) { return {value, Same()}; }

    /// A list counts from 1, as in Lua.
    Value operator[](const Value& key) const {
        return detail::ask(detail::Asking::get, {*this, key});
    }
    Whole size() const { return detail::ask(detail::Asking::length, {*this}).cell().whole; }
    /// A list of them.
    Table keys() const { return from_value(detail::ask(detail::Asking::keys, {*this})); }

    void set(const Value& key, const Value& value) const {
        detail::ask(detail::Asking::set, {*this, key, value});
    }
    void append(const Value& value) const { set(size() + 1, value); }

private:
    struct Same {};
    Table(const Value& value, Same /*unused*/) : Value(value) {}
};

/// A table's list, for a range-based `for`. It counts from 0.
template <class Item>
class List {
public:
    struct Place {
        const List* list;
        Whole index;

        Item operator*() const { return (*list)[index]; }
        void operator++() { ++index; }
        bool operator==(const Place&) const = default;
    };

    static List from_value(const Value& value) { return List(Table::from_value(value)); }

    Whole size() const { return table_.size(); }
    Item operator[](Whole index) const { return table_[index + 1].template as<Item>(); }
    Place begin() const { return {this, 0}; }
    Place end() const { return {this, size()}; }

private:
    explicit List(const Table& table) : table_(table) {}

    Table table_;
};

using Things = List<Thing>;

template <class T>
T Value::as() const {
    if constexpr (std::same_as<T, Value>) {
        return *this;
    } else if constexpr (std::same_as<T, bool>) {
        return kind() == Kind::flag ? cell_.whole != 0 : !is_nil();
    } else if constexpr (std::integral<T> || std::floating_point<T> || std::same_as<T, Number>) {
        return kind() == Kind::number ? static_cast<T>(cell_.x)
                                      : static_cast<T>(kind() == Kind::whole ? cell_.whole : 0);
    } else if constexpr (std::same_as<T, Text> || std::same_as<T, Line>) {
        return kind() == Kind::text ? Text(static_cast<const char*>(cell_.data),
                                           static_cast<std::size_t>(cell_.whole))
                                    : Text();
    } else if constexpr (std::same_as<T, Vec>) {
        return kind() == Kind::vector ? Vec{cell_.x, cell_.y, cell_.z} : Vec();
    } else if constexpr (std::same_as<T, Thing> || std::same_as<T, Joint>) {
        return {as<std::uint32_t>()};
    } else if constexpr (requires { T::from_value(*this); }) {
        return T::from_value(*this);
    } else {
        return is_nil() ? T() : T(as<typename T::value_type>());
    }
}

template <class... Arguments>
Value Value::operator()(const Arguments&... arguments) const {
#ifdef ROMP_CONSOLE
    static_assert(sizeof...(Arguments) <= 3,
                  "On the console, a value is called with 3 arguments at most.");
#endif
    return detail::ask(detail::Asking::call, {*this, Value(arguments)...});
}

} // namespace romp::inline v1
