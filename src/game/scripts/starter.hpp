// Sees that the level, each tool and each thing is running the newest good version of its script.
// A new version starts beside the old one, and takes over only if its start-up goes well.
#pragma once

#include "game/scripts/start_up.hpp"

namespace romp {

class Starter {
public:
    explicit Starter(Runtime& runtime) : runtime_(runtime) {}

    /// After scripts have changed.
    void review_all();
    void review(ThingId thing);
    /// Starts what the reviews called for: every chunk, and then every `Init`.
    void start();

private:
    struct Start {
        ScriptKey source;
        ThingId me = ThingId::none;
        RunId earlier = RunId::none;
        RunId fresh = RunId::none;
        std::unique_ptr<StartUp> start_up;
    };

    /// Has `source` run for `me`, in place of `earlier`.
    void want(const ScriptKey& source, ThingId me, RunId earlier);
    void run_chunk(Start& start);
    void run_init(const Start& start);
    void take_over(const Start& start);
    void call(const Start& start);

    Runtime& runtime_;
    std::vector<Start> starts_;
};

} // namespace romp
