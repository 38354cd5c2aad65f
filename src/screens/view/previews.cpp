#include "screens/view/previews.hpp"

#include "world/embodiment.hpp"

namespace romp {
namespace {

struct PreviewLook {
    float opacity = 0.66f;
    Vec3 glow{0.05f, 0.06f, 0.08f};
};

constexpr PreviewLook preview_tuning;

} // namespace

void Previews::draw(DrawList& list, std::span<const Markers::Preview> previews,
                    const Blocks& blocks, Finishes& finishes) {
    const Shapes earlier = std::exchange(shapes_, {});
    for (const auto& [given, placement] : previews) {
        const Block& block = given != nullptr ? *given : *blocks.find(model_id);
        const Pose pose = pose_of(placement, block);
        Flourish flourish{.glow = preview_tuning.glow,
                          .paint = placement.paint ? placement.paint : block.paint};
        if (const std::optional<Lamp>& lamp = placement.light) {
            flourish.light = lamp->colour * lamp->strength;
            flourish.light_reach = lamp->reach;
            flourish.light_cone = from_degrees(lamp->cone);
            flourish.light_shadows = lamp->shadows;
        }
        const std::size_t first = list.instances.size();
        if (block.is_creature()) {
            cast_.draw_standing(list, block, placement.variant, pose, {}, flourish);
        } else {
            Thing::Look look{.surface = placement.surface};
            if (block.make == Block::Make::blockout) {
                look.blockout = shape_for(placement.blockout.value_or(Blockout{}), earlier);
            }
            Cast::draw_prop(list, {block, cast_.toy(block), look},
                            pose.matrix(scale_of(placement, block)), {.clock = list.seconds},
                            flourish);
        }
        Finish finish = finishes.of(block, placement.surface);
        finish.opacity = preview_tuning.opacity;
        apply_finish(list, first, finish);
    }
}

ModelRef Previews::shape_for(const Blockout& blockout, const Shapes& earlier) {
    const auto shape_of_pair = &Shapes::value_type::first;
    if (const auto now = std::ranges::find(shapes_, blockout, shape_of_pair);
        now != shapes_.end()) {
        return now->second;
    }
    const auto before = std::ranges::find(earlier, blockout, shape_of_pair);
    return shapes_
        .emplace_back(blockout, before != earlier.end() ? before->second : model_of(blockout))
        .second;
}

} // namespace romp
