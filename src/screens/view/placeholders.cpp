#include "screens/view/placeholders.hpp"

#include "assets/toys/workshop.hpp"
#include "base/colour.hpp"
#include "base/text.hpp"
#include "ui/canvas.hpp"

namespace romp {
namespace {

using namespace sculpt;

/// Lengths are in dp.
struct TagLook {
    std::size_t most = 40;
    std::size_t longest_name = 48;
    float text_size = 14;
    Vec2 padding{8, 3};
    Ink ink{0x5a2a78, 0.88f};
};

constexpr TagLook tag_style;

Piece question_mark(int sides) {
    const int round = std::max(sides / 2, 4);
    Piece mark = torus(0.14f, 0.045f, sides, round, {-pi / 2, pi}).move({0, 0.14f, 0});
    mark.add(capsule({0, 0, 0}, {0, -0.1f, 0}, 0.045f, 0.045f, round));
    mark.add(ellipsoid(Vec3(0.058f), round).move({0, -0.26f, 0}));
    return mark.scale({1, 1, 0.3f}).move({0, 0, 0.5f}).paint(Vec3(1));
}

} // namespace

ModelRef placeholder_model() {
    return workshop::model_of([](int sides) {
        return rounded_box(Vec3(1), 0.04f, 4)
            .paint(rgb(paints::purple))
            .add_around(question_mark(sides), 4)
            .add(question_mark(sides).turn(turn_about(x_axis, -pi / 2)))
            .move({0, 0.5f, 0});
    });
}

void draw_name_tags(Canvas& canvas, std::vector<NameTag> tags, const Camera& camera, Vec2 size,
                    float dp) {
    std::erase_if(tags, [&](const NameTag& tag) {
        const std::optional<Vec2> pixel = camera.pixel_of(tag.point, size);
        return !pixel || !Rect{{}, size}.contains(*pixel);
    });
    const auto last =
        tags.begin() + static_cast<std::ptrdiff_t>(std::min(tags.size(), tag_style.most));
    std::ranges::partial_sort(
        tags, last, {}, [&](const NameTag& tag) { return glm::distance(tag.point, camera.eye); });
    std::vector<Rect> taken;
    for (const NameTag& tag : std::span(tags.begin(), last)) {
        const std::string name =
            cut_text(tag.asset.substr(tag.asset.rfind('/') + 1), tag_style.longest_name);
        const Vec2 room =
            canvas.measure(name, tag_style.text_size * dp) + 2 * dp * tag_style.padding;
        const Rect rect =
            Rect::around(camera.pixel_of(tag.point, size).value_or(Vec2()) - Vec2(0, room.y), room);
        if (!name.empty() && std::ranges::none_of(taken, [&](const Rect& other) {
                return glm::all(
                    glm::lessThan(glm::max(rect.low, other.low), glm::min(rect.high, other.high)));
            })) {
            canvas.box(taken.emplace_back(rect), room.y / 2, tag_style.ink);
            canvas.centred_text(name, rect.centre(), tag_style.text_size * dp, theme::white);
        }
    }
}

} // namespace romp
