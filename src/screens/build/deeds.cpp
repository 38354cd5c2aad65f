#include "screens/build/deeds.hpp"

#include "screens/build/landing.hpp"
#include "screens/build/tools/carry_tool.hpp"
#include "world/level_file.hpp"

#include <fmt/format.h>

namespace romp::build {
namespace {

constexpr float ball_speed = 18;

bool add_and_select(Workbench& bench, const Level& part, Vec3 offset) {
    bench.stop_trying();
    command::Revise revise = addition(bench.world(), part, offset);
    std::vector<ThingId> heads;
    for (const auto& [id, placement] : revise.things) {
        if (!revise.things.contains(placement->parent)) {
            heads.push_back(id);
        }
    }
    if (!bench.revise(std::move(revise))) {
        return false;
    }
    bench.selection.set(std::move(heads));
    bench.sound(Cue::pop);
    return true;
}

constexpr float widest_overview = 100;

Bounds bounds_of_level(const Workbench& bench) {
    Bounds all;
    for (const auto& [id, placement] : bench.level().things) {
        all.add(bounds_of(bench.world(), placement));
    }
    return all;
}

} // namespace

bool has_selection(Workbench& bench) {
    if (bench.selection.empty()) {
        bench.refuse("Select something first.");
    }
    return !bench.selection.empty();
}

void select_all(Workbench& bench) {
    std::vector<ThingId> ids;
    for (const auto& [id, placement] : bench.level().things) {
        if (!placement.hidden && !placement.locked) {
            ids.push_back(id);
        }
    }
    bench.selection.set(std::move(ids));
}

void remove_selected(Workbench& bench) {
    if (has_selection(bench)) {
        bench.revise(bench.kin().removal());
        bench.selection.set({});
        bench.sound(Cue::poof);
    }
}

void duplicate(Workbench& bench) {
    if (!has_selection(bench)) {
        return;
    }
    const Camera camera = bench.camera.camera();
    const Vec3 right = glm::cross(camera.target - camera.eye, y_axis);
    const int axis = std::abs(right.x) >= std::abs(right.z) ? 0 : 2;
    const float step = bench.snap.metres > 0 ? bench.snap.metres : 0.001f;
    Vec3 offset{};
    offset[axis] = std::copysign(
        std::max(std::ceil(bench.bounds().size()[axis] / step - 0.02f), 1.0f) * step, right[axis]);
    add_and_select(bench, bench.kin().copy(), offset);
}

std::string copy(Workbench& bench) {
    if (!has_selection(bench)) {
        return {};
    }
    const Kin kin = bench.kin();
    Level part = kin.copy();
    for (const ThingId head : kin.heads()) {
        part.things.at(head).parent = ThingId::none;
    }
    const std::size_t count = part.things.size();
    bench.say(fmt::format("Copied {} thing{}.", count, count == 1 ? "" : "s"));
    return level_to_text(part);
}

void paste(Workbench& bench, const std::string& text, const Aim& aim) {
    const Result<Level> part = level_from_text(text, "clipboard", bench.world().blocks());
    if (!part || part->things.empty()) {
        return bench.refuse("The clipboard has no things on it.");
    }
    Bounds all;
    for (const auto& [id, placement] : part->things) {
        all.add(bounds_of(bench.world(), placement));
    }
    const Load load{all.size(), part->things.begin()->second.position - all.bottom_centre()};
    const std::optional<Vec3> spot = aim.in_world ? landing(bench, aim.ray(), load) : std::nullopt;
    if (add_and_select(bench, *part, spot ? *spot - all.bottom_centre() : Vec3()) && !spot) {
        bench.take_up(std::make_unique<CarryTool>(bench));
    }
}

void turn(Workbench& bench, int steps) {
    const float angle = from_degrees(bench.snap.degrees * static_cast<float>(steps));
    if (bench.tool() != nullptr) {
        bench.tool()->turn(angle);
    } else if (has_selection(bench)) {
        const Vec3 anchor = bench.anchor();
        bench.revise(bench.kin().with_heads(
            [&](Placement& placement) { swing_round(placement, anchor, turn_by_yaw(angle)); }));
        bench.hold_anchor(anchor);
    }
    bench.sound(Cue::tick);
}

void next_gizmo(Workbench& bench) {
    const int modes = bench.lone_shape() != nullptr ? 4 : 3;
    bench.gizmo = static_cast<GizmoMode>((std::to_underlying(bench.gizmo) + 1) % modes);
    bench.sound(Cue::tick);
}

void frame(Workbench& bench) {
    const Bounds all = bench.bounds().empty() ? bounds_of_level(bench) : bench.bounds();
    bench.camera.frame(all.empty() ? Bounds{Vec3(-4, 0, -4), Vec3(4, 0, 4)} : all);
}

void take_in_level(Workbench& bench) {
    Bounds all = bounds_of_level(bench);
    const Vec3 spawn = bench.level().settings.spawn.position;
    bench.camera = OrbitCamera::for_building();
    // The middle of something vast may well be bare, where the spawn point is not.
    if (!all.empty() && glm::length(all.size()) > widest_overview) {
        all = {spawn - Vec3(20, 0, 20), spawn + Vec3(20, 2, 20)};
    }
    if (!all.empty()) {
        bench.camera.take_in(all);
    }
}

void group(Workbench& bench) {
    if (!has_selection(bench)) {
        return;
    }
    bench.stop_trying();
    const Kin kin = bench.kin();
    const ThingId id = bench.world().things().next_id();
    Placement parent{.block = std::string(marker_id),
                     .parent = bench.level().things.at(kin.heads().front()).parent};
    parent.move_to(bench.bounds().bottom_centre(), 0);
    command::Revise revise = kin.with_heads([id](Placement& head) { head.parent = id; });
    revise.things.set(id, std::move(parent));
    if (bench.revise(std::move(revise))) {
        bench.selection.set({id});
        bench.sound(Cue::pop);
    }
}

void set_parent(Workbench& bench, ThingId parent) {
    const Kin kin = bench.kin();
    if (std::ranges::contains(kin.members(), parent)) {
        return bench.refuse("A thing can't go inside itself.");
    }
    bench.revise(kin.with_heads([parent](Placement& head) { head.parent = parent; }));
}

void flip(Workbench& bench, ThingId id, bool Placement::* flag) {
    const bool wanted = !(bench.level().things.at(id).*flag);
    command::Revise revise = Kin(bench.world(), {&id, 1}).with_heads([](Placement&) {});
    for (auto& [member, placement] : revise.things) {
        (*placement).*flag = wanted;
    }
    bench.revise(std::move(revise));
}

void flip_breakable(Workbench& bench) {
    if (has_selection(bench)) {
        const bool wanted = !bench.level().things.at(bench.selection.leader()).breakable;
        bench.change_selected([&](Placement& placement) {
            const Block* block = bench.world().blocks().find(placement.block, placement.asset);
            const Breakable usual =
                block != nullptr ? block->breaks.value_or(Breakable{}) : Breakable{};
            placement.breakable =
                wanted ? std::optional(placement.breakable.value_or(usual)) : std::nullopt;
        });
        bench.say(wanted ? "Marked as breakable." : "No longer breakable.");
    }
}

void flip_pin(Workbench& bench, const std::string& asset) {
    bench.change_settings([&](Settings& settings) {
        const bool pins = std::erase(settings.pinned, asset) == 0;
        if (pins) {
            settings.pinned.push_back(asset);
        }
        bench.say(pins ? "It has a picture in Play now." : "Its picture has left Play.");
    });
    bench.packs.shelf().want(asset);
}

void topple(Workbench& bench) {
    if (bench.is_trying() && bench.world().creatures().count_down() > 0) {
        return bench.try_out(command::GetUp{});
    }
    bool anyone = false;
    for (const ThingId id : bench.selection.ids()) {
        if (block_of(bench.world(), bench.level().things.at(id)).is_creature()) {
            bench.try_out(command::Topple{id});
            anyone = true;
        }
    }
    if (!anyone) {
        bench.refuse("Select a person to knock over.");
    }
}

void throw_ball(Workbench& bench, const Aim& aim) {
    const Camera& camera = aim.camera;
    const Ray ray =
        aim.in_world ? aim.ray() : Ray{camera.eye, glm::normalize(camera.target - camera.eye)};
    // From near enough that it hardly drops on the way.
    const std::optional<Pick> hit = pick(bench.world(), ray);
    const float start = hit ? std::max(glm::distance(hit->point, ray.origin) - 5, 1.0f) : 1;
    bench.try_out(command::Throw{ray.at(start), ray.direction * ball_speed + y_axis});
}

} // namespace romp::build
