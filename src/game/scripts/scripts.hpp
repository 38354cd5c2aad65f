// The system that runs Lua. Once a tick it starts what is new or has been edited, and then calls
// the hooks for what has happened, the timers that are due, and `Tick` and `Think`.
#pragma once

#include "game/scripts/console.hpp"
#include "game/scripts/library.hpp"
#include "script/activity.hpp"
#include "world/system.hpp"

namespace romp {

class Runtime;
struct Systems;

class Scripts final : public System {
public:
    Scripts(Systems& systems, Library& library);
    ~Scripts() override;

    /// Call with every command, after the other systems have obeyed it.
    void obey(const Command& command);
    /// In place of a tick, in Build: texts are compiled, so that their mistakes show, but none
    /// runs.
    void rest();
    void shut_down();
    void watch(std::optional<ScriptKey> key);

    double score() const;
    /// The newest, even if it is broken. For a thing with none of its own, its block's recipe.
    std::string text_of(const ScriptKey& key) const;
    /// The last that this text has met.
    std::optional<Error> error_of(const ScriptKey& key) const;
    /// Changes whenever a text may have.
    std::uint64_t revision() const { return revision_; }
    const std::deque<ConsoleLine>& console() const;
    /// Of the script that is being watched.
    const Activity& activity() const;

    // Of the last tick. An error is here only the first time that it is met.
    std::span<const Error> new_errors() const;
    std::span<const std::string> printed() const;

    /// What `store` holds, for `command::Remember`.
    std::string stored() const;
    Edition edition() const;
    /// What brings a world that has gone back in time up to date with newer texts.
    std::vector<Command> commands_to_reach(const Edition& newer) const;

    const std::optional<ScriptKey>& watched() const { return watched_; }
    std::uint64_t console_count() const;
    /// Those that each text has met.
    Table<ScriptKey, std::vector<Error>> errors() const;

    // For a mirror, where no script runs.
    /// Call as each tick begins, and whenever the level's scripts may have changed.
    void begin_mirrored_tick();
    void read_texts();
    void mirror(double score, const Table<ScriptKey, std::vector<Error>>& errors);
    void mirror(const ConsoleLine& line);
    void mirror(Activity activity);

    void tick() override;
    void adopt(ThingId id) override { state_.arrivals.push_back(id); }
    void forget(ThingId id) override;
    /// Only the store and the console last.
    void start_afresh() override;
    void save(SnapshotWriter& out) const override;
    void load(SnapshotReader& in) override;

private:
    struct State {
        bool has_begun = false;
        /// How many of the last tick's events came in time for its scripts.
        std::size_t heard = 0;
        std::vector<ThingId> arrivals;
        std::vector<ThingId> departures;

        void fields(this auto& self, auto&& field) {
            field("has_begun", self.has_begun);
            field("heard", self.heard);
            field("arrivals", self.arrivals);
            field("departures", self.departures);
        }
    };

    const ScriptSet& level_scripts() const;
    void define_blocks();
    void lend_to_level(const ScriptKey& key);
    /// False if no text has changed.
    bool compile();
    void start_what_is_new();
    void print_errors();
    /// The key of the source that has this one's text: its own, or for a thing perhaps its block's.
    ScriptKey source_of(const ScriptKey& key) const;

    Systems& systems_;
    Library& library_;
    std::unique_ptr<Runtime> runtime_;
    State state_;

    /// The editor's, when the blocks were last defined and when the texts were last compiled.
    std::uint64_t defined_at_ = 0;
    std::optional<std::uint64_t> compiled_at_;
    std::uint64_t revision_ = 0;
    std::vector<command::Try> tries_;
    std::optional<ScriptKey> watched_;
};

} // namespace romp
