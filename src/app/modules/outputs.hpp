// Writes the level and the report that were asked for, on quitting.
#pragma once

#include "app/modules/simulation.hpp"
#include "game/report.hpp"

#include <filesystem>

namespace romp {

class Outputs final : public Module, public TickWatcher {
public:
    struct Options {
        std::optional<std::filesystem::path> level;
        std::optional<std::filesystem::path> report; ///< "-" for standard output.
    };

    explicit Outputs(Options options) : options_(std::move(options)) {}

    /// It needs nothing, so that it still writes after any other module has failed.
    Declaration declare() const override { return {.name = "outputs"}; }
    void start(Modules& modules) override { log_ = &modules.log(); }
    bool keeps_records() const override { return true; }
    void after_tick(const World& world) override;
    void after_jump(const World& world) override;
    void after_opening(const World& world) override { follow(world); }
    void stop() override;

    /// From now on they are of this world. Call it before the first tick.
    void follow(const World& world);
    /// Writes nothing on stopping, because another world is to follow.
    void hold() { world_ = nullptr; }
    /// Of every world so far.
    Tick ticks() const { return report_.earlier_ticks() + now_; }
    /// The world has no level worth saving.
    void forgo_level() { options_.level.reset(); }

private:
    Options options_;
    const World* world_ = nullptr;
    Tick now_ = 0;
    Log* log_ = nullptr;
    Report report_;
};

} // namespace romp
