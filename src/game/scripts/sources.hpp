// The library's texts, compiled. A recipe has one source, and a run for each of its things.
#pragma once

#include "game/scripts/library.hpp"
#include "game/scripts/script_run.hpp"

namespace romp {

struct ScriptSource {
    struct Version {
        std::uint32_t number = 0; ///< Unique in the world; 0 until one compiles.
        /// Makes the script's function for one run. None when there is nothing to run.
        LuaRef maker = LuaRef::none;
    };

    /// What all its runs have used in one tick.
    struct Spending {
        Tick tick = -1;
        std::int64_t instructions = 0;
        double seconds = 0;
        int events = 0;
        int made = 0; ///< For the level, by a tool.
    };

    std::string text; ///< The newest, which may be broken.
    Version good;
    /// What `good` goes back to, if its start-up fails.
    Version before;
    LuaHeap::Payer payer = 1;
    bool stopped = false;
    std::vector<std::string> required;
    /// The different ones that the newest text has met.
    std::vector<Error> errors;
    Spending spent;
};

class Sources {
public:
    explicit Sources(const Vm& vm) : vm_(vm) {}

    /// Compiles the texts that have changed, and those that require them. Forgets any that has
    /// gone.
    void follow(const Library& library, const ScriptSet& level);
    /// The newest version failed to start.
    void fall_back(const ScriptKey& key);

    auto& all(this auto& self) { return self.sources_; }
    auto* find(this auto& self, const ScriptKey& key) { return self.sources_.find(key); }

    /// An error that it has met before isn't reported again.
    void blame(const ScriptKey& key, Error error);
    /// Those that have been reported since the last `clear_news`.
    std::span<const Error> news() const { return news_; }
    void clear_news() { news_.clear(); }

    void save(SnapshotWriter& out) const;
    void load(SnapshotReader& in);

private:
    void compile(const ScriptKey& key, ScriptSource& source);

    const Vm& vm_;
    Table<ScriptKey, ScriptSource> sources_;
    /// The keys and the texts as a snapshot has them. Only `follow` changes those, so a load can
    /// usually skip them.
    Bytes texts_;
    std::uint64_t texts_hash_ = 0;
    std::uint32_t last_version_ = 0;
    std::uint32_t last_payer_ = 0;
    std::vector<Error> news_;
};

/// Where the console's lines run, for a script that isn't running itself.
ScriptKey console_key();

} // namespace romp
