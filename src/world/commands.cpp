#include "world/commands.hpp"

#include "world/blocks.hpp"

namespace romp {
namespace {

bool valid(const Ray& ray) {
    return within_level(ray.origin) && std::abs(glm::length(ray.direction) - 1) < 0.01f;
}

bool valid(const std::optional<Script>& script) {
    return !script || std::max(script->text.size(), script->layout.size()) <= Script::longest;
}

bool valid(const std::string& name) {
    return name.size() <= Level::longest_text;
}

bool valid(const ScriptKey& key) {
    return key.owner == ScriptKey::Owner::thing ? key.name.empty()
                                                : key.owner < ScriptKey::Owner::thing &&
                                                      key.thing == ThingId::none && valid(key.name);
}

bool valid(const command::LookFrom& look) {
    return within_level(look.eye) && within_level(look.target) && look.device <= Device::pad;
}

bool valid(const command::Press& press) {
    return valid(press.row) && press.step >= -1 && press.step <= 1;
}

bool valid(const command::Walk& walk) {
    return within_level(walk.position) && std::abs(walk.yaw) <= 2 * pi;
}

bool valid(const command::Stroll& stroll) {
    return glm::length(stroll.stick) < 1.01f && std::abs(stroll.yaw) <= 2 * pi;
}

bool valid(const command::Deed& deed) {
    return valid(deed.tool) && deed.kind <= command::Deed::Kind::fetch;
}

bool valid(const command::Place& place) {
    return within_level(place.position) && std::isfinite(place.yaw);
}

bool valid(const command::Tap& tap) {
    return within_level(tap.point);
}

bool valid(const command::Grab& grab) {
    return within_level(grab.point) && valid(grab.pointer);
}

bool valid(const command::Carry& carry) {
    return valid(carry.pointer);
}

bool valid(command::Topple /*topple*/) {
    return true;
}

bool valid(command::Remove /*remove*/) {
    return true;
}

bool valid(const command::Swing& swing) {
    return valid(swing.tool) && within_level(swing.point) && std::isfinite(swing.heading);
}

bool valid(const command::Use& use) {
    return valid(use.tool) && within_level(use.point) && within_level(use.other_point) &&
           within_level(use.normal);
}

bool valid(const command::Throw& thrown) {
    return within_level(thrown.from) && within_level(thrown.velocity);
}

bool valid(const command::SetScript& set) {
    return valid(set.key) && valid(set.script);
}

bool valid(const command::LoadFile& file) {
    return file.text.size() <= Script::longest;
}

bool valid(const command::Try& tried) {
    return valid(tried.key) && tried.line.size() <= Script::longest;
}

bool valid(const command::Remember& /*remember*/) {
    return true;
}

bool valid(command::Build /*build*/) {
    return true;
}

bool valid(const command::Revise& revise) {
    const auto is_sound = [](const auto& entry) {
        const std::uint32_t id = std::to_underlying(entry.first);
        return id > 0 && id <= Level::largest_id && (!entry.second || is_valid(*entry.second));
    };
    const auto is_a_script = [](const auto& entry) {
        return valid(entry.first) && valid(entry.second);
    };
    return std::ranges::all_of(revise.things, is_sound) &&
           std::ranges::all_of(revise.joints, is_sound) &&
           std::ranges::all_of(revise.land.terrains, is_sound) &&
           std::ranges::all_of(revise.scripts, is_a_script) &&
           (!revise.settings || is_valid(*revise.settings));
}

bool valid(const command::Sculpt& sculpt) {
    const Brush& brush = sculpt.brush;
    return brush.kind <= Brush::Kind::paint && within_level(brush.at) && within_level(brush.from) &&
           brush.radius > 0 && brush.radius <= Brush::biggest && brush.strength >= 0 &&
           brush.strength <= 2 * Brush::biggest &&
           brush.tile < Atlas::most_across * Atlas::most_across;
}

bool valid(command::Abandon /*abandon*/) {
    return true;
}

bool valid(const command::Supply& supply) {
    return supply.block != nullptr && !supply.block->asset.empty() &&
           supply.block->kind != Block::Kind::tool && !supply.block->shape.empty();
}

bool valid(const command::AddMood& mood) {
    return mood.atmosphere != nullptr && !mood.name.empty();
}

bool valid(const command::Introduce& /*introduce*/) {
    return true;
}

bool valid(const command::BeginRound& begin) {
    const Carried& carried = begin.carried;
    const Spawn start = carried.checkpoint.value_or(Spawn{});
    return begin.style <= RoundStyle::toys && std::isfinite(carried.score) &&
           carried.lives.value_or(1) > 0 && within_level(start.position) &&
           std::abs(start.facing) <= 180;
}

bool valid(const command::Act& act) {
    return act.value >= 0 && act.value <= 1;
}

bool valid(const command::Steer& steer) {
    return glm::length(steer.stick) < 1.01f && (!steer.pointer || valid(*steer.pointer));
}

bool valid(const command::Interact& interact) {
    const Interaction& done = interact.interaction;
    return done.kind <= Interaction::Kind::backed_out && done.amount >= 0 && done.amount <= 1 &&
           done.text.size() <= Interaction::longest_text && done.index >= 0 && done.from_index >= 0;
}

bool valid(command::As as) {
    return is_a_player(as.player);
}

bool valid(const command::Join& join) {
    return is_a_player(join.player) && join.badge.right <= Right::script;
}

bool valid(command::Leave leave) {
    return is_a_player(leave.player);
}

bool valid(const command::Point& point) {
    return within_level(point.pointing.at.value_or(Vec3())) &&
           point.pointing.selection.size() <= Pointing::most_selected;
}

bool valid(const command::Chat& /*chat*/) {
    return true;
}

bool valid(const command::Reserve& reserve) {
    return std::max(reserve.ids.things.end, reserve.ids.joints.end) <= Level::largest_id;
}

template <class WithoutNumbers>
    requires std::is_empty_v<WithoutNumbers>
bool valid(WithoutNumbers /*command*/) {
    return true;
}

} // namespace

bool is_valid(const Command& command) {
    return std::visit([](const auto& each) { return valid(each); }, command);
}

} // namespace romp
