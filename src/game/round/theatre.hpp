// How a game is staged: a camera that scripts hold, fades, slow motion, music and cutscenes.
#pragma once

#include "game/players/players.hpp"
#include "game/round/buttons.hpp"
#include "game/round/cutscene.hpp"

namespace romp {

/// A change that takes time.
template <class T>
struct Passage {
    T from{};
    T to{};
    Tick began = 0;
    Tick ticks = 0;

    /// Past 1 once it is over.
    double share_at(double tick) const {
        return ticks > 0 ? (tick - static_cast<double>(began)) / static_cast<double>(ticks) : 1;
    }

    void fields(this auto& self, auto&& field) {
        field("from", self.from);
        field("to", self.to);
        field("began", self.began);
        field("ticks", self.ticks);
    }
};

struct Performance {
    Cutscene cutscene;
    Shot start;
    Tick ticks = 0;
    std::size_t next_key = 0;
    /// The prompt that is waiting for its answer, as a place among the keys.
    std::optional<std::size_t> prompt;

    float seconds() const { return seconds_in(ticks); }

    void fields(this auto& self, auto&& field) {
        field("cutscene", self.cutscene);
        field("start", self.start);
        field("ticks", self.ticks);
        field("next_key", self.next_key);
        field("prompt", self.prompt);
    }
};

struct Staging {
    std::optional<Passage<Shot>> move;
    Easing easing = Easing::smooth;
    /// After this tick and the one before, while a script or a cutscene has the camera.
    std::optional<Shot> shot;
    std::optional<Shot> shot_before;
    Passage<float> fade;
    Vec3 fade_colour{};
    float speed = 1;
    std::string music;
    float music_volume = 1;
    Table<std::string, Cutscene> cutscenes;
    std::optional<Performance> performance;

    void fields(this auto& self, auto&& field) {
        field("move", self.move);
        field("easing", self.easing);
        field("shot", self.shot);
        field("shot_before", self.shot_before);
        field("fade", self.fade);
        field("fade_colour", self.fade_colour);
        field("speed", self.speed);
        field("music", self.music);
        field("music_volume", self.music_volume);
        field("cutscenes", self.cutscenes);
        field("performance", self.performance);
    }
};

class Theatre final : public SystemWith<Staging> {
public:
    static constexpr std::size_t most_cutscenes = 64;

    Theatre(const Players& players, const Buttons& buttons, Journal& journal)
        : players_(players), buttons_(buttons), journal_(journal) {}

    const Staging& now() const { return state_; }
    bool is_showing() const { return state_.performance.has_value(); }
    Vec3 eye() const { return present_shot().eye; }
    /// How much of the picture is covered, at any moment between ticks.
    float fade_at(double tick) const;
    /// How fast ticks should come, beside their usual rate.
    float speed() const;

    void move_camera(const Shot& to, Tick ticks, Easing easing);
    void free_camera() { state_.move.reset(); }
    void fade_to(float amount, Tick ticks, Vec3 colour);
    void set_speed(float speed) { state_.speed = speed; }
    void play_music(std::string name, float volume);
    /// False when there is no room.
    bool define(Cutscene cutscene);
    /// False when there is none of that name.
    bool play(const std::string& name);
    /// The events that it has yet to reach all happen now, and its prompts are missed.
    bool skip();

    void tick() override;

private:
    Shot present_shot() const;
    /// Does what is due by then.
    void perform(float seconds);
    void close_prompt(bool in_time);
    void finish();

    const Players& players_;
    const Buttons& buttons_;
    Journal& journal_;
};

} // namespace romp
