// The intro, and then the title: the toy box's, or that of the game that is being played.
#pragma once

#include "screens/shell/page.hpp"
#include "screens/shell/title_stage.hpp"

namespace romp::menu {

class TitlePage final : public Page {
public:
    TitlePage(Host& host, TitleStage& stage);

    void list() override;
    bool is_still() const override { return !stage_.is_in_intro(); }
    bool react(const InputFrame& input, float seconds) override;
    void back() override {}
    bool is_veiled() const override { return false; }

    /// Does what its first card does.
    void begin_playing();
    bool can_continue() const { return can_continue_; }

private:
    void list_for_game(Rect rest);

    TitleStage& stage_;
    bool is_games_;
    bool can_continue_;
    /// Someone who has never been here may not be able to read, so any press will do.
    bool is_first_start_;
};

} // namespace romp::menu
