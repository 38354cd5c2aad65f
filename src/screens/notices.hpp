// Shows the newest error as a card in plain words, so that nobody has to watch a terminal. It also
// tells news of the level's file, and shows how far opening one has got, and that sound is
// recorded.
#pragma once

#include "app/modules/picture.hpp"
#include "app/modules/simulation.hpp"

namespace romp {

class Notices final : public Module, public TickWatcher {
public:
    Declaration declare() const override { return {"notices", {"picture"}}; }
    void start(Modules& modules) override;
    void after_tick(const World& world) override;
    void advance(float seconds) override;
    void compose() override;

private:
    void draw_progress() const;
    void draw_recording() const;

    const Modules* modules_ = nullptr;
    const Log* log_ = nullptr;
    const Display* display_ = nullptr;
    Picture* picture_ = nullptr;
    std::size_t errors_seen_ = 0;
    std::string sentence_;
    std::string where_;
    float seconds_left_ = 0;
    /// A mistake in a script is part of playing, and is shown more gently.
    std::string scripts_last_;
    bool is_a_scripts_ = false;
    /// Look opens only the level's, the things' and the blocks' own scripts.
    bool is_in_a_file_ = false;
    bool is_news_ = false;
};

} // namespace romp
