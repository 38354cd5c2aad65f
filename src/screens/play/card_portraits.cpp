#include "screens/play/card_portraits.hpp"

#include "assets/toys/signs.hpp"

namespace romp {
namespace {

/// Two people who look their best when small.
constexpr std::uint32_t waving_variant = 3;
constexpr std::uint32_t cheering_variant = 2;

/// A long lens from `direction`, close enough that a ball of `radius` just fills the picture.
Camera framing(Vec3 centre, float radius, Vec3 direction) {
    constexpr float field_of_view = from_degrees(20);
    return {centre + glm::normalize(direction) * (radius / sine(field_of_view / 2)), centre,
            field_of_view};
}

/// Frames the rigid models of `list` as tightly as they will go.
void frame_models(DrawList& list, Vec3 direction) {
    const glm::mat3 to_view(framing({}, 1, direction).view());
    Bounds seen;
    for (const Instance& instance : list.instances) {
        for (const Model::Part& part : instance.model->parts) {
            for (const Vertex& vertex : part.mesh.vertices) {
                seen.add(to_view * Vec3(instance.transform * Vec4(vertex.position, 1)));
            }
        }
    }
    const float radius = 0.54f * std::max(seen.size().x, seen.size().y);
    list.camera = framing(glm::transpose(to_view) * seen.centre(), radius, direction);
}

} // namespace

CardPortraits::CardPortraits(const Cast& cast, const Blocks& blocks)
    : cast_(cast), blocks_(blocks), signs_{{"grab", glove_model()},
                                           {"getup", up_arrow_model()},
                                           {"clear", broom_model()},
                                           {"undo", undo_arrow_model()},
                                           {"redo", redo_arrow_model()}} {}

DrawList CardPortraits::scene_of(const Card& card) const {
    constexpr Vec3 from_ahead{0.1f, 0.15f, 1};
    constexpr Expression delighted{.mood = Expression::Mood::delighted};
    DrawList list;
    const auto add = [&](const Model& model, const Pose& pose = {}, float size = 1) {
        list.instances.push_back({&model, pose.matrix(Vec3(size))});
    };

    if (card.id == "person") {
        const Figure waving{
            .nod = -5, .tilt = -7, .left_arm = {0, 14, 15}, .right_arm = {-5, 138, 15}};
        cast_.draw_figure(list, waving_variant, waving, {}, delighted);
        list.camera = framing({-0.08f, 1.25f, 0}, 0.6f, from_ahead);
    } else if (card.id == "getup") {
        const Figure cheering{.nod = -8,
                              .left_arm = {0, 135, 10},
                              .right_arm = {0, 135, 10},
                              .left_leg = {0, 9},
                              .right_leg = {0, 9}};
        cast_.draw_figure(list, cheering_variant, cheering, {}, delighted);
        add(*signs_.at(card.id), {{0.88f, 0.62f, 0.2f}}, 1.15f);
        list.camera = framing({0.33f, 0.9f, 0}, 1, from_ahead);
    } else if (card.id == "bat") {
        add(*cast_.bat, {.rotation = turn_about(z_axis, -0.75f)});
        list.instances.back().transform *= Pose{}.matrix({1.45f, 1, 1.45f});
        add(*cast_.star, {{0.2f, 0.78f, 0}, turn_about(z_axis, 0.3f)}, 0.38f);
        list.instances.back().glow = {0.5f, 0.35f, 0.05f};
        frame_models(list, from_ahead);
    } else if (card.id == "throw") {
        add(cast_.prop(*blocks_.find(heavy_ball_id)));
        for (const float back : {1.0f, 2.0f, 3.0f}) {
            add(*cast_.puff, {Vec3(-0.1f, 0.16f, -0.1f) - Vec3(0.12f, 0.085f, 0) * back},
                0.3f - 0.065f * back);
        }
        frame_models(list, from_ahead);
    } else if (card.block != nullptr) {
        add(cast_.prop(*card.block));
        frame_models(list, {-0.5f, 0.5f, 1});
    } else {
        add(*signs_.at(card.id));
        frame_models(list, from_ahead);
    }
    return list;
}

} // namespace romp
