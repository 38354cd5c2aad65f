#include "audio/sound_bank.hpp"

#include "audio/cues.hpp"
#include "audio/ground_cues.hpp"
#include "audio/impact.hpp"

#include <AL/al.h>
#include <AL/alext.h>

#include <array>
#include <cmath>

namespace romp {
namespace {

constexpr int substance_count = substance_names.size();
constexpr std::array kept_sizes{0.25f, 1.0f};
constexpr std::array kept_speeds{1.2f, 4.0f, 12.0f};
constexpr std::array tunes{Cue::cheer,   Cue::tick, Cue::choose,  Cue::coin,
                           Cue::fanfare, Cue::fizz, Cue::whistle, Cue::sigh,
                           Cue::ding,    Cue::bell, Cue::ping,    Cue::chime};
constexpr int variants = 2;
constexpr int step_variants = 3;
constexpr float pitch_variation = 0.04f;

Take upload(const Samples& samples) {
    Take take{.seconds = static_cast<float>(samples.size()) / sample_rate,
              .peak = peak_of(samples)};
    alGenBuffers(1, &take.buffer);
    alBufferData(take.buffer, AL_FORMAT_MONO_FLOAT32, samples.data(),
                 static_cast<ALsizei>(samples.size() * sizeof(float)), sample_rate);
    return take;
}

/// By ratio, as the ear judges.
std::size_t nearest(const auto& kept, float value) {
    std::size_t index = 0;
    while (index + 1 < kept.size() && value > std::sqrt(kept[index] * kept[index + 1])) {
        ++index;
    }
    return index;
}

} // namespace

SoundBank::SoundBank() {
    for (int cue = 0; cue < cue_count; ++cue) {
        cues_.push_back(upload(synthesise(static_cast<Cue>(cue))));
    }
    for (const Cue cue : lasting_cues) {
        loop(cue, Substance::wood);
    }
    for (int step = 0; step < underfoot_count * step_variants; ++step) {
        steps_.push_back(
            upload(synthesise_step(static_cast<Underfoot>(step / step_variants), step)));
    }
    for (int substance = 0; substance < substance_count; ++substance) {
        for (const float size : kept_sizes) {
            for (const float speed : kept_speeds) {
                for (int variant = 0; variant < variants; ++variant) {
                    const Knock impact{static_cast<Substance>(substance), size, speed};
                    impacts_.push_back(upload(synthesise(impact, impacts_.size())));
                }
            }
        }
    }
}

SoundBank::~SoundBank() {
    for (const auto* takes : {&cues_, &steps_, &impacts_}) {
        for (const Take& take : *takes) {
            alDeleteBuffers(1, &take.buffer);
        }
    }
    for (const auto& [kind, take] : loops_) {
        alDeleteBuffers(1, &take.buffer);
    }
}

const Take& SoundBank::loop(Cue cue, Substance substance) {
    const auto [kept, is_new] = loops_.try_emplace({cue, substance});
    if (is_new) {
        kept->second = upload(synthesise_loop(cue, substance));
    }
    return kept->second;
}

Take SoundBank::pick(const Sound& sound, Random& random) const {
    Take take = sound.cue == Cue::impact ? pick_impact(sound, random)
                                         : cues_[static_cast<std::size_t>(sound.cue)];
    if (sound.cue == Cue::step) {
        take = steps_[std::to_underlying(sound.underfoot) * step_variants +
                      random.below(step_variants)];
    }
    // Little tunes stay in key. The rest take a hint of the thing's size.
    if (std::ranges::contains(tunes, sound.cue)) {
        return take;
    }
    if (sound.cue != Cue::impact) {
        take.pitch *= std::pow(impact_pitch(sound.size), 0.3f);
        take.gain *= glm::mix(0.6f, 1.0f, progress(0, 6, sound.speed));
    }
    take.pitch *= 1 + random.between(-pitch_variation, pitch_variation);
    return take;
}

Take SoundBank::pick_impact(const Sound& sound, Random& random) const {
    const std::size_t size = nearest(kept_sizes, sound.size);
    const std::size_t speed = nearest(kept_speeds, sound.speed);
    const auto substance = static_cast<std::size_t>(sound.substance);
    const std::size_t kind = (substance * kept_sizes.size() + size) * kept_speeds.size() + speed;
    Take take = impacts_[kind * variants + random.below(variants)];
    take.pitch = impact_pitch(sound.size) / impact_pitch(kept_sizes[size]);
    take.gain = impact_level({sound.substance, sound.size, sound.speed}) /
                impact_level({sound.substance, kept_sizes[size], kept_speeds[speed]});
    return take;
}

} // namespace romp
