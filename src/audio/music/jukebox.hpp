// Plays what isn't in the sound bank: music, which is streamed, and a game's own sound files.
#pragma once

#include "audio/music/track.hpp"
#include "audio/space/soundstage.hpp"

#include <list>
#include <map>

namespace romp {

/// Its OpenAL context must be current whenever it is used.
class Jukebox {
public:
    static constexpr int longest_sound_seconds = 30;

    explicit Jukebox(const Soundstage& stage);
    ~Jukebox();
    Jukebox(const Jukebox&) = delete;
    Jukebox& operator=(const Jukebox&) = delete;

    void play(const SoundList& list);
    /// With the files that couldn't be played. Each is told once, until it changes.
    std::vector<Error> take_problems() { return std::exchange(problems_, {}); }

private:
    /// One piece of music, which fades in and out.
    class Deck;
    struct Loaded {
        unsigned buffer = 0; ///< None if it couldn't be read.
        std::filesystem::file_time_type written;
        std::size_t bytes = 0;
    };

    void change_music(const Music& music);
    void start(const FileSound& sound);
    const Loaded& load(const std::filesystem::path& file);
    void forget_sounds();

    const Soundstage& stage_;
    Music music_;
    std::list<Deck> decks_;
    std::array<unsigned, 8> sources_{};
    std::array<Emission, 8> emissions_{};
    std::size_t next_source_ = 0;
    std::map<std::filesystem::path, Loaded> loaded_;
    std::vector<Error> problems_;
};

} // namespace romp
