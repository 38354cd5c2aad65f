#include "net/rollback/courier.hpp"

namespace romp::net::rollback {
namespace {

struct CourierTuning {
    /// What a letter has room for, after the rest of it.
    std::size_t input_bytes = wire::biggest_quick_message - 100;
    std::size_t run_bytes = 13;
    int most_letters = 4;
    /// It waits sooner than guess further than this.
    Tick most_guessed = 20;
    /// No peer that waits like that can be further ahead than this.
    Tick furthest_ahead = 10 * Tick{ticks_per_second};
    float smoothing = 0.1f;
    float tolerated_ticks = 0.75f;
    float slowing_a_tick = 0.03f;
    float slowest = 0.7f;
};
constexpr CourierTuning courier_tuning;

} // namespace

void Courier::send(wire::Link& link, const Guesswork& game, wire::Lane lane) {
    letter::Inputs blank{.match = match_, .now = game.now(), .lead = lead_};
    for (const auto& [peer, track] : game.tracks()) {
        blank.known_until.emplace_back(peer, track.known_until());
    }
    PooledList<letter::Inputs> letters{blank};
    std::size_t used = 0;
    for (const auto& [peer, track] : game.tracks()) {
        if (is_theirs_to_send(peer)) {
            continue;
        }
        for (const auto& [tick, input] : track.known_from(acknowledged_[peer])) {
            const std::size_t size = input.bytes.size() + sizeof(std::uint32_t);
            if (size + courier_tuning.run_bytes > courier_tuning.input_bytes) {
                if (tick > big_sent_[peer]) {
                    big_sent_[peer] = tick;
                    letter::Inputs alone = blank;
                    alone.runs.push_back({peer, tick, {input.bytes}});
                    post(link, wire::Lane::reliable, alone);
                }
                continue;
            }
            if (used + size + courier_tuning.run_bytes > courier_tuning.input_bytes) {
                letters.push_back(blank);
                used = 0;
            }
            auto& runs = letters.back().runs;
            if (runs.empty() || runs.back().peer != peer ||
                runs.back().first + std::ssize(runs.back().inputs) != tick) {
                runs.push_back({peer, tick});
                used += courier_tuning.run_bytes;
            }
            runs.back().inputs.push_back(input.bytes);
            used += size;
        }
    }
    for (letter::Inputs& each : letters | std::views::take(courier_tuning.most_letters)) {
        post(link, lane, std::move(each));
    }
}

void Courier::take(letter::Inputs letter, Guesswork& game) {
    if (letter.match != match_) {
        return;
    }
    const auto expect = [](bool is_so) {
        if (!is_so) {
            throw Failure({.sentence = "Those are no inputs of this match."});
        }
    };
    const Tick furthest = game.now() + courier_tuning.furthest_ahead;
    expect(letter.now >= 0 && letter.now <= furthest);
    for (letter::Inputs::Run& run : letter.runs) {
        expect(game.tracks().contains(run.peer) && is_theirs_to_send(run.peer) && run.first >= 0 &&
               run.first <= furthest - std::ssize(run.inputs));
        for (Tick tick = run.first; Bytes& bytes : run.inputs) {
            if (!game.tracks().at(run.peer).has(tick)) {
                game.learn(run.peer, tick, Input::read(run.peer, std::move(bytes)));
            }
            ++tick;
        }
    }
    for (const auto& [peer, until] : letter.known_until) {
        expect(game.tracks().contains(peer));
        acknowledged_[peer] = std::max(acknowledged_[peer], until);
    }
    if (letter.now > their_now_) {
        their_now_ = letter.now;
        lead_ = static_cast<std::int16_t>(std::min<Tick>(game.now() - letter.now, INT16_MAX));
        ahead_ += courier_tuning.smoothing * (static_cast<float>(lead_ - letter.lead) / 2 - ahead_);
    }
}

float Courier::pace(const Guesswork& game) const {
    for (const auto& [peer, track] : game.tracks()) {
        if (is_theirs_to_send(peer) &&
            game.now() - track.known_until() >= courier_tuning.most_guessed) {
            return 0;
        }
    }
    return std::clamp(1 - (ahead_ - courier_tuning.tolerated_ticks) * courier_tuning.slowing_a_tick,
                      courier_tuning.slowest, 1.0f);
}

} // namespace romp::net::rollback
