// Watches a script start, and notes what it does to the world. After a reload, whatever it did the
// last time too is answered from those notes and not done again.
#pragma once

#include "game/scripts/runtime.hpp"

namespace romp {

class StartUp final : public CallObserver {
public:
    /// `earlier` is the run that `fresh` is to replace, or none.
    StartUp(Runtime& runtime, RunId fresh, RunId earlier);

    /// Takes away what the earlier start-up made and this one didn't.
    void clear_leftovers();
    /// For a start-up that failed part-way, so that the next one still knows of them.
    void keep_leftovers();
    /// For one that is given up: what it did stays done, so the earlier run must know of it.
    void pass_deeds_back();

    std::optional<int> before(lua_State* lua, int operation) override;
    void after(lua_State* lua, int operation, int arguments, int results) override;
    bool wants_lines() const override { return is_watched_; }
    void at_line(lua_State* lua, lua_Debug& frame) override {
        runtime_.spotlight.at_line(lua, frame);
    }

private:
    std::optional<Deed> deed_for(lua_State* lua, int operation);
    /// The first of the earlier deeds that is unclaimed and fits.
    Deed* claim(const auto& fits);
    Deed* claim_edited(const Deed& deed);
    const std::vector<std::uint64_t>& line_hashes();

    Runtime& runtime_;
    ScriptRun& fresh_;
    RunId earlier_;
    bool is_watched_;
    /// Null once claimed.
    std::vector<Deed*> unclaimed_;
    /// Which of the fresh run's deeds were really done, and made nothing.
    std::vector<std::size_t> lasting_;
    bool is_recalling_ = false;
    std::vector<ThingId> remade_;
    std::vector<std::uint64_t> line_hashes_;
    std::optional<Deed> under_way_;
};

} // namespace romp
