#include "script/vm/guard.hpp"

#include "base/os.hpp"

namespace romp {
namespace {

constexpr std::size_t bytes_per_instruction = 16;

bool has_run_too_long(Guard& guard) {
    // The processor's own clock is slow to read, so it is read only when the cheap one has moved.
    const std::int64_t glance = os::coarse_milliseconds();
    if (std::exchange(guard.last_glance, glance) == glance) {
        return false;
    }
    const double now = os::thread_seconds();
    guard.began = guard.began < 0 ? now : guard.began;
    const auto counted = static_cast<double>(Guard::most_instructions - guard.instructions_left);
    return now - guard.began > Guard::most_seconds + counted * Guard::seconds_per_instruction;
}

void hook(lua_State* lua, lua_Debug* frame) {
    Guard& guard = *Guard::current;
    if (frame->event == LUA_HOOKLINE) {
        if (guard.observer != nullptr) {
            const EnginePays pays;
            guard.observer->at_line(lua, *frame);
        }
        return;
    }
    Guard::charge(lua, Guard::instructions_between_checks);
    if (has_run_too_long(guard)) {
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
    if (status == LUA_ERRMEM && current->was_refused_memory) {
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
    void* given = LuaHeap::reallocate(block, size, guard.payer);
    if (given != nullptr) {
        guard.instructions_left -= static_cast<std::int64_t>(size / bytes_per_instruction);
    } else if (size > 0) {
        guard.was_refused_memory = true;
    }
    // What operations return is never refused, so hoarding that is caught here.
    if (guard.payer == 0 && guard.depth > 0 && LuaHeap::bytes_in_use() > 2 * LuaHeap::limit) {
        guard.offence = Offence::memory;
        guard.instructions_left = -1;
    }
    return given;
}

} // namespace romp
