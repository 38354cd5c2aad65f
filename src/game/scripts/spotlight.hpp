// Follows the one script that is open in Look inside, and notes what it does.
#pragma once

#include "game/scripts/block_file.hpp"
#include "game/scripts/script_run.hpp"
#include "script/activity.hpp"
#include "world/events.hpp"

namespace romp {

class Spotlight final : public CallObserver {
public:
    explicit Spotlight(const Journal& journal) : journal_(journal) {}

    void watch(std::optional<ScriptKey> key);
    const Activity& activity() const { return activity_; }
    void clear() { activity_ = {}; }
    void mirror(Activity activity) { activity_ = std::move(activity); }

    bool is_on(const ScriptRun& run) const;
    /// Call before each call of a run that it is on. `text` is that of the run's source.
    void follow(const ScriptRun& run, const std::string& text);
    /// Notes the top-level variables, as a call has left them.
    void look_at_scope(lua_State* lua, LuaRef scope);

    std::optional<int> before(lua_State* /*lua*/, int /*operation*/) override { return {}; }
    void after(lua_State* lua, int operation, int arguments, int results) override;
    bool wants_lines() const override { return true; }
    void at_line(lua_State* lua, lua_Debug& frame) override;

private:
    /// Looking is slow, so a busy script is seen closely only for the start of each tick.
    bool may_look();
    /// Of the value on top of the stack, which it pops.
    void note(lua_State* lua, std::string_view name);

    const Journal& journal_;
    std::optional<ScriptKey> key_;
    Activity activity_;

    std::uint32_t version_ = 0;
    std::string title_;
    /// A thing that runs its block's file shows it without the definition.
    Recipe recipe_;
    Tick looked_at_ = -1;
    int looks_left_ = 0;
};

} // namespace romp
