#include "screens/together/others_hud.hpp"

#include "screens/together/name_tag.hpp"
#include "screens/view/world_view.hpp"

namespace romp {
namespace {

constexpr struct {
    float gliding_rate = 16;
    float growing_rate = 7;
    float glove_dp = 50;
    float tag_dp = 28;
    float ring_metres = 0.22f;
    /// A walker this near is in the way enough without a tag.
    float nearest_metres = 0.8f;
} others_look;

/// A part of a pointing hand, which is 1 long from its fingertip at the origin.
struct Knuckle {
    Vec2 from;
    Vec2 to;
    float radius;
};

void draw_hand(Canvas& canvas, Vec2 tip, float length, float grip, Ink ink) {
    const std::array parts{Knuckle{{0, 0.1f + 0.28f * grip}, {0, 0.6f}, 0.1f},
                           Knuckle{{0.18f, 0.42f}, {0.18f, 0.6f}, 0.1f},
                           Knuckle{{0.35f, 0.48f}, {0.35f, 0.66f}, 0.1f},
                           Knuckle{{-0.22f + 0.08f * grip, 0.56f}, {0, 0.78f}, 0.1f},
                           Knuckle{{0.12f, 0.72f}, {0.21f, 0.72f}, 0.24f}};
    const int mark = canvas.mark();
    for (const auto& [rim, coat] : {std::pair{0.085f, theme::shadow.faded(0.2f)},
                                    std::pair{0.055f, theme::white}, std::pair{0.0f, ink}}) {
        for (const auto& [from, to, radius] : parts) {
            canvas.line(std::array{tip + from * length, tip + to * length},
                        2 * (radius + rim) * length, coat);
        }
    }
    canvas.change_since(mark, tip, 1, -0.42f, {}, 1);
}

} // namespace

void OthersHud::advance(float seconds) {
    const auto& simulation = modules_->get<Simulation>();
    const Players& players = simulation.world().players();
    std::erase_if(gloves_, [&](const auto& entry) { return !players.is_here(entry.first); });
    for (const Player* player : players.all()) {
        if (player->id == simulation.me()) {
            continue;
        }
        Glove& glove = gloves_[player->id];
        const std::optional<Vec3>& goal = player->pointing.at;
        if (goal) {
            const float share = 1 - std::exp(-others_look.gliding_rate * seconds);
            glove.at = glove.size == 0 ? *goal : glm::mix(glove.at, *goal, share);
        }
        const float step = others_look.growing_rate * seconds;
        glove.size = approach(glove.size, goal ? 1 : 0, step);
        glove.grip = approach(glove.grip, player->hand.carried() != nullptr ? 1 : 0, step);
    }
}

void OthersHud::compose() {
    const World& world = modules_->get<Simulation>().world();
    if (gloves_.empty() || modules_->get<WorldView>().past() != nullptr) {
        return;
    }
    for (const auto& [id, glove] : gloves_) {
        const Player& player = world.player(id);
        draw_tag_over(player, player.avatar.thing());
        if (world.editor().is_building() && !player.pointing.selection.empty()) {
            draw_tag_over(player, player.pointing.selection.front());
        }
        if (glove.size > 0) {
            draw_glove(player, glove);
        }
    }
}

std::optional<Vec2> OthersHud::pixel_of(Vec3 point) const {
    const Camera& camera = modules_->get<Picture>().list().camera;
    const Vec2 view = modules_->get<Display>().size();
    const std::optional<Vec2> pixel = camera.pixel_of(point, view);
    const bool shows = pixel && Rect{{}, view}.grown(view.y / 4).contains(*pixel) &&
                       glm::distance(point, camera.eye) > others_look.nearest_metres;
    return shows ? pixel : std::nullopt;
}

void OthersHud::draw_glove(const Player& player, const Glove& glove) const {
    const std::optional<Vec2> tip = pixel_of(glove.at);
    if (!tip) {
        return;
    }
    auto& picture = modules_->get<Picture>();
    const float size = eased(0, 1, glove.size);
    const float dp = modules_->get<Display>().scale();
    const float radius = others_look.ring_metres * size;
    picture.list().instances.push_back(
        {.model = modules_->get<WorldView>().cast().ring.get(),
         .transform = Pose{glove.at + y_axis * 0.015f}.matrix({radius, 1, radius}),
         .tint = player.colour(),
         .glow = 0.3f * player.colour(),
         .casts_shadow = false});
    const float length = others_look.glove_dp * dp * size;
    draw_hand(picture.canvas(), *tip, length, glove.grip, ink_of(player.id));
    const std::string name = player.name();
    const Vec2 corner = *tip + Vec2(0.72f, 0.68f) * length;
    draw_name_tag(picture.canvas(), player.id, name,
                  {corner, corner + name_tag_size(name, others_look.tag_dp * dp)}, size);
}

void OthersHud::draw_tag_over(const Player& player, ThingId thing) const {
    const auto& simulation = modules_->get<Simulation>();
    const World& world = simulation.world();
    if (world.things().find(thing) == nullptr) {
        return;
    }
    const Bounds bounds = world.bounds(thing);
    const Vec3 behind = world.systems().velocity(thing).value_or(Vec3()) *
                        ((simulation.blend() - 1) * tick_seconds);
    const std::optional<Vec2> top =
        pixel_of(bounds.bottom_centre() + y_axis * (bounds.size().y + 0.12f) + behind);
    if (!top) {
        return;
    }
    Canvas& canvas = modules_->get<Picture>().canvas();
    const float height = others_look.tag_dp * modules_->get<Display>().scale();
    const std::string name = player.name() + (player.badge.away ? " is away" : "");
    const Vec2 root = *top - Vec2(0, 0.4f * height);
    canvas.triangle(*top, root - Vec2(0.3f * height, 0), root + Vec2(0.3f * height, 0),
                    theme::white);
    draw_name_tag(canvas, player.id, name,
                  Rect::around(root - Vec2(0, height / 2), name_tag_size(name, height)));
}

} // namespace romp
