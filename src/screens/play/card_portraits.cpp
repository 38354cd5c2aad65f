#include "screens/play/card_portraits.hpp"

#include "assets/toys/signs.hpp"
#include "screens/view/framing.hpp"

namespace romp {
namespace {

/// Two people who look their best when small.
constexpr std::uint32_t waving_variant = 3;
constexpr std::uint32_t cheering_variant = 2;

} // namespace

const Model& CardPortraits::sign(const std::string& id) const {
    using Maker = std::pair<std::string_view, ModelRef (*)()>;
    constexpr auto makers = std::to_array<Maker>({{"grab", glove_model},
                                                  {"look", magnifier_model},
                                                  {"rewind", rewind_model},
                                                  {"getup", up_arrow_model},
                                                  {"clear", broom_model},
                                                  {"undo", undo_arrow_model},
                                                  {"redo", redo_arrow_model},
                                                  {"build", building_model},
                                                  {"playlevel", play_sign_model},
                                                  {"stop", stop_sign_model}});
    ModelRef& model = signs_[id];
    if (model == nullptr) {
        model = makers.at(std::ranges::find(makers, id, &Maker::first) - makers.begin()).second();
    }
    return *model;
}

DrawList CardPortraits::scene_of(const Card& card) const {
    constexpr Vec3 from_ahead{0.1f, 0.15f, 1};
    constexpr Expression delighted{.mood = Expression::Mood::delighted};
    DrawList list;
    const auto add = [&](const Model& model, const Pose& pose = {}, float size = 1) {
        list.instances.push_back({&model, pose.matrix(Vec3(size))});
    };

    if (card.block != nullptr && card.block->anatomy) {
        cast_.draw_standing(list, *card.block, 0, {}, delighted, {.paint = card.block->paint});
        // A bug is known by its back.
        frame_models(list, {0.7f, card.block->proportions.legs > 4 ? 0.6f : 0.25f, 1});
    } else if (card.block != nullptr && card.block->is_creature()) {
        const Figure waving{
            .nod = -5, .tilt = -7, .left_arm = {0, 14, 15}, .right_arm = {-5, 138, 15}};
        cast_.draw_figure(list, waving_variant, waving, {}, delighted,
                          {.paint = card.block->paint});
        list.camera = framing({-0.08f, 1.25f, 0}, 0.6f, from_ahead);
    } else if (card.kind == Card::Kind::walk) {
        const Figure striding{.lean = 6,
                              .look_left = -30,
                              .left_arm = {45, 8, 60},
                              .right_arm = {-45, 8, 50},
                              .left_leg = {-28, 0, 30},
                              .right_leg = {48, 0, 30}};
        cast_.draw_figure(list, waving_variant, striding, {.rotation = turn_by_yaw(1.2f)},
                          delighted);
        list.camera = framing({0, 0.88f, 0}, 0.92f, from_ahead);
    } else if (card.id == "getup") {
        const Figure cheering{.nod = -8,
                              .left_arm = {0, 135, 10},
                              .right_arm = {0, 135, 10},
                              .left_leg = {0, 9},
                              .right_leg = {0, 9}};
        cast_.draw_figure(list, cheering_variant, cheering, {}, delighted);
        add(sign(card.id), {{0.88f, 0.62f, 0.2f}}, 1.15f);
        list.camera = framing({0.33f, 0.9f, 0}, 1, from_ahead);
    } else if (card.block != nullptr && card.block->model == "bat") {
        Cast::draw_toy(list, cast_.toy(*card.block),
                       Pose{.rotation = turn_about(z_axis, -0.75f)}.matrix({1.45f, 1, 1.45f}), {},
                       {.paint = card.block->paint});
        add(*cast_.star, {{0.2f, 0.78f, 0}, turn_about(z_axis, 0.3f)}, 0.38f);
        list.instances.back().glow = {0.5f, 0.35f, 0.05f};
        frame_models(list, from_ahead);
    } else if (card.id == "throw") {
        Cast::draw_toy(list, cast_.toy(*card.block), Mat4(1));
        for (const float back : {1.0f, 2.0f, 3.0f}) {
            add(*cast_.puff, {Vec3(-0.1f, 0.16f, -0.1f) - Vec3(0.12f, 0.085f, 0) * back},
                0.3f - 0.065f * back);
        }
        frame_models(list, from_ahead);
    } else if (card.block != nullptr) {
        add_toy(list, *card.block);
    } else if (card.kind == Card::Kind::drawer) {
        add(*cast_.star);
        list.instances.back().glow = {0.3f, 0.2f, 0.02f};
        frame_models(list, from_ahead);
    } else {
        add(sign(card.id));
        frame_models(list, from_ahead);
    }
    return list;
}

void CardPortraits::add_toy(DrawList& list, const Block& block) const {
    // Some are known best from another side, or in the middle of what they do.
    struct Sitting {
        std::string_view model;
        Vec3 from{-0.5f, 0.5f, 1};
        float lean = 0;
        Playing playing;
        float lowest = -100;
    };
    constexpr Vec3 ahead{-0.25f, 0.25f, 1};
    constexpr auto sittings =
        std::to_array<Sitting>({{"trampoline", {0, 0.75f, 1}},
                                {"balloon", ahead, -0.25f, {}, -0.2f},
                                {"coin", ahead},
                                {"sun", ahead},
                                {"moon", ahead},
                                {"rain_cloud", ahead},
                                {"goal", {-0.1f, 0.1f, 1}, 0.15f, {}, 1.05f},
                                {"start", {-0.25f, 1.1f, -1}},
                                {"lava", {0, 1.2f, 1}, 0, {.clock = 0.4f}},
                                {"timer", ahead, 0, {.clock = 0.9f}},
                                {"checkpoint", ahead, 0, {"cheer", 2}, 0.7f},
                                {"bomb", ahead, 0, {"fizz", 0, 0.1f}},
                                {"ramp", {-1, 0.6f, 0.7f}},
                                {"button", {0, 0.7f, 1}},
                                {"launcher", {-1, 0.55f, 0.35f}, 0, {"fire", 0.3f}},
                                {"door", ahead},
                                {"fan", ahead},
                                {"lamp", {-0.25f, 0.1f, 1}, 0, {}, 0.85f},
                                {"cushion", {-0.4f, 0.9f, 1}},
                                {"jelly", ahead},
                                {"banner", {-0.1f, 0.1f, 1}, 0.15f, {}, 1.1f},
                                {"cloth", {-0.4f, 1.1f, 1}},
                                {"squisher", ahead, -0.4f},
                                {"jiggler", ahead, -0.2f},
                                {"brush", ahead, -0.7f},
                                {"rope", ahead},
                                {"gun", ahead, -1.35f},
                                {"match", ahead, -0.6f},
                                {"sun_wand", ahead, -0.6f},
                                {"plaster", ahead, -0.6f},
                                {"pane", ahead},
                                {"vase", ahead},
                                {"brick_wall", ahead},
                                {"car", {-1, 0.45f, 0.8f}},
                                {"glue", ahead, -0.6f},
                                {"hinge", ahead},
                                {"whistle", {-0.3f, 0.45f, 1}, -0.2f},
                                {"rally_flag", ahead, 0.15f, {}, 0.6f},
                                {"wheel", {-0.5f, 0.2f, 1}}});
    const auto* known = std::ranges::find(sittings, block.model, &Sitting::model);
    const Sitting sitting = known != sittings.end() ? *known : Sitting{};
    const Toy& toy = cast_.toy(block);
    Cast::draw_toy(list, toy, Pose{.rotation = turn_about(z_axis, sitting.lean)}.matrix(),
                   sitting.playing,
                   {.paint = block.paint, .light = toy.bulb ? Vec3(0.7f, 0.45f, 0.1f) : Vec3()});
    frame_models(list, sitting.from, sitting.lowest);
}

} // namespace romp
