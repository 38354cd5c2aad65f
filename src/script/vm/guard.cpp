#include "script/vm/guard.hpp"

#include <algorithm>

namespace romp {
namespace {

constexpr std::size_t bytes_per_instruction = 16;

void hook(lua_State* lua, lua_Debug* frame) {
    Guard& guard = *Guard::current;
    if (frame->event == LUA_HOOKLINE) {
        if (guard.observer != nullptr) {
            const NeverRefused never_refused;
            guard.observer->at_line(lua, *frame);
        }
        return;
    }
    Guard::charge(lua, Guard::instructions_between_checks);
    guard.seconds += guard.stopwatch.lap();
    if (Guard::is_too_slow(guard.seconds, Guard::most_instructions - guard.instructions_left)) {
        Guard::stop(lua, Offence::time);
    }
}

} // namespace

void Guard::charge(lua_State* lua, std::int64_t instructions) {
    Guard& guard = *current;
    guard.instructions_left -= std::clamp<std::int64_t>(instructions, 0, most_instructions + 1);
    if (guard.instructions_left < 0 || guard.offence != Offence::none) {
        stop(lua, Offence::instructions);
    }
}

void Guard::stop(lua_State* lua, Offence offence) {
    if (current->offence == Offence::none) {
        current->offence = offence;
    }
    ThreadMarks::of(lua).stopped = true;
    lua_sethook(lua, hook, LUA_MASKCOUNT, 1);
    lua_pushboolean(lua, 0);
    lua_error(lua);
    std::unreachable();
}

void Guard::check_caught(lua_State* lua, int status) {
    if (status == LUA_ERRMEM && current->refused > 0) {
        stop(lua, Offence::memory);
    }
    charge(lua, 0);
}

void Guard::watch(lua_State* thread, bool lines) {
    lua_sethook(thread, hook, LUA_MASKCOUNT | (lines ? LUA_MASKLINE : 0),
                instructions_between_checks);
}

void* Guard::allocate(void* /*unused*/, void* block, std::size_t /*old_size*/, std::size_t size) {
    Guard& guard = *current;
    const bool limited = guard.may_refuse && guard.payer != 0;
    void* given = LuaHeap::reallocate(block, size, guard.payer, limited);
    if (given != nullptr) {
        guard.instructions_left -= static_cast<std::int64_t>(size / bytes_per_instruction);
        // Lua asks again once it has collected its garbage.
        guard.refused = guard.refused == size ? 0 : guard.refused;
    } else if (size > 0) {
        guard.refused = size;
    }
    // What operations return is never refused, so hoarding that is caught here.
    if (!limited && guard.payer != 0 && LuaHeap::bytes_in_use() > 2 * LuaHeap::limit) {
        guard.offence = Offence::memory;
        guard.instructions_left = -1;
    }
    return given;
}

} // namespace romp
