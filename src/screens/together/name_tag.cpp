#include "screens/together/name_tag.hpp"

#include "base/colour.hpp"
#include "ui/form/pop_ups.hpp"

namespace romp {
namespace {

/// Of a tag's height.
constexpr float tag_text_share = 0.68f;

Ink ink_of_light(Vec3 light) {
    return ui::ink_of(
        {srgb_from_linear(light.x), srgb_from_linear(light.y), srgb_from_linear(light.z)});
}

} // namespace

Ink ink_of(PlayerId player, float paleness) {
    return player == PlayerId::none ? theme::quiet_text
                                    : ink_of_light(glm::mix(colour_of(player), Vec3(1), paleness));
}

Ink deep_ink_of(PlayerId player) {
    return player == PlayerId::none ? theme::text : ink_of_light(0.45f * colour_of(player));
}

Vec2 name_tag_size(std::string_view name, float height) {
    return {ui::text_width(name, tag_text_share * height) + 0.8f * height, height};
}

void draw_name_tag(Canvas& canvas, PlayerId player, std::string_view name, const Rect& rect,
                   float opacity) {
    const float height = rect.size().y;
    const float size = tag_text_share * height;
    canvas.box(rect.grown(0.08f * height), height, theme::white.faded(opacity));
    canvas.box(rect, height / 2, ink_of(player).faded(opacity));
    canvas.centred_text(name, rect.centre() + Vec2(0, 0.05f * height), size,
                        deep_ink_of(player).faded(opacity));
    canvas.centred_text(name, rect.centre(), size, theme::white.faded(opacity));
}

} // namespace romp
