// Who is playing, and messages between them and the scripts.
#include "game/api/answers.hpp"
#include "game/api/topics.hpp"
#include "game/players/message.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr std::size_t biggest_message = 4096;

Datum all_players(Runtime& game) {
    Datum::Entries numbers;
    for (const Player* player : game.systems.players.all()) {
        append(numbers, {std::int64_t{player->number()}});
    }
    return {std::move(numbers)};
}

int player_count(Runtime& game) {
    return static_cast<int>(game.systems.players.all().size());
}

std::optional<int> player_walking_as(Runtime& game, ThingId thing) {
    const PlayerId player = game.systems.players.walking_as(thing);
    return player != PlayerId::none ? std::optional<int>(std::to_underlying(player)) : std::nullopt;
}

std::optional<std::string> player_name(Runtime& game, Whom whom) {
    const Player* player = player_of(game, whom);
    return player != nullptr ? std::optional(player->name()) : std::nullopt;
}

std::optional<Colour> player_colour(Runtime& game, Whom whom) {
    const Player* player = player_of(game, whom);
    return player != nullptr ? std::optional(Colour{player->colour()}) : std::nullopt;
}

bool player_is_away(Runtime& game, Whom whom) {
    const Player* player = player_of(game, whom);
    return player == nullptr || player->badge.away;
}

void send_message(Runtime& game, std::string_view name, std::optional<LuaValue> value, Whom whom) {
    const Datum datum = value ? Datum::of(*value) : Datum{};
    if (datum.size() > biggest_message) {
        refuse(fmt::format("A message can hold only {} bytes.", biggest_message));
    }
    const Player* player = is_given(whom) ? player_of(game, whom) : nullptr;
    const OnBehalf theirs(game.systems.journal,
                          player != nullptr ? player->id : game.systems.journal.actor());
    game.raise(message_event(checked_name(name, "name"), datum));
}

void say_in_chat(Runtime& game, Words words) {
    const OnBehalf nobodys(game.systems.journal, PlayerId::none);
    game.raise(
        {.kind = Event::Kind::chatted, .text = plain_line(words.text, command::Chat::longest)});
}

} // namespace

PlayerNumber Marshal<PlayerNumber>::read(lua_State* lua, int index) {
    int is_whole = 0;
    const lua_Integer number = lua_tointegerx(lua, index, &is_whole);
    return {is_whole != 0 ? std::optional(number) : std::nullopt};
}

Player* player_of(Runtime& game, Whom whom) {
    Players& players = game.systems.players;
    const std::optional<lua_Integer> number = whom.value_or(PlayerNumber{}).value;
    if (number && (*number < 1 || *number > most_players)) {
        refuse(fmt::format("`player` is a number from 1 to {}.", most_players));
    }
    const PlayerId id = number ? static_cast<PlayerId>(*number) : game.systems.journal.actor();
    if (id == PlayerId::none) {
        return &players.acting();
    }
    return std::ranges::contains(players.in_play(), id, &Player::id) ? &players.seat(id) : nullptr;
}

std::vector<Player*> players_of(Runtime& game, Whom whom) {
    if (!is_given(whom) && game.systems.journal.actor() == PlayerId::none) {
        return {std::from_range, game.systems.players.in_play()};
    }
    Player* player = player_of(game, whom);
    return player != nullptr ? std::vector{player} : std::vector<Player*>();
}

void register_together(Registry& api) {
    api.topic("Together");
    api.action<send_message>(
        "net.send", "send a message",
        "Raises Message in every script on the next tick, and on every guest's machine. The "
        "`value` is anything that `store` could keep, of up to 4 KB, and the `player` is whom it "
        "is about.",
        {{"name", R"("ready")"}, {"value", "1"}, {"player"}});
    api.action<say_in_chat>("net.say", "say in the chat", "Adds a line to everyone's chat.",
                            {{"words", R"("Hello!")"}});
    api.value<all_players>("player.all", "all players",
                           "A list of the numbers of those who are here, lowest first.", {},
                           {"players"});
    api.value<player_count>("player.count", "how many players", "How many are here.", {},
                            {"count"});
    api.value<player_walking_as>("player.of", "whose walker",
                                 "The number of the player who is this person, or nil.",
                                 {{"thing"}}, {"player"});
    api.value<player_name>("player.name", "player's name", "Nil if they aren't here.", {{"player"}},
                           {"name"});
    api.value<player_colour>("player.color", "player's colour", "Nil if they aren't here.",
                             {{"player"}}, {"color"});
    api.value<player_is_away>("player.away", "player is away",
                              "Whether their pad is unplugged, their line is down or they have "
                              "gone.",
                              {{"player"}}, {"yes"});
}

} // namespace romp
