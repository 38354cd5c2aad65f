#include "game/matter/debris.hpp"

namespace romp {

ThingId Debris::prop_of(ThingId id) const {
    const DebrisState::Piece* piece = find(id);
    return piece != nullptr ? piece->prop : id;
}

std::vector<ThingId> Debris::pieces_of(ThingId prop) const {
    std::vector<ThingId> ids;
    for (const auto& [id, piece] : state_.pieces) {
        if (piece.prop == prop && prop != ThingId::none) {
            ids.push_back(id);
        }
    }
    return ids;
}

bool Debris::has_room() const {
    constexpr std::size_t leeway = 1000;
    return count() < state_.budget + leeway && things_.all().size() < Level::most_things &&
           std::to_underlying(things_.next_id()) < Level::largest_id;
}

ThingId Debris::add(ThingId of, Wear wear, Remains remains, const Velocity& velocity, bool bursts) {
    const float size = glm::length(bounds_of(remains.shape).size());
    wear.fading_since.reset();
    const ThingId id = things_.add_piece(of, std::move(wear), std::move(remains), velocity, bursts);
    if (bursts) {
        state_.bursting.push_back(id);
    }
    state_.pieces.set(id, {prop_of(of), journal_.now(), size});
    return id;
}

void Debris::fade(ThingId piece) {
    if (!std::exchange(state_.pieces.at(piece).fading, true)) {
        Wear wear = things_.at(piece).wear();
        wear.fading_since = journal_.now();
        things_.set_wear(piece, std::move(wear));
        state_.fading.push_back(piece);
    }
}

void Debris::disown(ThingId prop) {
    for (const ThingId id : pieces_of(prop)) {
        state_.pieces.at(id).prop = ThingId::none;
    }
}

void Debris::end_bursts() {
    constexpr Tick shortest = 5;
    std::erase_if(state_.bursting, [&](ThingId id) {
        const DebrisState::Piece* piece = find(id);
        // Not all in one tick.
        if (piece != nullptr &&
            journal_.now() < piece->since + shortest + std::to_underlying(id) % shortest) {
            return false;
        }
        if (piece != nullptr) {
            Conduct conduct = things_.at(id).conduct;
            conduct.bursts = false;
            things_.set_conduct(id, conduct);
        }
        return true;
    });
}

void Debris::tick() {
    end_bursts();
    while (!state_.fading.empty() && things_.at(state_.fading.front()).look.wear->fading_since <=
                                         journal_.now() - fade_ticks) {
        things_.remove(state_.fading.front());
    }
    if (count() - state_.fading.size() <= state_.budget) {
        return;
    }
    constexpr float prime_seconds = 3; ///< By when a piece is worth half of what it was.
    std::vector<std::pair<float, ThingId>> worths;
    for (const auto& [id, piece] : state_.pieces) {
        if (!piece.fading) {
            worths.emplace_back(piece.size / (journal_.seconds_since(piece.since) + prime_seconds),
                                id);
        }
    }
    std::ranges::sort(worths);
    for (const auto& [worth, id] : std::span(worths).first(worths.size() - state_.budget)) {
        fade(id);
    }
}

void Debris::forget(ThingId id) {
    if (const DebrisState::Piece* piece = find(id)) {
        if (piece->fading) {
            std::erase(state_.fading, id);
        }
        state_.pieces.erase(id);
    } else if (things_.at(id).is_ruined()) {
        for (const ThingId each : pieces_of(id)) {
            fade(each);
        }
        disown(id);
    }
}

} // namespace romp
