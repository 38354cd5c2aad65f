#include "audio/music/feed.hpp"

#include "audio/space/soundstage.hpp"

#include <AL/al.h>

namespace romp {

SoundFeed::~SoundFeed() {
    if (source_ != 0) {
        alDeleteSources(1, &source_);
        alDeleteBuffers(static_cast<ALsizei>(buffers_.size()), buffers_.data());
    }
}

void SoundFeed::play(const SoundList& list) {
    // Frames come unevenly, so it starts only once it has a few in hand.
    constexpr std::size_t head_start = 3;
    if (list.feed.empty()) {
        return;
    }
    if (source_ == 0) {
        alGenSources(1, &source_);
        alGenBuffers(static_cast<ALsizei>(buffers_.size()), buffers_.data());
        idle_.assign_range(buffers_);
    }
    stage_.place(source_, {.bus = Bus::effects});
    ALint played = 0;
    for (alGetSourcei(source_, AL_BUFFERS_PROCESSED, &played); played > 0; --played) {
        alSourceUnqueueBuffers(source_, 1, &idle_.emplace_back());
    }
    ALint state = 0;
    alGetSourcei(source_, AL_SOURCE_STATE, &state);
    // One that has run dry would count whatever it is given next as played.
    if (state == AL_STOPPED) {
        alSourceRewind(source_);
    }
    if (!idle_.empty()) {
        alBufferData(idle_.back(), AL_FORMAT_STEREO16, list.feed.data(),
                     static_cast<ALsizei>(std::span(list.feed).size_bytes()), SoundList::feed_rate);
        alSourceQueueBuffers(source_, 1, &idle_.back());
        idle_.pop_back();
    }
    if (state != AL_PLAYING && buffers_.size() - idle_.size() >= head_start) {
        alSourcePlay(source_);
    }
}

} // namespace romp
