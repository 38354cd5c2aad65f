#include "game/building_site.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

/// Undo as plain as can be: a copy of the whole level for each step.
struct PlainEditor {
    struct Step {
        Level level;
        std::uint32_t gesture = 0;
    };

    std::vector<Step> steps{{}};
    std::vector<Step> before_gesture;
    std::size_t at = 0;

    const Level& level() const { return steps[at].level; }
    bool is_in(std::uint32_t gesture) const {
        return gesture != 0 && at + 1 == steps.size() && steps[at].gesture == gesture;
    }
    void abandon(std::uint32_t gesture) {
        if (is_in(gesture)) {
            steps = before_gesture;
            --at;
        }
    }
    void revise(const command::Revise& revise) {
        const std::optional<Level> next = revised(revise);
        if (!next || *next == level()) {
            return;
        }
        const bool goes_on = is_in(revise.gesture);
        abandon(revise.gesture);
        if (!goes_on || *next != level()) {
            before_gesture = steps;
            steps.resize(++at);
            steps.push_back({*next, revise.gesture});
        }
    }

    std::optional<Level> revised(const command::Revise& revise) const {
        Level next = level();
        for (const auto& [id, thing] : revise.things) {
            if (thing) {
                next.things.set(id, *thing);
                continue;
            }
            for (auto& [child, placement] : next.things) {
                placement.parent =
                    placement.parent == id ? next.things.at(id).parent : placement.parent;
            }
            for (const JointId joint : next.joints.ids()) {
                if (next.joints.at(joint).holds(id)) {
                    next.joints.erase(joint);
                }
            }
            next.things.erase(id);
            next.scripts.erase(ScriptKey::of_thing(id));
        }
        for (const auto& [id, joint] : revise.joints) {
            if (joint->ends[0].thing == joint->ends[1].thing) {
                return std::nullopt;
            }
            next.joints.set(id, *joint);
        }
        for (const auto& [key, script] : revise.scripts) {
            script ? void(next.scripts.set(key, *script)) : next.scripts.erase(key);
        }
        next.settings = revise.settings.value_or(next.settings);
        for (const ThingId id : next.things.ids()) {
            std::size_t climbed = 0;
            for (ThingId up = id; up != ThingId::none; up = next.things.at(up).parent) {
                if (!next.things.contains(up) || ++climbed > next.things.size()) {
                    return std::nullopt;
                }
            }
        }
        return next;
    }
};

/// A rope's length follows its things, which building_test.cpp checks.
Level with_lengths_of(const Level& real, Level plain) {
    for (auto& [id, joint] : plain.joints) {
        joint.length = real.joints.contains(id) ? real.joints.at(id).length : 0;
    }
    return plain;
}

void expect_world_shows_level(const World& world) {
    const Level& level = world.level();
    ASSERT_EQ(world.things().all().ids(), level.things.ids());
    ASSERT_TRUE(world.systems().joints.all() == level.joints);
    ASSERT_TRUE(world.settings() == level.settings);
    ASSERT_EQ(world.physics().body_count(), level.things.size() + 1);
    std::size_t children = world.editor().children_of(ThingId::none).size();
    for (const auto& [id, placement] : level.things) {
        const Thing& thing = world.things().at(id);
        ASSERT_TRUE(thing.origin == placement && thing.look.surface == placement.surface);
        ASSERT_TRUE(is_near(world.physics().pose(thing.body).position,
                            pose_of(placement, *thing.block).position, 1e-3f));
        ASSERT_TRUE(world.editor().children_of(placement.parent).contains(id));
        children += world.editor().children_of(id).size();
    }
    ASSERT_EQ(children, level.things.size());
}

} // namespace

TEST(RandomEdits, ThousandsOfEditsUndosAndRedosAlwaysMatchAPlainModel) {
    Playground play;
    supply_assets(play.world);
    play.tick({command::Build{}});
    PlainEditor plain;
    Random random(5);
    std::uint32_t gesture = 1;
    std::size_t deepest = 0;
    for (int round = 0; round < 6000; ++round) {
        const Level before = play.world.level();
        gesture += random.chance(0.3f) ? 1 : 0;
        const int choice = random.below(100);
        if (choice < 70) {
            command::Revise revise = random_revision(play.world, random);
            revise.gesture = random.chance(0.5f) ? gesture : 0;
            plain.revise(revise);
            play.tick({revise});
        } else if (choice < 83) {
            plain.at -= plain.at > 0 ? 1 : 0;
            play.tick({command::Undo{}});
        } else if (choice < 94) {
            plain.at += plain.at + 1 < plain.steps.size() ? 1 : 0;
            play.tick({command::Redo{}});
        } else if (choice < 99) {
            plain.abandon(gesture);
            play.tick({command::Abandon{gesture}});
        } else {
            play.tick({command::Build{false}});
            play.wait(0.1f);
            play.tick({command::Build{}});
        }
        const Level& level = play.world.level();
        ASSERT_TRUE(level == with_lengths_of(level, plain.level())) << round;
        ASSERT_NO_FATAL_FAILURE(expect_world_shows_level(play.world)) << round;
        for (const Level* side : {&before, &level}) {
            for (const auto& [id, thing] : side->things) {
                const bool is_same = before.things.contains(id) && level.things.contains(id) &&
                                     before.things.at(id) == level.things.at(id);
                ASSERT_TRUE(is_same || std::ranges::contains(play.world.editor().touched(), id))
                    << round;
            }
        }
        if (round % 100 == 0) {
            ASSERT_TRUE(level_from_text(level_to_text(level), "", play.blocks) == level) << round;
        }
        deepest = std::max(deepest, plain.at);
    }
    EXPECT_GT(deepest, 1000);
    for (; plain.at > 0; --plain.at) {
        play.world.obey(command::Undo{});
    }
    EXPECT_TRUE(play.world.level() == Level{});
}

} // namespace romp::test
