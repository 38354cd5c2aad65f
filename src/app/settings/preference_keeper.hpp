// Holds the player's settings, and keeps them in their file. Each module looks at those that
// concern it every frame, which is how a change applies at once.
#pragma once

#include "app/frame_loop.hpp"
#include "app/settings/preferences.hpp"

#include <filesystem>

namespace romp {

class PreferenceKeeper final : public Module, public Pacer {
public:
    /// Without a file, they start as usual and last only for this run.
    explicit PreferenceKeeper(std::optional<std::filesystem::path> file) : file_(std::move(file)) {}

    Declaration declare() const override { return {.name = "settings"}; }
    void start(Modules& modules) override;
    void advance(float seconds) override;
    void stop() override { save(); }
    int frame_limit() const override { return now_.frame_limit; }

    Preferences& now() { return now_; }

private:
    Result<Preferences> read();
    void save();

    std::optional<std::filesystem::path> file_;
    Log* log_ = nullptr;
    std::string text_; ///< As last read.
    Preferences now_;
    Preferences saved_;
    float seconds_unsaved_ = 0;
    bool failing_ = false;
};

} // namespace romp
