#include "app/modules/together.hpp"

#include "app/modules/autosave.hpp"
#include "app/modules/open_game.hpp"
#include "app/modules/outputs.hpp"
#include "app/modules/packs.hpp"
#include "app/modules/visiting.hpp"
#include "app/settings/preference_keeper.hpp"
#include "base/text.hpp"
#include "net/protocol.hpp"
#include "net/rollback/host.hpp"
#include "net/server.hpp"
#include "ship/manifest.hpp"
#include "wire/cipher.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

std::vector<std::string> make_up_code() {
    constexpr auto& pictures = Together::code_pictures;
    std::vector<std::string> code(Together::code_length);
    std::ranges::generate(
        code, [] { return std::string(pictures.at(wire::random_number() % pictures.size())); });
    return code;
}

} // namespace

Together::Together(Options options) : options_(std::move(options)) {}

Together::~Together() = default;

std::string Together::password_for(std::span<const std::string> pictures) {
    return {std::from_range, std::views::join_with(pictures, '-')};
}

wire::Terms Together::terms() {
    return {.version = std::string(engine_version()), .dialect = net::dialect()};
}

void Together::start(Modules& modules) {
    modules_ = &modules;
    simulation_ = &modules.get<Simulation>();
    if (options_.hosting) {
        or_throw(host(*options_.hosting));
    } else if (options_.joining) {
        Joining joining = *options_.joining;
        or_throw(check_lock());
        joining.name = name_or_saved(joining.name);
        wire::Terms ours = terms();
        ours.password = joining.password;
        station_ = std::make_unique<wire::Station>(ours);
        station_->set_line(options_.line);
        visiting_ = std::make_unique<Visiting>(modules, *station_, std::move(joining),
                                               options_.is_headless);
        if (options_.waits) {
            visiting_->wait_to_join();
        }
    }
}

Result<> Together::check_lock() const {
    if (preferences_of(*modules_).locks.network) {
        return fail({.sentence = "A grown-up has switched off playing over the network."});
    }
    return {};
}

std::string Together::name_or_saved(const std::string& given) const {
    return given.empty() && !options_.is_dedicated ? preferences_of(*modules_).name : given;
}

bool Together::wants_rollback() const {
    const Game* game = modules_->get<OpenGame>().game();
    return !options_.is_dedicated &&
           (options_.rolls_back || (game != nullptr && game->manifest.rolls_back));
}

const net::Company* Together::company() const {
    if (visiting_) {
        return &visiting_->company();
    }
    return server_.get();
}

std::unique_ptr<net::HostingCompany> Together::make_host(const Hosting& hosting) const {
    if (wants_rollback()) {
        auto host = std::make_unique<net::rollback::Host>(hosting.name);
        host->let_guests(hosting.guests_may);
        return host;
    }
    return std::make_unique<net::Server>(
        net::Server::Options{.is_dedicated = options_.is_dedicated,
                             .name = plain_line(hosting.name, Badge::longest_name),
                             .guests_may = hosting.guests_may,
                             .keeper = modules_->find<Autosave>(),
                             .threads = simulation_->threads()});
}

Result<> Together::host(Hosting hosting) {
    if (company() != nullptr) {
        return fail({.sentence = "This world is shared already."});
    }
    if (Result<> allowed = check_lock(); !allowed) {
        return allowed;
    }
    if (const Game* game = modules_->get<OpenGame>().game();
        game != nullptr && game->has_code() && wants_rollback()) {
        return fail({"A game with C++ can't use rollback, since its code can't be sent to guests.",
                     game->manifest.file.string()});
    }
    std::vector<std::string> code = hosting.password ? std::vector<std::string>() : make_up_code();
    wire::Terms ours = terms();
    ours.password = hosting.password.value_or(password_for(code));
    auto station = std::make_unique<wire::Station>(ours);
    // To a station, no host at all means loopback.
    const Result<std::uint16_t> port = station->listen(
        {hosting.address.host.empty() ? "0.0.0.0" : hosting.address.host, hosting.address.port});
    if (!port) {
        return fail(port.error());
    }
    station_ = std::move(station);
    station_->set_line(options_.line);
    port_ = hosting.address.port = *port;
    bound_to_ = hosting.address.host;
    hosting.name = name_or_saved(hosting.name);
    code_ = std::move(code);
    poster_ = {.name = plain_line(hosting.name, Badge::longest_name),
               .players = -1,
               .most_players = wants_rollback() ? net::rollback::most_peers : most_players,
               .has_password = !ours.password.empty(),
               .has_code = !code_.empty()};
    server_ = make_host(hosting);
    simulation_->share(server_.get());
    modules_->log().note(fmt::format(
        "Hosting on {}.{}",
        hosting.address.host.empty() ? fmt::format("port {} of every address", *port)
                                     : hosting.address.text(),
        ours.password.empty() ? " Anyone who can reach it may join, since it has no password."
                              : ""));
    return {};
}

Result<> Together::join(Joining joining) {
    return check_lock().transform([&] { destination_ = {std::move(joining)}; });
}

void Together::leave() {
    if (is_guest()) {
        destination_ = Destination{};
    } else if (server_) {
        const std::vector<PlayerId> guests = server_->seats_in_use();
        close("The host has stopped sharing.");
        simulation_->share(nullptr);
        for (const PlayerId guest : guests) {
            simulation_->send(command::Leave{guest});
        }
        server_.reset();
        station_.reset();
        port_.reset();
        code_.clear();
    }
}

void Together::close(const std::string& sentence) {
    if (server_ != nullptr) {
        modules_->each<Autosave>([](Autosave& autosave) { autosave.flush(); });
        server_->close(simulation_->real_world(), sentence);
    } else if (visiting_) {
        visiting_->leave();
    }
    if (station_) {
        station_->pump();
    }
}

void Together::stop() {
    if (is_guest() && !destination_ &&
        (!visiting_ || visiting_->company().me() == PlayerId::none)) {
        modules_->each<Outputs>([](Outputs& outputs) { outputs.forgo_level(); });
    }
    close(options_.is_dedicated ? "The server has stopped." : "The host has left.");
}

void Together::react(float seconds) {
    seconds_ += seconds;
    if (!station_) {
        return;
    }
    if (!check_lock()) {
        return leave();
    }
    station_->pump();
    if (server_ != nullptr) {
        while (std::unique_ptr<wire::Link> link = station_->accept()) {
            server_->admit(std::move(link));
        }
        for (const std::string& sentence : server_->take_news()) {
            modules_->log().note(sentence);
        }
    }
    visiting_ ? visiting_->mind_the_line(seconds) : advertise();
}

// What the ticks have said goes out now, and not a frame later.
void Together::advance(float /*seconds*/) {
    if (station_) {
        station_->pump();
    }
}

void Together::advertise() {
    const auto players = static_cast<int>(simulation_->real_world().players().all().size());
    if (std::exchange(poster_.players, players) != players) {
        station_->advertise(poster_);
    }
}

void Together::after_tick(const World& world) {
    if (company() == nullptr) {
        return;
    }
    if (visiting_) {
        visiting_->note_tick();
    }
    // Someone else may have put down a model that this machine has, and has yet to load.
    for (const ThingId id : world.things().touched()) {
        if (const Thing* thing = world.things().find(id); thing != nullptr && thing->awaits_asset) {
            modules_->get<Packs>().shelf().want(thing->origin.asset, world.settings().packs);
        }
    }
    logbook_.write_up(world, company()->me(), is_guest(), modules_->log());
}

bool Together::wants_to_quit() const {
    return destination_ || (options_.is_headless && visiting_ && visiting_->is_over()) ||
           (options_.lasts_seconds && seconds_ >= *options_.lasts_seconds);
}

Together::Status Together::status() const {
    if (visiting_) {
        return visiting_->status();
    }
    return {server_ ? Status::Stage::hosting : Status::Stage::alone};
}

std::optional<wire::Address> Together::address_in_vain() const {
    return visiting_ ? visiting_->address_in_vain() : std::nullopt;
}

std::optional<wire::Address> Together::address() const {
    return port_.transform([this](std::uint16_t port) {
        if (!bound_to_.empty()) {
            return wire::Address{bound_to_, port};
        }
        const std::vector<std::string> hosts = wire::own_hosts();
        return wire::Address{hosts.empty() ? "127.0.0.1" : hosts.front(), port};
    });
}

bool Together::is_remote(PlayerId player) const {
    return server_ != nullptr && std::ranges::contains(server_->guests(), player);
}

void Together::allow(PlayerId player, Right right) {
    if (server_ != nullptr) {
        server_->allow(player, right);
    }
}

void Together::kick(PlayerId player) {
    if (server_ != nullptr) {
        server_->kick(player);
    }
}

Right Together::highest_right() const {
    return server_ != nullptr ? server_->highest_right() : Right::play;
}

Right Together::guests_may() const {
    return server_ != nullptr ? server_->guests_may() : Right::play;
}

void Together::let_guests(Right right) {
    if (server_ != nullptr) {
        server_->let_guests(right);
    }
}

void Together::set_line(const wire::BadLine& line) {
    options_.line = line;
    if (station_) {
        station_->set_line(line);
    }
}

wire::Traffic Together::traffic() const {
    return company() != nullptr ? company()->traffic() : wire::Traffic{};
}

} // namespace romp
