#include "game/players/players.hpp"

#include "game/players/message.hpp"
#include "game/systems.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

void save_seat(SnapshotWriter& out, Player& player) {
    out.write(player.badge);
    out.write(player.pointing);
    out.write(player.claim);
    for (const System* system : player.systems()) {
        system->save(out);
    }
}

void load_seat(SnapshotReader& in, Player& player) {
    in.read(player.badge);
    in.read(player.pointing);
    in.read(player.claim);
    for (System* system : player.systems()) {
        system->load(in);
    }
}

} // namespace

Player::Player(PlayerId number, Systems& world)
    : id(number),
      hand(world.things, world.creatures, world.joints, world.editor, world.physics, world.journal),
      bat(world.things, world.creatures, world.physics, world.journal),
      avatar(number, world.blocks, world.things, world.creatures, bat, world.physics,
             world.journal) {}

std::string Player::name() const {
    return badge.name.empty() ? fmt::format("Player {}", number()) : badge.name;
}

Players::Players(Systems& world) : world_(world) {
    seats_.front() = std::make_unique<Player>(PlayerId::none, world);
    seats_.front()->badge.right = Right::watch;
    seats_.at(1) = std::make_unique<Player>(PlayerId::first, world);
    here_ = in_play_ = {seats_.at(1).get()};
}

bool Players::is_here(PlayerId id) const {
    return std::ranges::contains(here_, id, &Player::id);
}

PlayerId Players::free_id() const {
    std::uint8_t number = 1;
    while (is_here(PlayerId{number})) {
        ++number;
    }
    return number <= most_players ? PlayerId{number} : PlayerId::none;
}

const Player& Players::at(PlayerId id) const {
    const bool has_seat = is_a_player(id) && seats_.at(std::to_underlying(id)) != nullptr;
    return *seats_.at(has_seat ? std::to_underlying(id) : 0);
}

Player& Players::seat(PlayerId id) {
    std::unique_ptr<Player>& player = seats_.at(std::to_underlying(id));
    if (!player) {
        player = std::make_unique<Player>(id, world_);
        player->hand.heed(*world_.waters, *world_.riders);
    }
    return *player;
}

PlayerId Players::acting_id() const {
    const PlayerId actor = world_.journal.actor();
    if (actor != PlayerId::none && (actor == PlayerId::first || is_here(actor))) {
        return actor;
    }
    return here_.empty() ? PlayerId::first : here_.front()->id;
}

PlayerId Players::walking_as(ThingId thing) const {
    for (const Player* player : in_play_) {
        if (player->avatar.thing() == thing && thing != ThingId::none) {
            return player->id;
        }
    }
    return PlayerId::none;
}

void Players::set_here(PlayerId id, bool is_here) {
    std::erase(here_, &seat(id));
    if (is_here) {
        here_.insert(std::ranges::lower_bound(here_, id, {}, &Player::id), &seat(id));
    }
    in_play_ = here_;
    if (here_.empty() || here_.front()->id != PlayerId::first) {
        in_play_.insert(in_play_.begin(), &seat(PlayerId::first));
    }
}

void Players::join(const command::Join& join) {
    const AvatarState others = acting().avatar.now();
    const OnBehalf theirs(world_.journal, join.player);
    Player& player = seat(join.player);
    const bool is_new = !is_here(join.player);
    if (join.badge.away || join.badge.right == Right::watch) {
        rest(player);
    }
    if (join.badge.right < player.badge.right) {
        world_.editor.forget_steps_of(player.id);
    }
    player.badge = join.badge;
    player.badge.name = plain_line(join.badge.name, Badge::longest_name);
    world_.editor.let_edit(player.id, player.may(Right::build));
    if (is_new) {
        set_here(player.id, true);
        player.avatar.set_speeds(others.speeds);
        player.avatar.set_first_person(others.first_person);
        world_.journal.raise({.kind = Event::Kind::joined, .text = player.name()});
    }
    if (!player.may(Right::play)) {
        player.avatar.obey(command::Walk{false});
    } else if (!world_.editor.is_building() && !world_.rules.has_just_begun()) {
        world_.rules.admit(player);
    }
}

void Players::leave(PlayerId id) {
    if (!is_here(id)) {
        return;
    }
    const OnBehalf theirs(world_.journal, id);
    Player& player = seat(id);
    rest(player);
    player.avatar.obey(command::Walk{false});
    // A dedicated server starts by sending away the one who was never there.
    if (world_.journal.now() > 0) {
        world_.journal.raise({.kind = Event::Kind::parted, .text = player.name()});
    }
    world_.editor.forget_steps_of(id);
    world_.creatures.look_toward(id, std::nullopt);
    world_.buttons.forget_player(id);
    const AvatarState before = player.avatar.now();
    reset(player);
    player.avatar.set_speeds(before.speeds);
    player.avatar.set_first_person(before.first_person);
    set_here(id, false);
}

void Players::rest(Player& player) {
    player.hand.empty();
    player.avatar.obey(command::Stroll{.yaw = player.avatar.now().stroll.yaw});
    player.pointing = {};
    world_.buttons.let_go(player.id);
}

void Players::reset(Player& player) {
    SnapshotWriter blank;
    save_seat(blank, *seats_.front());
    SnapshotReader in(blank.bytes());
    load_seat(in, player);
    player.badge = {};
}

void Players::chat(const command::Chat& chat) {
    const std::string line = plain_line(chat.text, command::Chat::longest);
    if (line.size() > 1 && line.front() == '/' && line[1] != ' ') {
        const std::size_t gap = std::min(line.find(' '), line.size());
        const std::string rest = plain_line(std::string_view(line).substr(gap), line.size());
        world_.journal.raise(message_event(line.substr(1, gap - 1), Datum{rest}));
    } else if (!line.empty()) {
        world_.journal.raise({.kind = Event::Kind::chatted, .text = line});
    }
}

void Players::mirror(PlayerId id, const std::optional<Badge>& badge) {
    if (badge) {
        seat(id).badge = *badge;
    } else {
        seat(id).hand.give_up();
        reset(seat(id));
    }
    set_here(id, badge.has_value());
}

void Players::each_system(const auto& call) {
    for (Player* player : in_play_) {
        const OnBehalf theirs(world_.journal, player->id);
        for (System* system : player->systems()) {
            call(*system);
        }
    }
}

void Players::tick() {
    each_system([](System& system) { system.tick(); });
    if (here_.size() < 2) {
        return;
    }
    for (const Player* player : here_) {
        const ThingId walker = player->avatar.thing();
        if (const Thing* thing = world_.things.find(walker); thing && !thing->origin.paint) {
            world_.things.restyle(walker, player->colour(), thing->origin.size);
        }
    }
}

void Players::review(ThingId id) {
    each_system([id](System& system) { system.review(id); });
}

void Players::forget(ThingId id) {
    each_system([id](System& system) { system.forget(id); });
}

void Players::start_afresh() {
    each_system([](System& system) { system.start_afresh(); });
}

void Players::save(SnapshotWriter& out) const {
    out.write(static_cast<std::uint8_t>(in_play_.size()));
    for (Player* player : in_play_) {
        out.write(player->id);
        out.write(is_here(player->id));
        save_seat(out, *player);
    }
}

void Players::load(SnapshotReader& in) {
    for (Player* player : std::exchange(here_, {})) {
        if (player->id != PlayerId::first) {
            reset(*player);
        }
    }
    for (auto left = in.read<std::uint8_t>(); left > 0; --left) {
        const auto id = in.read<PlayerId>();
        set_here(id, in.read<bool>());
        load_seat(in, seat(id));
    }
}

} // namespace romp
