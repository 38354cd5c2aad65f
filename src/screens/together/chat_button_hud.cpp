#include "screens/together/chat_button_hud.hpp"

#include "app/modules/picture.hpp"
#include "screens/together/chat_button.hpp"
#include "ui/button.hpp"
#include "ui/icons.hpp"

namespace romp {

void ChatButtonHud::compose() {
    const auto& button = modules_->get<ChatButton>();
    const std::optional<Rect> rect = button.rect();
    if (!rect) {
        return;
    }
    Canvas& canvas = modules_->get<Picture>().canvas();
    const InputFrame& input = modules_->get<Controls>().frame();
    const bool is_hovered = input.has_pointer && button.claims(input.pointer);
    const Vec2 face = ui::draw_round_button(canvas, *rect, is_hovered, button.is_pressed());
    const float radius = rect->size().x / 2;
    ui::draw_icon(canvas, ui::Icon::chat, face + Vec2(0, 0.05f * radius), 0.55f * radius,
                  theme::text);
}

} // namespace romp
