// The clips of imported models, and the bones of creatures.
#include "assets/rigging.hpp"
#include "base/text.hpp"
#include "game/acting/acting.hpp"
#include "game/api/answers.hpp"
#include "game/api/topics.hpp"
#include "motion/posing.hpp"
#include "script/vm/plain_words.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr std::size_t cost_per_listed_name = 20;

std::vector<std::string> clip_names(const Block& block) {
    if (!block.imported || !block.imported->rigging) {
        return {};
    }
    return {std::from_range, block.imported->rigging->clips | std::views::transform(&Clip::name)};
}

Datum as_list(std::span<const std::string> names) {
    charge(cost_per_listed_name * names.size());
    Datum::Entries list;
    for (const std::string& name : names) {
        append(list, Datum{name});
    }
    return {std::move(list)};
}

[[noreturn]] void refuse_name(std::string_view what, std::string_view name,
                              std::span<const std::string> names) {
    refuse(fmt::format("There is no {} called {}. There are: {}.", what, in_quotes(name),
                       listed(std::vector<std::string_view>(names.begin(), names.end()))));
}

bool play_clip(Runtime& game, ThingId thing, std::optional<std::string_view> clip,
               std::optional<bool> loop, std::optional<float> speed, std::optional<float> fade,
               std::optional<ThingId> from) {
    const Things& things = game.systems.things;
    const Thing* player = things.find(thing);
    const Thing* lender = things.find(from.value_or(thing));
    if (player == nullptr || lender == nullptr) {
        return false;
    }
    charge(making_cost / 4);
    Playback playback{.clip = checked_name(clip.value_or(""), "clip"),
                      .speed = speed.value_or(1),
                      .fade_seconds = fade.value_or(Clips::usual_fade_seconds),
                      .loops = loop.value_or(true)};
    if (playback.clip.empty()) {
        return game.systems.clips.play(thing, playback);
    }
    if (lender->block->imported != player->block->imported) {
        if (!game.systems.clips.can_borrow(thing, *lender->block)) {
            return false;
        }
        playback.lender = lender->block->id;
        playback.lender_asset = lender->block->asset;
    }
    // A script goes on working while a pack is missing, but a slip in a name is pointed out.
    const std::vector<std::string> names = clip_names(*lender->block);
    if (!names.empty() && !std::ranges::contains(names, playback.clip)) {
        refuse_name("clip", playback.clip, names);
    }
    return !names.empty() && game.systems.clips.play(thing, playback);
}

bool mark_clip(Runtime& game, ThingId thing, std::string_view clip, float seconds,
               std::string_view name) {
    ClipsState::Mark mark{checked_name(clip, "clip"), checked_name(name, "name"), seconds};
    return game.systems.things.find(thing) != nullptr &&
           game.systems.clips.mark(thing, std::move(mark));
}

Datum clips_of(Runtime& game, ThingId thing) {
    const Thing* found = game.systems.things.find(thing);
    return as_list(found != nullptr ? clip_names(*found->block) : std::vector<std::string>());
}

std::optional<std::string_view> clip_playing(Runtime& game, ThingId thing) {
    const Thing* found = game.systems.things.find(thing);
    if (found == nullptr || found->look.clips.empty() ||
        clip_of(game.systems.things, *found, found->look.clips.back()) == nullptr) {
        return std::nullopt;
    }
    return found->look.clips.back().clip;
}

Datum bones_of(Runtime& game, ThingId thing) {
    const Creature* creature = game.systems.creatures.find(thing);
    return as_list(creature != nullptr ? bone_names(*creature->rig) : std::vector<std::string>());
}

/// Nothing for a thing that isn't a creature.
std::optional<std::size_t> bone_called(Runtime& game, ThingId thing, std::string_view bone) {
    const Creature* creature = game.systems.creatures.find(thing);
    if (creature == nullptr) {
        return std::nullopt;
    }
    charge(making_cost);
    const std::vector<std::string> names = bone_names(*creature->rig);
    const auto found = std::ranges::find(names, bone);
    if (found == names.end()) {
        refuse_name("bone", bone, names);
    }
    return found - names.begin();
}

bool pose_bone(Runtime& game, ThingId thing, std::string_view bone, std::optional<Vec3> degrees) {
    if (!bone_called(game, thing, bone)) {
        return false;
    }
    Placement placement = game.systems.things.at(thing).origin;
    placement.turn_bone(bone, degrees.value_or(Vec3()));
    return game.systems.revise(thing, std::move(placement));
}

std::optional<Vec3> bone_position(Runtime& game, ThingId thing, std::string_view bone) {
    return bone_called(game, thing, bone).transform([&](std::size_t index) {
        return game.systems.creatures.poses(thing)[index].position;
    });
}

} // namespace

void register_models(Registry& api) {
    const Pin clip{"clip", R"("Idle")"};
    const Pin bone{"bone", R"("head")"};
    api.topic("Clips and bones");
    api.action<play_clip>(
        "models.play", "play a clip",
        "Fades to one of a model's clips over `fade` seconds, or with no `clip`, back out of "
        "them. It loops, unless `loop` is false. A creature can borrow the clips of another "
        "thing of its kind, `from`. False if it has no clips, can't borrow those, or is off its "
        "feet.",
        {{"thing"}, clip, {"loop", "true"}, {"speed", "1"}, {"fade", "0.2"}, {"from"}}, {"ok"});
    api.action<mark_clip>("models.event", "mark a clip",
                          "Raises AnimEvent with this `name` whenever the thing gets so many "
                          "`seconds` into that clip. A thing has up to 64 marks.",
                          {{"thing"}, clip, {"seconds", "0.5"}, {"name", R"("step")"}}, {"ok"});
    api.action<pose_bone>("models.pose", "pose a bone",
                          "Turns a creature's bone by so many `degrees` about X, Y and Z whenever "
                          "it stands still. With none, the bone is free again.",
                          {{"thing"}, bone, {"degrees", "Vec(0, 45, 0)"}}, {"ok"});
    api.value<clips_of>("models.clips", "clips of", "A list of the names of a model's clips.",
                        {{"thing"}}, {"names"});
    api.value<clip_playing>("models.playing", "clip playing on",
                            "The clip that `models.play` has a thing in, or nil.", {{"thing"}},
                            {"clip"});
    api.value<bones_of>("models.bones", "bones of", "A list of the names of a creature's bones.",
                        {{"thing"}}, {"names"});
    api.value<bone_position>("models.bonePosition", "place of a bone",
                             "Where the joint at the root of a creature's bone is now.",
                             {{"thing"}, bone}, {"pos"});
}

} // namespace romp
