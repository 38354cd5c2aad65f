// The console's runtime, shown as on a television. It takes every control but those for leaving.
#pragma once

#include "cook/tools/console.hpp"
#include "screens/shell/page.hpp"
#include "ui/canvas.hpp"

namespace romp::menu {

class ConsolePage final : public Page {
public:
    ConsolePage(Host& host, std::unique_ptr<cook::Console> console)
        : Page(host), console_(std::move(console)) {}
    ~ConsolePage() override;

    void list() override;
    bool is_still() const override { return false; }
    bool react(const InputFrame& input, float seconds) override;
    InputContext context() const override { return InputContext::listening; }

    const cook::Console& console() const { return *console_; }

private:
    void run(const cook::PadStates& pads, float seconds);
    void draw_screen(Painter& painter, const Rect& rect);

    std::unique_ptr<cook::Console> console_;
    float owed_ticks_ = 0;
    std::size_t printed_ = 0;
    cook::PadState first_pad_;
    /// Buttons that no tick has seen yet, since frames may be shorter than ticks.
    std::array<std::uint16_t, 4> unseen_{};
    /// What started it mustn't end it, or be taken for a jump.
    bool has_let_go_ = false;
    bool shows_pad_ = false;

    Canvas* canvas_ = nullptr;
    PictureId picture_ = PictureId::none;
};

} // namespace romp::menu
