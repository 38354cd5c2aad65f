// Romp's own music: a melody on a marimba or a music box, over a bass, chords and a shaker.
#include "audio/music/track.hpp"

namespace romp {
namespace {

constexpr std::size_t steps_in_a_bar = 8;

/// In C major, like every other sound. A bar has eight steps and then a space.
struct Score {
    std::string_view name;
    float beats_a_minute = 100;
    float swing = 0;   ///< How much longer the first step of each pair is.
    float ring = 0.5f; ///< Of a note of the melody, in seconds.
    bool has_drums = true;
    /// Letters from middle C up, with capitals an octave higher.
    std::string_view melody;
    std::string_view chords; ///< The root of each bar's.
};

constexpr auto scores = std::to_array<Score>({
    {"sunny", 108, 0.2f, 0.6f, true,
     "e.g.C.ag e.d.c... f.a.C.DC b.g.d... e.g.C.DE D.C.a.g. f.a.g.ed c.e.c... "
     "a.aba.e. f.fgf.c. e.g.CbCD b.g.d.g. a.C.E.DC a.C.f.a. g.ab.gD. C....... ",
     "ccfgcagcafcgafgc"},
    {"bouncy", 144, 0, 0.35f, true,
     "c.ceg.e. a.g.e.c. d.dfa.f. b.a.g... c.ceg.C. E.D.C.a. gagfe.d. c.g.C... "
     "E.E.DCa. C.C.agf. g.gab.D. E.D.b.g. E.E.DCa. F.E.D.C. b.D.g.ab C.g.c... ",
     "ccdgcagcafggafgc"},
    {"calm", 76, 0.1f, 1.8f, false,
     "g...e.g. a...C... g..ec... d....... e...g.C. E..DC.a. g...f.d. c....... "
     "a..bC... a...f... g..eg.C. D....... E...C.a. C..af... e.g.d... c....... ",
     "cfcgcagcafcgafgc"},
});

/// Counted in notes of the scale from middle C.
float hertz_of(int degree) {
    constexpr std::array semitones{0, 2, 4, 5, 7, 9, 11};
    const int octave = (degree + 70) / 7 - 10;
    return 261.63f *
           std::exp2(static_cast<float>(12 * octave + semitones.at(degree - 7 * octave)) / 12);
}

int degree_of(char letter) {
    return static_cast<int>(std::string_view("cdefgabCDEFGAB").find(letter));
}

class TuneTrack final : public MusicTrack {
public:
    explicit TuneTrack(const Score& score) : score_(score) {}

    int channels() const override { return 1; }
    int rate() const override { return sample_rate; }
    void start_again() override { step_ = 0; }

    std::size_t read(std::span<float> samples) override {
        while (next_step_at_ < samples.size()) {
            play_step();
        }
        ringing_.resize(std::max(ringing_.size(), samples.size()));
        std::ranges::copy_n(ringing_.begin(), std::ssize(samples), samples.begin());
        ringing_.erase(ringing_.begin(), ringing_.begin() + std::ssize(samples));
        next_step_at_ -= samples.size();
        return samples.size();
    }

private:
    void play_step() {
        const std::size_t bar = step_ / steps_in_a_bar % score_.chords.size();
        const std::size_t step = step_ % steps_in_a_bar;
        const float start = static_cast<float>(next_step_at_) / sample_rate;
        if (const char note = score_.melody.at(bar * (steps_in_a_bar + 1) + step); note != '.') {
            const float hertz = hertz_of(degree_of(note) + 7);
            add(ringing_, Partial{hertz, 0.15f, score_.ring, start});
            add(ringing_, Partial{hertz * 4, 0.025f, score_.ring / 4, start});
        }
        const int root = degree_of(score_.chords[bar]);
        if (step % 4 == 0) {
            const float hertz = hertz_of(root + (step == 0 ? 0 : root < 3 ? 4 : -3) - 14);
            add(ringing_, Partial{hertz, 0.17f, 1.1f, start});
            add(ringing_, Partial{hertz * 2, 0.09f, 0.7f, start});
        } else if (step % 4 == 2) {
            for (const int above : {0, 2, 4}) {
                add(ringing_, Partial{hertz_of((root + above) % 7), 0.04f, score_.ring * 0.8f,
                                      start + 0.006f * static_cast<float>(above)});
            }
        }
        if (score_.has_drums) {
            add(ringing_,
                Noise{.hertz = step % 4 == 2 ? 2400.0f : 7000.0f,
                      .level = step % 4 == 2 ? 0.05f : 0.018f,
                      .swell_seconds = 0.006f,
                      .ring_seconds = 0.07f,
                      .start_seconds = start},
                random_);
        }
        const float length = 1 + (step_++ % 2 == 0 ? score_.swing : -score_.swing);
        next_step_at_ +=
            static_cast<std::size_t>(length * 30 / score_.beats_a_minute * sample_rate);
    }

    const Score& score_;
    Samples ringing_; ///< From the next sample to be read.
    std::size_t step_ = 0;
    std::size_t next_step_at_ = 0;
    Random random_;
};

} // namespace

std::unique_ptr<MusicTrack> play_tune(std::string_view name) {
    const auto* score = std::ranges::find(scores, name, &Score::name);
    return score != scores.end() ? std::make_unique<TuneTrack>(*score) : nullptr;
}

} // namespace romp
