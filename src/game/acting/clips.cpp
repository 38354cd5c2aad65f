#include "game/acting/clips.hpp"

#include "assets/rigs/fitted_rig.hpp"
#include "game/acting/acting.hpp"

namespace romp {
namespace {

constexpr std::size_t most_fading_at_once = 4;

bool is_same_loop(const Playback& first, const Playback& second) {
    return first.loops && second.loops && first.clip == second.clip &&
           first.lender_asset == second.lender_asset;
}

} // namespace

bool Clips::can_borrow(ThingId id, const Block& lender) const {
    const Creature* creature = creatures_.find(id);
    return creature != nullptr && lender.fitted &&
           lender.fitted->anatomy->upright == creature->rig->upright &&
           lender.fitted->anatomy->all(Anatomy::Role::foot).size() == creature->rig->legs.size();
}

bool Clips::play(ThingId id, Playback playback) {
    if (const Creature* creature = creatures_.find(id);
        creature != nullptr && creature->ragdoll && !playback.clip.empty()) {
        return false;
    }
    playback.speed = std::clamp(playback.speed, 0.0f, top_speed);
    playback.fade_seconds = std::clamp(playback.fade_seconds, 0.0f, longest_fade_seconds);
    fade_to(id, std::move(playback));
    return true;
}

void Clips::fade_to(ThingId id, Playback playback) {
    std::vector<Playback> clips = things_.at(id).look.clips;
    if (playback.clip.empty() && (clips.empty() || clips.back().clip.empty())) {
        return;
    }
    if (!clips.empty() && is_same_loop(clips.back(), playback)) {
        // It goes on from where it has got to, and so does its fade.
        Playback& playing = clips.back();
        const double elapsed = clock_at(journal_.now()) - clock_at(playing.began);
        playing.start += static_cast<float>((playing.speed - playback.speed) * elapsed);
        playing.speed = playback.speed;
    } else {
        playback.began = journal_.now();
        clips.push_back(std::move(playback));
    }
    if (clips.size() > most_fading_at_once) {
        clips.erase(clips.begin());
        clips.front().fade_seconds = 0;
    }
    actor(id);
    things_.set_clips(id, std::move(clips));
}

bool Clips::mark(ThingId id, ClipsState::Mark mark) {
    std::vector<ClipsState::Mark>& marks = actor(id).marks;
    std::erase_if(marks, [&](const ClipsState::Mark& each) {
        return each.clip == mark.clip && each.name == mark.name;
    });
    if (marks.size() == most_marks) {
        return false;
    }
    mark.seconds = std::max(mark.seconds, 0.0f);
    marks.insert(std::ranges::upper_bound(marks, mark.seconds, {}, &ClipsState::Mark::seconds),
                 mark);
    return true;
}

ClipsState::Actor& Clips::actor(ThingId id) {
    ClipsState::Actor* known = state_.actors.find(id);
    return known != nullptr ? *known : state_.actors.set(id, {});
}

// A prop plays the clip that it was placed with by itself, in Build too.
void Clips::review(ThingId id) {
    const Thing& thing = things_.at(id);
    const ClipsState::Actor* known = state_.actors.find(id);
    const std::string& clip = thing.origin.surface.clip;
    if (thing.block->is_creature() && !things_.is_frozen() &&
        clip != (known != nullptr ? known->placed_with : "")) {
        actor(id).placed_with = clip;
        const bool is_new = thing.born == journal_.now();
        fade_to(id, {.clip = clip, .fade_seconds = is_new ? 0 : usual_fade_seconds});
    }
}

void Clips::tick() {
    for (const auto& [id, actor] : state_.actors) {
        const std::vector<Playback>& clips = things_.at(id).look.clips;
        if (clips.empty()) {
            continue;
        }
        if (const Creature* creature = creatures_.find(id);
            creature != nullptr && creature->ragdoll) {
            fade_to(id, {.fade_seconds = usual_fade_seconds});
        }
        raise_marks(id, actor, clips.back());
        drop_what_is_covered(id);
    }
}

void Clips::raise_marks(ThingId id, const ClipsState::Actor& actor, const Playback& playback) {
    const Clip* clip = clip_of(things_, things_.at(id), playback);
    if (clip == nullptr) {
        return;
    }
    const double from = playback.played(clock_at(journal_.now()));
    const double to = playback.played(clock_at(journal_.now() + 1));
    const double length = clip->seconds;
    const auto raise_if_passed = [&](double seconds, const std::string& name) {
        if (playback.loops && length > 0) {
            seconds += length * std::max(std::ceil((from - seconds) / length), 0.0);
        }
        if (from <= seconds && seconds < to) {
            journal_.raise(
                {.kind = Event::Kind::clip_marked, .thing = id, .text = name, .clip = clip->name});
        }
    };
    for (const ClipsState::Mark& mark : actor.marks) {
        if (mark.clip == clip->name) {
            raise_if_passed(std::min<double>(mark.seconds, length), mark.name);
        }
    }
    if (!playback.loops) {
        raise_if_passed(length, "end");
    }
}

void Clips::drop_what_is_covered(ThingId id) {
    const std::vector<Playback>& clips = things_.at(id).look.clips;
    const auto covering = std::ranges::find_last_if(
        clips, [&](const Playback& each) { return each.amount(clock_at(journal_.now())) >= 1; });
    if (covering.empty()) {
        return;
    }
    const auto kept = covering | std::views::drop(covering.front().clip.empty() ? 1 : 0);
    if (kept.size() < clips.size()) {
        things_.set_clips(id, {kept.begin(), kept.end()});
    }
}

} // namespace romp
