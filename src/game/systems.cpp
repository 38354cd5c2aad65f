#include "game/systems.hpp"

#include "base/overloaded.hpp"
#include "game/creatures/riders.hpp"
#include "game/goo/goo.hpp"
#include "game/hearing/acoustics.hpp"
#include "game/land/wilderness.hpp"
#include "game/nav/navigation.hpp"
#include "game/sky/sky.hpp"
#include "game/water/waters.hpp"

namespace romp {

Systems::Systems(const Blocks& known, const PhysicsOptions& options)
    : blocks(known), physics(options), land(things, mover, dynamics, physics),
      riders(things, creatures, joints, players, physics, journal), sky(editor, journal),
      acoustics(journal), wilderness(*land, things, mover, joints, players, journal),
      navigation(things, creatures, mover, editor, physics, journal), goo(*this, options.threads),
      waters(*this),
      before_scripts{{"editor", &editor},   {"land", &*land},      {"wilderness", &*wilderness},
                     {"things", &things},   {"thrower", &thrower}, {"panels", &panels},
                     {"players", &players}, {"show", &show},       {"interface", &interface},
                     {"buttons", &buttons}},
      after_scripts{{"theatre", &theatre},
                    {"rules", &rules},
                    {"tweens", &tweens},
                    {"mover", &mover},
                    {"stuffs", &stuffs},
                    {"debris", &debris},
                    {"joints", &joints},
                    {"breeze", &breeze},
                    {"waters", &*waters},
                    {"physics", &dynamics},
                    {"touches", &touches},
                    {"minds", &minds},
                    {"panic", &panic},
                    {"riders", &*riders},
                    {"creatures", &creatures},
                    {"navigation", &*navigation},
                    {"clips", &clips},
                    {"triggers", &triggers},
                    {"rescue", &rescue},
                    {"breaking", &breaking},
                    {"heat", &heat},
                    {"goo", &*goo},
                    {"sky", &*sky},
                    {"acoustics", &*acoustics}} {
    // The hand and the joints let go of a ragdoll before the ragdoll is taken apart.
    for (System* system : std::initializer_list<System*>{
             &editor, &creatures, &clips, &joints, &mover, &triggers, &family, &players, &thrower,
             &minds, &stuffs, &debris, &panic, &heat}) {
        things.tell(*system);
    }
    things.tell(show);
    things.tell(*acoustics);
    things.tell(tweens);
    things.tell(*navigation);
    things.tell(*land);
    things.tell(*wilderness);
    things.tell(*waters);
    things.tell(*riders);
    players.seat(PlayerId::first).hand.heed(*waters, *riders);
}

Systems::~Systems() = default;

void Systems::obey(const Command& command) {
    std::visit(
        Overloaded{
            [this](const command::LookFrom& look) {
                creatures.look_toward(players.acting().id, look.eye);
                players.acting().viewpoint.obey(look);
            },
            [this](const command::Place& place) {
                const Block* block = blocks.find(place.block, place.asset);
                const ThingId mount = block != nullptr && block->kind == Block::Kind::person
                                          ? riders->mount_under(place.position)
                                          : ThingId::none;
                if (const ThingId id = editor.place(place, mount);
                    creatures.find(id) != nullptr && !editor.is_building()) {
                    riders->get_on(id, mount);
                    creatures.wave(id);
                }
            },
            [this](command::Remove remove) { editor.remove(remove.thing); },
            [this](command::Clear) {
                editor.clear();
                show.clear_marks();
                goo->mop_up();
            },
            [this](command::Undo) {
                players.acting().hand.hurry();
                editor.undo();
            },
            [this](command::As as) { journal.act_as(as.player); },
            [this](const command::Join& join) { players.join(join); },
            [this](command::Leave leave) { players.leave(leave.player); },
            [this](const command::Point& point) { players.acting().pointing = point.pointing; },
            [this](const command::Chat& chat) { players.chat(chat); },
            [this](const command::Reserve& reserve) {
                things.reserve(ThingId{std::max(reserve.ids.things.end, 1u) - 1});
                joints.reserve(JointId{std::max(reserve.ids.joints.end, 1u) - 1});
            },
            [this](command::Redo) { editor.redo(); },
            [this](const command::AddMood& mood) { sky->add(mood); },
            [this](const command::Introduce& game) { rules.introduce(game); },
            [this](const command::Revise& revise) { editor.revise(revise); },
            [this](const command::Sculpt& sculpt) { editor.sculpt(sculpt); },
            [this](command::Abandon abandon) { editor.abandon(abandon.gesture); },
            [this](const command::SetScript& set) { editor.set_script(set.key, set.script); },
            [](const auto& /*other*/) {},
        },
        command);
    if (!editor.is_building()) {
        obey_in_play(command);
    }
}

void Systems::obey_in_play(const Command& command) {
    Player& player = players.acting();
    std::visit(Overloaded{
                   [this](const command::Tap& tapped) { tap(tapped); },
                   [&](const command::Grab& grab) { player.hand.grab(grab); },
                   [&](const command::Carry& carry) { player.hand.carry(carry.pointer); },
                   [&](command::SetDown) { player.hand.set_down(); },
                   [&](command::Fling) { player.hand.fling(); },
                   [&](command::PutBack) { player.hand.put_back(); },
                   [&](const command::Swing& swing) { player.bat.swing(swing); },
                   [this](const command::Throw& thrown) { thrower.launch(thrown); },
                   [this](command::Topple topple) { creatures.topple(topple.thing); },
                   [this](command::GetUp) { creatures.everyone_up(); },
                   [&](const command::Walk& walk) { player.avatar.obey(walk); },
                   [&](const command::Stroll& stroll) { player.avatar.obey(stroll); },
                   [&](const command::Deed& deed) { player.avatar.obey(deed); },
                   [this](const command::Press& press) { panels.press(press); },
                   [this](const command::Use& used) { use(used); },
                   [this](const command::Act& act) { buttons.obey(act); },
                   [this](const command::Steer& steer) { buttons.obey(steer); },
                   [this](const command::Interact& done) { interface.obey(done.interaction); },
                   [this](command::Stay) { rules.forget_wish(); },
                   [this](command::Skip) { theatre.skip(); },
                   [](const auto& /*other*/) {},
               },
               command);
}

void Systems::tap(const command::Tap& tap) {
    if (things.find(tap.thing) == nullptr) {
        return;
    }
    journal.raise({.kind = Event::Kind::clicked, .thing = tap.thing, .point = tap.point});
    if (creatures.find(tap.thing) != nullptr) {
        creatures.wave(tap.thing);
    }
}

void Systems::use(const command::Use& use) {
    const auto is_stale = [this](ThingId id) { return id != ThingId::none && !exists(id); };
    if (!is_stale(use.thing) && !is_stale(use.other)) {
        editor.continue_stroke(use.gesture);
        journal.raise({.kind = Event::Kind::used,
                       .thing = use.thing,
                       .point = use.point,
                       .other = use.other,
                       .other_point = use.other_point,
                       .normal = normalized_or(use.normal, y_axis),
                       .text = use.tool});
    }
}

} // namespace romp
