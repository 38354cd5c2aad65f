// Opens the chat, by its key or by a round button, while the world is shared over a network.
#pragma once

#include "app/modules/controls.hpp"
#include "screens/click.hpp"
#include "screens/pointer_claim.hpp"

namespace romp {

class ChatButton final : public Module, public PointerClaim, public Locator {
public:
    Declaration declare() const override { return {"chat button", {"shell", "tidings"}}; }
    void start(Modules& modules) override { modules_ = &modules; }
    void react(float seconds) override;

    bool claims(Vec2 pixel) const override;
    /// It is called "chat".
    Result<Vec2> locate_picture(std::string_view id) override;

    /// Nothing while it isn't showing.
    std::optional<Rect> rect() const;
    bool is_pressed() const { return click_.is_pressed(); }

private:
    Modules* modules_ = nullptr;
    Click click_;
};

} // namespace romp
