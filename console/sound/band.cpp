#include "sound/band.hpp"

#include <algorithm>

namespace romp::console {
namespace {

/// Leaves room for several sounds at once.
constexpr int loudest = sound_chip::full_volume * 3 / 4;
constexpr int highest_pitch = 0x3fff;
constexpr int for_ever = INT32_MAX;

} // namespace

void Band::load(std::size_t offset, std::span<const std::byte> piece) {
    if (offset == 0) {
        sound_chip::start();
        voices_ = {};
        std::ranges::copy(piece.first(sizeof table_), reinterpret_cast<std::byte*>(&table_));
        piece = piece.subspan(sizeof table_);
        offset = sizeof table_;
    }
    if (!piece.empty()) {
        sound_chip::upload(
            static_cast<std::uint32_t>(format::first_sample_address + offset - sizeof table_),
            piece);
    }
}

// As on a PC, a name that isn't known is a knock on wood.
const format::Sample* Band::sample_for(const Noise& noise) const {
    for (const Name name : {noise.sound, name_of("wood")}) {
        const format::Sample* found = nullptr;
        for (const format::Sample& sample : std::span(table_.samples).first(table_.count)) {
            if (sample.name == name && (sample.ticks == 0 ? noise.loop != 0 : found == nullptr)) {
                found = &sample;
            }
        }
        if (found != nullptr) {
            return found;
        }
    }
    return nullptr;
}

/// A loop keeps its own. Otherwise it is the one that would have finished soonest.
int Band::voice_for(const Noise& noise) const {
    const Voice* own =
        noise.loop != 0 ? std::ranges::find(voices_, noise.loop, &Voice::loop) : voices_.end();
    const auto need = [](const Voice& voice) {
        return voice.loop != 0 ? for_ever : voice.ticks_left;
    };
    return static_cast<int>(
        (own != voices_.end() ? own : std::ranges::min_element(voices_, {}, need)) -
        voices_.begin());
}

void Band::play(const Noises& noises) {
    std::uint32_t starting = 0;
    std::uint32_t heard = 0;
    for (const Noise& noise : noises) {
        const format::Sample* sample = sample_for(noise);
        if (sample == nullptr) {
            continue;
        }
        const int index = voice_for(noise);
        Voice& voice = voices_[index];
        sound_chip::set_tone(index, {static_cast<std::uint16_t>(std::min(
                                         (noise.pitch * sample->pitch).round(), highest_pitch)),
                                     static_cast<std::uint16_t>((noise.left * loudest).round()),
                                     static_cast<std::uint16_t>((noise.right * loudest).round())});
        heard |= 1 << index;
        // A sample that doesn't go round by itself is started again each time that it ends.
        if (noise.loop == 0 || voice.loop != noise.loop || voice.ticks_left == 0) {
            sound_chip::set_sample(index, sample->address);
            voice = {noise.loop,
                     sample->ticks == 0 ? for_ever : (sample->ticks / noise.pitch).round() + 1};
            starting |= 1 << index;
        }
    }
    std::uint32_t stopping = 0;
    for (int index = 0; Voice& voice : voices_) {
        if (voice.loop != 0 && (heard >> index & 1) == 0) {
            stopping |= 1 << index;
            voice = {};
        }
        voice.ticks_left -= voice.ticks_left > 0 ? 1 : 0;
        ++index;
    }
    sound_chip::key(starting, stopping);
}

} // namespace romp::console
