// `Vm::hash_values`. The heap's bytes hold addresses and the scripts' own text, so the hash walks
// the values instead, in an order that depends on neither.
#include "script/vm/vm.hpp"

namespace romp {
namespace {

class Walk {
public:
    /// Takes over the list on top of the stack, as its queue.
    explicit Walk(lua_State* lua)
        : lua_(lua), queue_(lua_gettop(lua)),
          queued_(static_cast<lua_Integer>(lua_rawlen(lua, -1))) {}

    std::uint64_t hash() {
        for (lua_Integer next = 1; next <= queued_; ++next) {
            const int type = lua_rawgeti(lua_, queue_, next);
            if (type == LUA_TTABLE) {
                walk_table();
            } else if (type == LUA_TFUNCTION) {
                walk_function();
            } else if (type == LUA_TTHREAD) {
                walk_thread(lua_tothread(lua_, -1));
            }
            lua_pop(lua_, 1);
        }
        return hash_of(out_.bytes());
    }

private:
    /// Of a plain value. An object has only its type, and its number if it has been met.
    std::uint64_t glance(int index) const {
        const int type = lua_type(lua_, index);
        const auto of = [type](const auto& value) {
            return hash_of(std::as_bytes(std::span(&value, 1)), type);
        };
        std::size_t length = 0;
        switch (type) {
        case LUA_TSTRING: {
            const char* text = lua_tolstring(lua_, index, &length);
            return hash_of(std::as_bytes(std::span(text, length)), type);
        }
        case LUA_TNUMBER:
            return lua_isinteger(lua_, index) != 0 ? of(lua_tointeger(lua_, index))
                                                   : ~of(lua_tonumber(lua_, index));
        case LUA_TBOOLEAN:
            return of(lua_toboolean(lua_, index));
        default:
            const auto met = numbers_.find(lua_topointer(lua_, index));
            return of(met != numbers_.end() ? met->second : 0);
        }
    }

    /// Pops a value, and queues it if it is an object that hasn't been met.
    void take() {
        if (lua_type(lua_, -1) >= LUA_TTABLE &&
            numbers_.try_emplace(lua_topointer(lua_, -1), queued_ + 1).second) {
            lua_pushvalue(lua_, -1);
            lua_rawseti(lua_, queue_, ++queued_);
        }
        out_.write(glance(-1));
        lua_pop(lua_, 1);
    }

    void walk_table() {
        const int table = lua_gettop(lua_);
        PooledList<std::pair<std::uint64_t, lua_Integer>> keys;
        // Keys that are objects not yet met have no order, so their entries are only summed.
        std::uint64_t unordered = 0;
        lua_newtable(lua_);
        for (lua_pushnil(lua_); lua_next(lua_, table) != 0; lua_pop(lua_, 1)) {
            if (lua_type(lua_, -2) >= LUA_TTABLE && !numbers_.contains(lua_topointer(lua_, -2))) {
                unordered += glance(-1);
                continue;
            }
            keys.emplace_back(glance(-2), keys.size() + 1);
            lua_pushvalue(lua_, -1);
            lua_rawseti(lua_, table + 1, keys.back().second);
        }
        std::ranges::sort(keys);
        out_.write(unordered);
        for (const auto& [key, place] : keys) {
            out_.write(key);
            lua_rawgeti(lua_, table + 1, place);
            take();
        }
        lua_pop(lua_, 1);
        // The engine's own metatables have a name, and never change.
        if (lua_getmetatable(lua_, table) != 0) {
            lua_pushliteral(lua_, "__metatable");
            lua_remove(lua_, lua_rawget(lua_, -2) == LUA_TSTRING ? -2 : -1);
            take();
        }
    }

    void walk_function() {
        for (int index = 1; lua_getupvalue(lua_, -1, index) != nullptr; ++index) {
            take();
        }
    }

    void walk_thread(lua_State* thread) {
        constexpr int most_levels = 200;
        out_.write(lua_status(thread));
        lua_Debug frame;
        lua_checkstack(thread, 1);
        for (int level = 0; level < most_levels && lua_getstack(thread, level, &frame) != 0;
             ++level) {
            for (int index = 1; const char* name = lua_getlocal(thread, &frame, index); ++index) {
                lua_xmove(thread, lua_, 1);
                std::string_view(name).contains("temporary") ? lua_pop(lua_, 1) : take();
            }
        }
    }

    lua_State* lua_;
    int queue_;
    lua_Integer queued_;
    PooledMap<const void*, lua_Integer> numbers_;
    SnapshotWriter out_;
};

} // namespace

std::uint64_t Vm::hash_values() const {
    const std::uint64_t hash = Walk(lua_).hash();
    lua_pop(lua_, 1);
    return hash;
}

} // namespace romp
