// Winning, losing, lives, checkpoints and the clock.
#include "base/text.hpp"
#include "game/api/topics.hpp"

namespace romp {
namespace {

constexpr std::size_t longest_verdict = 120;

std::string verdict(std::optional<Words> words) {
    return words ? cut_text(words->text, longest_verdict) : "";
}

bool win(Runtime& game, std::optional<Words> words) {
    return game.systems.rules.win(verdict(words));
}

bool lose(Runtime& game, std::optional<Words> words) {
    return game.systems.rules.lose(verdict(words));
}

std::string_view round_state(Runtime& game) {
    return Round::phase_names.at(std::to_underlying(game.systems.rules.phase()));
}

void restart(Runtime& game) {
    game.systems.rules.restart();
}

void set_lives(Runtime& game, std::optional<int> lives) {
    game.systems.rules.set_lives(lives);
}

std::optional<int> lives_left(Runtime& game) {
    return game.systems.rules.now().lives;
}

bool lose_life(Runtime& game, Whom whom) {
    const Player* player = player_of(game, whom);
    return player != nullptr && game.systems.rules.lose_life(*player);
}

void set_checkpoint(Runtime& game, Vec3 pos, std::optional<float> yaw) {
    const float looking = to_degrees(game.systems.players.acting().avatar.now().stroll.yaw);
    game.systems.rules.set_checkpoint(
        {checked_point(pos, "pos"), std::remainder(yaw.value_or(looking), 360.0f)});
}

void count_down(Runtime& game, std::optional<double> seconds) {
    game.systems.rules.count_down(
        seconds.transform([](double all) { return std::max<Tick>(ticks_in(all), 1); }));
}

std::optional<double> time_left(Runtime& game) {
    return game.systems.rules.now().left.transform(
        [](Tick ticks) { return static_cast<double>(ticks) / ticks_per_second; });
}

double time_played(Runtime& game) {
    return static_cast<double>(game.systems.rules.now().played) / ticks_per_second;
}

void show_own(Runtime& game, bool hud, bool ending) {
    game.systems.rules.show(!hud, !ending);
}

} // namespace

void register_rounds(Registry& api) {
    api.topic("Game");
    api.action<win>("game.win", "win",
                    "Ends the round with a fanfare, and these `words` on its card. False if it is "
                    "over already.",
                    {{"words", R"("You win!")"}}, {"ok"});
    api.action<lose>("game.lose", "lose", "Ends the round the other way.",
                     {{"words", R"("Oh no!")"}}, {"ok"});
    api.action<restart>("game.restart", "start again",
                        "The level starts afresh as a round, on the next tick.");
    api.action<set_lives>("game.setLives", "set lives",
                          "Gives the players from 1 to 99 lives between them. With nil, as at "
                          "first, they never run out.",
                          {{"lives", "3"}});
    api.action<lose_life>("game.loseLife", "lose a life",
                          "The player comes back at the checkpoint a second later, or with no life "
                          "left, loses. False until they are back.",
                          {{"player"}}, {"ok"});
    api.action<set_checkpoint>("game.checkpoint", "set the checkpoint",
                               "Where the player comes back, facing `yaw` or else as they do now. "
                               "As a round begins, it is where they start.",
                               {{"pos", "Vec(0, 0, 0)"}, {.name = "yaw", .step = 15}});
    api.action<count_down>("game.countdown", "count down",
                           "Puts so many `seconds` on the clock, or with nil, takes it away. At 0 "
                           "it raises TimeUp, and the round is lost unless a hook gives more.",
                           {{.name = "seconds", .sample = "60", .step = 5}});
    api.action<show_own>("game.drawOwn", "draw my own",
                         "Says that the game has its own `hud`, in place of the score, hearts and "
                         "clock, or its own `ending`, in place of the card.",
                         {{"hud", "true"}, {"ending", "false"}});
    api.value<round_state>("game.state", "how the round stands",
                           R"("playing", "won" or "lost", or "free" while there is no round.)", {},
                           {"state"});
    api.value<lives_left>("game.lives", "lives left", "Nil if they never run out.", {}, {"lives"});
    api.value<time_left>("game.timeLeft", "time left", "The seconds on the clock, or nil.", {},
                         {"seconds"});
    api.value<time_played>("game.time", "time played",
                           "The seconds that the round has lasted, less its cutscenes.", {},
                           {"seconds"});
}

} // namespace romp
