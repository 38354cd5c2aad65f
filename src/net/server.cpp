// `Server`: its tick, and telling the guests what has happened.
#include "net/server.hpp"

#include "net/wishes.hpp"

namespace romp::net {
namespace {

constexpr std::size_t most_knocks = 5;
constexpr std::size_t parcels_worth_a_thread = 8;

/// Their walkers, and what their hands have.
PooledList<std::uint32_t> slots_of_players(const World& world, const Sightings& sightings) {
    PooledList<std::uint32_t> slots;
    for (const Player* player : world.players().all()) {
        const Hold* hold = player->hand.carried();
        for (const ThingId id : {player->avatar.thing(), hold ? hold->thing : ThingId::none}) {
            if (const Sighting* sighting = sightings.find(id)) {
                slots.push_back(sighting->slot);
            }
        }
    }
    return slots;
}

/// One guest's snapshot.
struct Parcel {
    Guest::Session& to;
    SnapshotHead head;
    Vec3 focus{};
    PooledList<Bytes> packets;

    void fill(const Sightings& sightings, std::span<const std::uint32_t> players,
              double bytes_a_second) {
        // After a burst of bulletins, snapshots make do with a third until the debt is paid.
        const double share = bytes_a_second * seconds_in(frames_between_snapshots);
        to.credit = std::clamp(to.credit + share, -bytes_a_second * 4, share);
        to.feed.note(sightings);
        packets = to.feed.snapshot(std::move(head), sightings, {focus, players},
                                   static_cast<std::size_t>(std::max(to.credit, share / 3)));
    }
};

} // namespace

void Server::listen(World& world) {
    hear_callers();
    for (auto guest = guests_.begin(); guest != guests_.end();) {
        hear(world, *guest++);
    }
    deliver(false);
}

void Server::tick(World& world, std::vector<Command>& commands) {
    if (options_.is_dedicated) {
        std::erase_if(commands, [](const Command& each) {
            return can_travel(each) && !is_one_of<command::BeginRound, command::SetScript>(each);
        });
    }
    // After a rewind too, the world's own new things keep clear of the builders'.
    if (std::to_underlying(world.things().next_id()) < last_allotted_.things.end ||
        std::to_underlying(world.systems().joints.next_id()) < last_allotted_.joints.end) {
        commands.emplace(commands.begin(), command::Reserve{last_allotted_});
    }
    seat_guests(world, commands);
    for (Guest& guest : guests_) {
        add_wishes(world, guest, commands);
    }
    follow_watchers(world);
    has_jumped_ = false;

    world.tick(commands);
    ++frame_;

    if (std::ranges::none_of(guests_,
                             [](const Guest& guest) { return guest.session.has_value(); })) {
        witness_.reset();
        return;
    }
    (witness_ ? *witness_ : witness_.emplace()).watch(world);
    bumps_.append_range(world.bumps());
    if (frame_ % frames_between_snapshots == 0) {
        publish(world);
    }
    deliver(false);
}

void Server::after_jump(const World& /*world*/) {
    has_jumped_ = true;
    vacated_ = ever_taken_;
    if (witness_) {
        witness_->note_jump();
    }
}

void Server::after_opening(const World& world) {
    ++openings_;
    after_jump(world);
}

Allotment Server::allot(const World& world, const Allotment& left) {
    if (!is_running_out(left)) {
        return left;
    }
    return last_allotted_ = next_allotment(world, last_allotted_);
}

void Server::give_ids(const World& world, Guest& guest) {
    guest.allotments = {guest.allotments.back(), allot(world, {})};
    post(guest.session.value(), pooled_and_shared(encoded(Ids{guest.allotments.back()})));
}

void Server::post(Guest::Session& session, std::shared_ptr<const Bytes> bytes) const {
    session.credit -= static_cast<double>(bytes->size() + wire::message_overhead);
    session.outbox.emplace_back(std::move(bytes), saves_needed_);
}

void Server::publish(const World& world) {
    Witness& witness = witness_.value();
    Bulletin bulletin = witness.report(world, frame_);
    bulletin.openings = openings_;
    if (options_.keeper != nullptr && !bulletin.level.empty()) {
        saves_needed_ = options_.keeper->saves_needed();
    }
    const auto is_listening = [](const Guest& guest) {
        return guest.session && guest.session->is_welcomed;
    };
    const bool has_news = std::exchange(era_, bulletin.era) != bulletin.era || !bulletin.empty() ||
                          frame_ % frames_between_snapshots != 0;
    const auto news = has_news && std::ranges::any_of(guests_, is_listening)
                          ? pooled_and_shared(packer_.pack(bulletin, witness.facts()))
                          : nullptr;
    if (news && bulletin.facts.contains({FactKey::Kind::drops})) {
        witness.note_cost_of_drops(news->size());
    }
    witness.file(bulletin);

    std::shared_ptr<const Bytes> everything;
    for (Guest& guest : guests_) {
        if (!guest.session || guest.player == PlayerId::none) {
            continue;
        }
        Guest::Session& session = *guest.session;
        if (!std::exchange(session.is_welcomed, true)) {
            if (!everything) {
                Bulletin whole = witness.report_all();
                whole.events = bulletin.events;
                whole.openings = openings_;
                everything = pooled_and_shared(packer_.pack(whole, {}));
                witness.file(whole);
            }
            post(session, pooled_and_shared(encoded(Welcome{guest.player})));
            post(session, everything);
            if (guest.badge.right >= Right::build) {
                give_ids(world, guest);
            }
            session.credit = 0;
        } else if (news) {
            post(session, news);
        }
        if (std::exchange(session.is_owed_a_receipt, false)) {
            post(session, pooled_and_shared(encoded(Receipt{frame_, session.wishes.obeyed()})));
        }
    }
    send_snapshots(world);
}

void Server::send_snapshots(const World& world) {
    std::array<Bump, most_knocks> loudest{};
    const auto last =
        std::ranges::partial_sort_copy(bumps_, loudest, std::greater(), &Bump::speed, &Bump::speed)
            .out;
    SnapshotHead head{.frame = frame_};
    for (const Bump& bump : std::span(loudest.begin(), last)) {
        head.knocks.push_back({{bump.things[0], bump.things[1]}, bump.point, bump.speed});
    }
    bumps_.clear();

    PooledList<Parcel> parcels;
    for (Guest& guest : guests_) {
        if (guest.session && guest.player != PlayerId::none) {
            const Player& player = world.player(guest.player);
            head.received = guest.session->wishes.received();
            head.obeyed = guest.session->wishes.obeyed();
            head.whereabouts = Whereabouts::of(world.systems(), player.avatar.thing());
            parcels.emplace_back(*guest.session, head, player.viewpoint.target());
        }
    }

    const Sightings& sightings = witness_.value().sightings();
    const PooledList<std::uint32_t> players = slots_of_players(world, sightings);
    const auto send = [](Parcel& parcel) {
        for (const Bytes& packet : std::exchange(parcel.packets, {})) {
            parcel.to.link->send(wire::Lane::quick, packet);
            parcel.to.credit -= static_cast<double>(packet.size() + wire::message_overhead);
        }
    };
    // Any thread may fill a parcel, but links are this one's alone.
    std::atomic<std::size_t> next = 0;
    const std::size_t hands = std::clamp<std::size_t>(parcels.size() / parcels_worth_a_thread, 1,
                                                      std::max(options_.threads, 1));
    crew_.share_out(hands, [&](std::size_t hand) {
        for (std::size_t index = next++; index < parcels.size(); index = next++) {
            parcels[index].fill(sightings, players, options_.bytes_a_second);
            if (hand == 0) {
                send(parcels[index]);
            }
        }
    });
    std::ranges::for_each(parcels, send);
}

void Server::deliver(bool even_if_unsaved) {
    const std::uint64_t saves = options_.keeper != nullptr && !even_if_unsaved
                                    ? options_.keeper->saves_finished()
                                    : saves_needed_;
    for (Guest& guest : guests_) {
        while (guest.session && !guest.session->outbox.empty() &&
               guest.session->outbox.front().saves <= saves) {
            guest.session->link->send(wire::Lane::reliable, *guest.session->outbox.front().bytes);
            guest.session->outbox.pop_front();
        }
    }
}

void Server::close(const World& world, const std::string& sentence) {
    if (witness_ && frame_ % frames_between_snapshots != 0) {
        publish(world);
    }
    // The last snapshot may be lost, and they would never know how far the clock had got.
    for (Guest& guest : guests_) {
        if (guest.session && guest.session->is_welcomed) {
            post(*guest.session,
                 pooled_and_shared(encoded(Receipt{frame_, guest.session->wishes.obeyed()})));
        }
    }
    deliver(true);
    for (Guest& guest : guests_) {
        hang_up(guest, wire::Ending{wire::Ending::Cause::farewell, sentence});
    }
}

wire::Traffic Server::traffic() const {
    wire::Traffic all = past_traffic_;
    for (const Guest& guest : guests_) {
        if (guest.session) {
            all.add(guest.session->link->traffic());
        }
    }
    return all;
}

} // namespace romp::net
