// `Minds`: the noises, throws and taps that creatures notice.
#include "game/minds/minds.hpp"
#include "game/minds/thinker.hpp"
#include "game/players/players.hpp"

namespace romp {
namespace {

constexpr struct {
    float sees_throws_within = 40;
    Tick footfall_every = minds::ticks_in(0.5f);
    float tiptoe_speed = 0.9f;
} noticing_tuning;

} // namespace

void Minds::make_noise(const minds::Noise& noise) {
    if (state_.noises.size() < most_noises) {
        state_.noises.push_back(noise);
    }
}

void Minds::notice(const minds::Lawn& lawn, const Event& event) {
    using enum Event::Kind;
    if (event.kind == swung) {
        make_noise({event.point, minds::loudness.bat, event.other});
    } else if (event.kind == broke || event.kind == dented || event.kind == caught_fire) {
        make_noise({event.point, minds::loudness.bat, event.thing});
    } else if (event.kind == thrown || event.kind == flung) {
        for (const minds::Figure* each :
             lawn.crowd().near(event.point, noticing_tuning.sees_throws_within)) {
            // One that is busy with an order doesn't look up, unless that is to chase another.
            const minds::Mind* mind = find(each->id);
            if (mind != nullptr && each->id != event.thing &&
                (!mind->order || mind->order->errand == minds::Order::Errand::fetching)) {
                world_.journal.raise({.kind = saw_throw,
                                      .thing = each->id,
                                      .point = event.point,
                                      .other = event.thing});
            }
        }
    } else if (event.kind == clicked && find(event.thing) != nullptr) {
        minds::Mind& mind = state_.minds.at(event.thing).mind;
        mind.concerns.stir = world_.players.at(event.player).viewpoint.eye();
        mind.bout.until = 0;
    }
}

void Minds::spread_noises(const minds::Lawn& lawn) {
    PooledList<minds::Noise> noises(std::from_range, state_.noises);
    state_.noises.clear();
    for (const minds::Figure* person : lawn.people()) {
        if (minds::is_turn_of(person->id, world_.journal.now(), noticing_tuning.footfall_every) &&
            person->speed() > noticing_tuning.tiptoe_speed) {
            noises.push_back({person->position, minds::loudness.steps, person->id, true});
        }
    }
    for (const minds::Noise& noise : noises) {
        for (const minds::Figure* each : lawn.crowd().near(noise.point, noise.loudness)) {
            if (each->id == noise.by || find(each->id) == nullptr) {
                continue;
            }
            world_.journal.raise({.kind = Event::Kind::heard,
                                  .thing = each->id,
                                  .point = noise.point,
                                  .other = noise.by});
            minds::Minded& minded = state_.minds.at(each->id);
            if (minded.has_wishes() && minded.order() == nullptr) {
                minds::hear(minded.mind, minds::scene_for(lawn, state_, *each, minded), noise);
            }
        }
    }
}

} // namespace romp
