// The systems with no scripts between them, so that a test can act as a script would.
#pragma once

#include "game/playground.hpp"

namespace romp::test {

inline Blocks workshop_blocks() {
    using enum BodyTraits::Motion;
    Blocks blocks;
    const Blocks built_in = built_in_blocks();
    for (const char* id : {"person", "crate", "ball"}) {
        blocks.add(*built_in.find(id));
    }
    const Solid tyre{Solid::Kind::cylinder,
                     {{0, 0.3f, 0}, turn_about(z_axis, pi / 2)},
                     {0.3f, 0.08f, 0.3f},
                     0.03f};
    blocks.add({.id = "tyre", .shape = {tyre}, .body = {.mass = 4, .friction = 1}});
    blocks.add({.id = "gate",
                .shape = {Solid::box({0.8f, 1, 0}, {0.8f, 1, 0.05f})},
                .body = {.motion = fixed}});
    blocks.add({.id = "slope",
                .shape = {Solid::hull(
                    {{-1, 0, 2}, {1, 0, 2}, {-1, 0, -2}, {1, 0, -2}, {-1, 1, -2}, {1, 1, -2}})},
                .body = {.motion = fixed, .friction = 0.8f}});
    blocks.add({.id = "star",
                .shape = {Solid::sphere({0, 0.5f, 0}, 0.5f)},
                .body = {.motion = fixed},
                .trigger = true});
    blocks.add({.id = "wand", .kind = Block::Kind::tool});
    return blocks;
}

struct Workshop {
    Blocks blocks = workshop_blocks();
    Systems world;
    std::vector<Event> events;

    explicit Workshop(Level level = {}, int threads = 1) : world(blocks, {.threads = threads}) {
        world.editor.open(std::move(level));
    }

    std::vector<System*> in_tick_order() const {
        const auto systems = std::views::transform(&Systems::Named::system);
        std::vector<System*> all(std::from_range, world.before_scripts | systems);
        all.append_range(world.after_scripts | systems);
        return all;
    }
    void tick(const std::vector<Command>& commands = {}) {
        for (const Command& command : commands) {
            world.obey(command);
        }
        for (System* system : in_tick_order()) {
            system->tick();
        }
        world.journal.end_tick();
        events.append_range(world.journal.events());
    }
    void wait(float seconds) {
        for (long left = std::lround(seconds * ticks_per_second); left > 0; --left) {
            tick();
        }
    }

    Bytes snapshot() const {
        SnapshotWriter out;
        out.write(world.journal);
        for (const System* system : in_tick_order()) {
            system->save(out);
        }
        return std::move(out).bytes();
    }
    void restore(const Bytes& snapshot) {
        SnapshotReader in(snapshot);
        in.read(world.journal);
        for (System* system : in_tick_order()) {
            system->load(in);
        }
    }

    ThingId place(const std::string& block, Vec3 position) {
        return world.editor.place({.block = block, .position = position});
    }
    /// Grabs it by its middle, carries it until the pointer is on `point`, and sets it down.
    void carry(ThingId id, Vec3 point) {
        tick({command::Grab{id, middle(id), Playground::toward(middle(id))},
              command::Carry{Playground::toward(point)}});
        wait(1.2f);
        tick({command::SetDown{}});
        wait(1);
    }

    const Level& level() const { return world.editor.level(); }
    Pose pose(ThingId id) const { return world.pose(id).value(); }
    Vec3 position(ThingId id) const { return pose(id).position; }
    Vec3 middle(ThingId id) const { return world.bounds(id).centre(); }
    Creature::State state(ThingId id) const { return world.creatures.find(id)->state(); }
    float gap(JointId id) const {
        const auto [first, second] = world.joints.ends_of(world.joints.all().at(id));
        return glm::distance(first, second);
    }
    std::vector<Event> events_of(Event::Kind kind) const {
        std::vector<Event> some = events;
        std::erase_if(some, [kind](const Event& event) { return event.kind != kind; });
        return some;
    }
};

} // namespace romp::test
