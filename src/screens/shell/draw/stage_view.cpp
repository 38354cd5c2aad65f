#include "screens/shell/draw/stage_view.hpp"

#include "screens/shell/draw/menu_signs.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace romp::menu {
namespace {

constexpr float burst_seconds = 0.6f;
constexpr std::uint32_t waver_variant = 3;
constexpr float sheep_size = 0.8f;

/// Squashes it toward its feet, keeping its volume, and scales it by `size`.
Mat4 warp_of(const TitleStage::Actor& actor, float size) {
    const float tall = 1 - actor.squash;
    const float wide = 1 / std::sqrt(tall);
    const Vec3 feet = actor.feet.position;
    return glm::translate(glm::scale(glm::translate(Mat4(1), feet), size * Vec3(wide, tall, wide)),
                          -feet);
}

/// The stars and the dust of a landing.
void draw_burst(DrawList& list, const Cast& cast, const TitleStage::Actor& actor, float reach) {
    const float time = actor.seconds_landed;
    if (time < 0 || time > burst_seconds) {
        return;
    }
    const float share = time / burst_seconds;
    const float out = 1 - (1 - share) * (1 - share);
    const Vec3 ground = flat(actor.feet.position);
    for (const float lean : {-1.0f, -0.45f, 0.3f, 0.9f}) {
        const Vec3 flight{lean * (0.5f + 1.1f * out),
                          0.6f + (2.6f - std::abs(lean)) * out - 1.2f * share * share, 0.7f};
        cast.draw_star(list, ground + flight * reach, 0.42f * (1 - share * share * share),
                       6 * lean * time);
    }
    for (int puff = 0; puff < 7; ++puff) {
        const Vec3 way = turn_by_yaw(golden_angle * static_cast<float>(puff)) * z_axis;
        const Vec3 place =
            ground + way * reach * (0.7f + 0.6f * out) + y_axis * (0.1f + 0.2f * share);
        list.instances.push_back({.model = cast.puff.get(),
                                  .transform = Pose{place}.matrix(Vec3(0.42f * (1 - share))),
                                  .casts_shadow = false});
    }
}

void seat(DrawList& list, const TitleStage::Actor& actor, float half_width, float roundness) {
    list.shades.push_back({.centre = flat(actor.feet.position),
                           .half_size = Vec2(half_width),
                           .roundness = roundness,
                           .strength = progress(1.2f, 0, actor.feet.position.y)});
}

Figure waver_at(float seconds_landed) {
    const float settled = eased(0.5f, 0.9f, seconds_landed);
    const float wave = sine(7 * seconds_landed);
    const float kick = 28 * progress(0, -0.2f, seconds_landed);
    return {.sway = 2 * wave * settled,
            .nod = -6,
            .tilt = -7 * settled,
            .left_arm = {0, glm::mix(135.0f, 138 + 14 * wave, settled), 20 + 14 * wave},
            .right_arm = {0, glm::mix(135.0f, 16.0f, settled), 15},
            .left_leg = {kick, 8, kick},
            .right_leg = {0, 8 + kick / 2, kick}};
}

} // namespace

void StageView::draw(DrawList& list, const TitleStage& stage, const Cast& cast,
                     const Blocks& blocks) {
    const float size = stage.presence();
    if (size <= 0) {
        return;
    }
    for (int index = 0; index < TitleStage::letter_count; ++index) {
        ModelRef& model = letters_.at(index);
        model = model ? model : letter_block(index);
        const TitleStage::Actor letter = stage.letter(index);
        list.instances.push_back(
            {model.get(),
             warp_of(letter, size) * letter.feet.matrix(Vec3(TitleStage::letter_metres))});
        seat(list, letter, 0.55f * TitleStage::letter_metres * size, 0.3f);
        draw_burst(list, cast, letter, 1);
    }

    using enum Expression::Mood;
    const auto face_of = [&](const TitleStage::Actor& actor, std::uint32_t variant) {
        return Expression::of(actor.seconds_landed < 0.15f ? amazed : delighted, variant,
                              stage.seconds());
    };
    TitleStage::Actor person = stage.person();
    person.feet.rotation *= turn_by_yaw(-0.35f);
    cast.draw_figure(list, waver_variant, waver_at(person.seconds_landed), person.feet,
                     face_of(person, waver_variant), {.warp = warp_of(person, size)});
    seat(list, person, 0.3f * size, 1);
    draw_burst(list, cast, person, 0.5f);
    if (const Block* block = blocks.find("sheep"); block != nullptr && block->anatomy) {
        TitleStage::Actor sheep = stage.sheep();
        sheep.feet.rotation *= turn_by_yaw(0.75f);
        cast.draw_standing(list, *block, 0, sheep.feet, face_of(sheep, 0),
                           {.warp = warp_of(sheep, sheep_size * size)});
    }
}

} // namespace romp::menu
