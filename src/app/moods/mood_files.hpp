// Reads a game's moods into the world, again whenever one changes, and warns of a mood that the
// level names and nobody has.
#pragma once

#include "app/modules/simulation.hpp"
#include "app/tripwire.hpp"

namespace romp {

class MoodFiles final : public Module, public TickWatcher {
public:
    explicit MoodFiles(std::optional<std::filesystem::path> folder) : folder_(std::move(folder)) {}

    Declaration declare() const override { return {"mood files", {"simulation"}}; }
    void start(Modules& modules) override;
    void react(float seconds) override;
    void after_opening(const World& world) override;
    void after_jump(const World& world) override;
    void after_tick(const World& world) override;

private:
    struct File {
        std::filesystem::file_time_type written;
        std::shared_ptr<const Atmosphere> atmosphere; ///< The last that could be read.
    };

    void look(const std::filesystem::path& folder);

    std::optional<std::filesystem::path> folder_;
    Log* log_ = nullptr;
    Simulation* simulation_ = nullptr;
    std::map<std::string, File> files_;
    Tripwire tripwire_;
    bool has_too_many_ = false;
    float seconds_until_look_ = 0;
    std::string checked_name_;
};

} // namespace romp
