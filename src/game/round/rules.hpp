// The round: whether it is won or lost, the lives, the checkpoint and the clock, and which level
// is wanted next.
#pragma once

#include "game/editor.hpp"
#include "game/round/theatre.hpp"

namespace romp {

struct Round {
    enum class Phase : std::uint8_t { free, playing, won, lost };
    static constexpr std::array<std::string_view, 4> phase_names{"free", "playing", "won", "lost"};

    /// It outlasts the round.
    command::Introduce game;
    bool on = false;
    Phase phase = Phase::free;
    RoundStyle style = RoundStyle::walk;
    Carried opening;
    Tick began = 0;
    std::optional<Tick> ended;
    std::string last_words;
    std::optional<int> lives;
    int most_lives = 0;
    std::optional<Spawn> checkpoint;
    /// Ticks on the clock, which stands still during a cutscene and once the round is over.
    Tick played = 0;
    std::optional<Tick> left;
    Table<PlayerId, Tick> back_at;
    bool shows_hud = true;
    bool shows_ending = true;
    bool must_restart = false;
    std::optional<SceneWish> wish;

    void fields(this auto& self, auto&& field) {
        field("game", self.game);
        field("on", self.on);
        field("phase", self.phase);
        field("style", self.style);
        field("opening", self.opening);
        field("began", self.began);
        field("ended", self.ended);
        field("last_words", self.last_words);
        field("lives", self.lives);
        field("most_lives", self.most_lives);
        field("checkpoint", self.checkpoint);
        field("played", self.played);
        field("left", self.left);
        field("back_at", self.back_at);
        field("shows_hud", self.shows_hud);
        field("shows_ending", self.shows_ending);
        field("must_restart", self.must_restart);
        field("wish", self.wish);
    }
};

class Rules final : public SystemWith<Round> {
public:
    static constexpr int most_lives = 99;

    Rules(const Editor& editor, Players& players, Theatre& theatre, Journal& journal)
        : editor_(editor), players_(players), theatre_(theatre), journal_(journal) {}

    const Round& now() const { return state_; }
    bool is_on() const { return state_.on; }
    Round::Phase phase() const { return state_.phase; }
    bool is_over() const { return state_.ended.has_value(); }
    /// Whether this is the first tick of a round.
    bool has_just_begun() const { return state_.on && state_.began == journal_.now(); }
    const std::optional<SceneWish>& wish() const { return state_.wish; }
    /// Null after the last, and for a level on its own.
    const std::string* next_level() const;
    /// What plays this level again, with the score that it began with and fresh lives.
    command::BeginRound again() const;

    void introduce(const command::Introduce& game) { state_.game = game; }
    /// Call once the world has started afresh.
    void begin(const command::BeginRound& round);
    // These three give false once the round is over.
    bool win(std::string words);
    bool lose(std::string words);
    /// The player comes back at the checkpoint, unless that was the last of the lives, which all
    /// share. Until they have, they can lose no other.
    bool lose_life(const Player& player);
    /// Starts a player walking, if the round is one that is walked.
    void admit(Player& player) const;
    void set_lives(std::optional<int> lives);
    void set_checkpoint(const Spawn& checkpoint);
    void count_down(std::optional<Tick> ticks) { state_.left = ticks; }
    void show(bool hud, bool ending);
    void restart() { state_.must_restart = true; }
    /// False if the game has no such level.
    bool wish_for(SceneWish wish);
    void forget_wish() { state_.wish.reset(); }

    void tick() override;
    void start_afresh() override { state_ = {.game = std::move(state_.game)}; }

private:
    bool end(Round::Phase phase, std::string words);
    void run_clock();
    void sound(std::string_view name) const;
    Spawn start() const { return state_.checkpoint.value_or(editor_.settings().spawn); }

    const Editor& editor_;
    Players& players_;
    Theatre& theatre_;
    Journal& journal_;
};

} // namespace romp
