#include "game/round/theatre.hpp"

namespace romp {

float Theatre::fade_at(double tick) const {
    const auto share = static_cast<float>(ease(Easing::smooth, state_.fade.share_at(tick)));
    return glm::mix(state_.fade.from, state_.fade.to, share);
}

float Theatre::speed() const {
    const std::optional<Performance>& show = state_.performance;
    const CutsceneKey* slow =
        show ? show->cutscene.key_at(CutsceneKey::Kind::slow, show->seconds()) : nullptr;
    return slow != nullptr ? slow->speed : state_.speed;
}

Shot Theatre::present_shot() const {
    const Viewpoint& viewpoint = players_.acting().viewpoint;
    return state_.shot.value_or(Shot{viewpoint.eye(), viewpoint.target()});
}

void Theatre::move_camera(const Shot& to, Tick ticks, Easing easing) {
    // A cut and then a move, in one tick, start from the cut.
    const bool has_just_cut =
        state_.move && state_.move->began == journal_.now() && state_.move->ticks == 0;
    state_.move = {has_just_cut ? state_.move->to : present_shot(), to, journal_.now(), ticks};
    state_.easing = easing;
}

void Theatre::fade_to(float amount, Tick ticks, Vec3 colour) {
    state_.fade = {fade_at(static_cast<double>(journal_.now())), amount, journal_.now(), ticks};
    state_.fade_colour = amount > 0 ? colour : state_.fade_colour;
}

void Theatre::play_music(std::string name, float volume) {
    state_.music = std::move(name);
    state_.music_volume = volume;
}

bool Theatre::define(Cutscene cutscene) {
    if (!state_.cutscenes.contains(cutscene.name) && state_.cutscenes.size() == most_cutscenes) {
        return false;
    }
    const std::string name = cutscene.name;
    state_.cutscenes.set(name, std::move(cutscene));
    return true;
}

bool Theatre::play(const std::string& name) {
    const Cutscene* cutscene = state_.cutscenes.find(name);
    if (cutscene != nullptr) {
        skip();
        state_.performance = {*cutscene, present_shot()};
    }
    return cutscene != nullptr;
}

bool Theatre::skip() {
    if (!is_showing()) {
        return false;
    }
    finish();
    return true;
}

void Theatre::tick() {
    state_.shot_before = std::exchange(state_.shot, std::nullopt);
    if (const std::optional<Passage<Shot>>& move = state_.move) {
        const double share = ease(state_.easing, move->share_at(double(journal_.now() + 1)));
        state_.shot = blend(move->from, move->to, static_cast<float>(share));
    }
    if (!state_.performance) {
        return;
    }
    Performance& show = *state_.performance;
    if (show.prompt) {
        const std::string& action = show.cutscene.keys[*show.prompt].action;
        const auto is_pressed = [this](std::string_view name) {
            return buttons_.was_pressed(name);
        };
        if (action.empty() ? std::ranges::any_of(ButtonsState::built_in, is_pressed)
                           : is_pressed(action)) {
            close_prompt(true);
        }
    }
    if (show.seconds() >= show.cutscene.seconds) {
        return finish();
    }
    perform(show.seconds());
    state_.shot = show.cutscene.shot_at(show.seconds(), show.start);
    ++show.ticks;
}

void Theatre::perform(float seconds) {
    Performance& show = state_.performance.value();
    const std::vector<CutsceneKey>& keys = show.cutscene.keys;
    for (; show.next_key < keys.size() && keys[show.next_key].at <= seconds; ++show.next_key) {
        if (const CutsceneKey& key = keys[show.next_key]; key.kind == CutsceneKey::Kind::event) {
            journal_.raise(
                {.kind = Event::Kind::cued, .text = key.text, .clip = show.cutscene.name});
        } else if (key.kind == CutsceneKey::Kind::prompt) {
            close_prompt(false);
            show.prompt = show.next_key;
        }
    }
    if (show.prompt && !keys[*show.prompt].covers(seconds)) {
        close_prompt(false);
    }
}

void Theatre::close_prompt(bool in_time) {
    Performance& show = state_.performance.value();
    if (const std::optional<std::size_t> prompt = std::exchange(show.prompt, std::nullopt)) {
        journal_.raise({.kind = Event::Kind::answered,
                        .text = show.cutscene.keys[*prompt].text,
                        .clip = show.cutscene.name,
                        .amount = in_time ? 1.0 : 0.0});
    }
}

void Theatre::finish() {
    const Performance& show = state_.performance.value();
    perform(show.cutscene.seconds);
    close_prompt(false);
    journal_.raise({.kind = Event::Kind::cutscene_ended, .clip = show.cutscene.name});
    state_.performance.reset();
}

} // namespace romp
