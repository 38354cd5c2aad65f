// A Lua value copied out of Lua: what `store` keeps, what defines a block, and what start-up did.
#pragma once

#include "base/pool.hpp"
#include "base/snapshot.hpp"
#include "script/vm/marshal.hpp"

#include <string>
#include <variant>

namespace romp {

struct Datum {
    struct Entry;
    /// With whole-number keys first and in order, then the others in order.
    using Entries = PooledList<Entry>;

    struct Nil {
        void fields(this auto& /*self*/, auto&& /*field*/) {}
    };

    static constexpr int deepest = 16;
    static constexpr std::size_t largest = 1 << 20;

    std::variant<Nil, bool, std::int64_t, double, std::string, Entries> value;
    bool is_vector = false;

    /// Throws `Failure` for a function, a table inside itself, or more than `largest` bytes.
    static Datum of(LuaValue held);

    bool is_nil() const { return value.index() == 0; }
    std::optional<double> number() const;
    const std::string* text() const { return std::get_if<std::string>(&value); }
    const Entries* entries() const { return std::get_if<Entries>(&value); }
    /// Null when this isn't a table with that key.
    const Datum* find(std::string_view key) const;
    void set(const std::string& key, Datum to);

    /// In bytes, as `largest` counts them.
    std::size_t size() const;
    /// An expression that makes it again.
    std::string as_lua() const;

    void save(SnapshotWriter& out) const;
    void load(SnapshotReader& in);
};

struct Datum::Entry {
    Datum key;
    Datum value;

    void fields(this auto& self, auto&& field) {
        field("key", self.key);
        field("value", self.value);
    }
};

template <>
struct Marshal<Datum> {
    static constexpr ValueType type = ValueType::any;
    static int push(lua_State* lua, const Datum& datum);
};

} // namespace romp
