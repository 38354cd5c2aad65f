// `Puppets` and `Cast`: what swings on each thing, and keeping it swinging.
#include "assets/jiggle/imported_chains.hpp"
#include "motion/jiggle/jiggling.hpp"
#include "screens/view/puppets.hpp"
#include "screens/view/rigged.hpp"
#include "terrain/relief.hpp"

namespace romp {
namespace {

constexpr struct {
    /// A steady wind would only make hair lean, so it comes in gusts, which cross the lawn.
    float gust = 0.45f;
    float gust_pace = 9;
    /// A script may name ever more sets of bones.
    std::size_t most_kept_rigs = 256;
} jiggle_view_tuning;

bool has_any_clip(const Thing::Look& look) {
    return !look.surface.clip.empty() || !look.animation.empty() || !look.clips.empty();
}

/// Tells a puppet's springs where it is and where the ground is, and gives its place.
Vec3 carry_springs(const auto& puppet, const Landscape& land, float seconds) {
    Jiggling& jiggling = *puppet.jiggling;
    const Vec3 place = puppet.actor ? puppet.actor->now.front().position : puppet.now.position;
    jiggling.conditions.floor = on_ground(land, place).y;
    if (puppet.actor) {
        jiggling.carry(puppet.actor->now);
        return place;
    }
    const Thing::Look& look = puppet.look;
    std::vector<Mat4> joints;
    if (!jiggling.sways()) {
        const Rigging& rigging = *puppet.block->imported->rigging;
        const Playing playing{look.animation,
                              std::max(seconds - seconds_in(look.animation_began), 0.0f), seconds};
        joints = rigging.pose(clips_playing(rigging, look, playing)).joints;
    }
    jiggling.carry(puppet.now.matrix(look.scale()), joints);
    return place;
}

} // namespace

std::shared_ptr<const JiggleRig> Cast::jiggle_rig(const Block& block, const Costume& costume,
                                                  const std::optional<Jiggle>& jiggle) const {
    const bool is_creature = block.is_creature();
    if (is_creature && !block.fitted) {
        return block.anatomy ? animal(block).jiggle
                             : std::make_shared<const JiggleRig>(
                                   wardrobe_.jiggle_rig(costume.outfit, costume.physique));
    }
    if (!block.imported || !block.imported->rigging) {
        return nullptr;
    }
    if (imported_jiggles_.size() > jiggle_view_tuning.most_kept_rigs) {
        imported_jiggles_.clear();
    }
    const Jiggle asked = jiggle.value_or(Jiggle{});
    const auto [known, is_new] = imported_jiggles_.try_emplace(
        {block.imported, is_creature ? block.anatomy : AnatomyRef(), asked.bones, asked.by_name});
    if (is_new) {
        JiggleRig rig = imported_jiggle_rig(*block.imported->rigging,
                                            is_creature ? block.fitted.get() : nullptr, asked.bones,
                                            asked.by_name);
        if (!rig.links.empty()) {
            known->second = std::make_shared<const JiggleRig>(std::move(rig));
        }
    }
    return known->second;
}

void Puppets::fit_jiggle(Puppet& puppet) const {
    const std::shared_ptr<Jiggling> old = std::exchange(puppet.jiggling, nullptr);
    const Thing::Look& look = puppet.look;
    // A prop that just stands there stays rigid, which is cheaper to draw.
    if (!puppet.actor && !look.jiggle && !has_any_clip(look)) {
        return;
    }
    const Jiggle asked = look.jiggle.value_or(Jiggle{});
    if (asked.amount == 0 || (look.wear && (look.wear->is_piece || look.wear->is_ruined()))) {
        return;
    }
    std::shared_ptr<const JiggleRig> rig;
    if (puppet.actor) {
        rig = cast_.jiggle_rig(*puppet.block, puppet.actor->costume, look.jiggle);
    } else {
        rig = cast_.jiggle_rig(*puppet.block, {}, look.jiggle);
        rig = !rig && look.jiggle ? Jiggling::swaying(puppet.shape) : rig;
    }
    if (!rig) {
        return;
    }
    puppet.jiggling = std::make_shared<Jiggling>(std::move(rig));
    Jiggling& jiggling = *puppet.jiggling;
    jiggling.conditions = {asked.amount, asked.stiffness, asked.damping, asked.limit};
    carry_springs(puppet, *land_, seconds_);
    old ? jiggling.take_over_from(*old) : jiggling.settle();
}

void Puppets::jiggle(Puppet& puppet, Vec3 wind) const {
    Jiggling& jiggling = *puppet.jiggling;
    const Vec3 place = carry_springs(puppet, *land_, seconds_);
    if (wind != Vec3()) {
        const float phase = jiggle_view_tuning.gust_pace * seconds_ - place.x - 0.7f * place.z;
        wind *= 1 + jiggle_view_tuning.gust * sine(phase) * sine(0.23f * phase);
    }
    jiggling.conditions.wind = wind;
    jiggling.tick();
}

} // namespace romp
