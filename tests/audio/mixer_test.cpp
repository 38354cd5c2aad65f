#include "audio/measures.hpp"
#include "audio/mixer.hpp"
#include "audio/recording.hpp"
#include "audio/sound_list.hpp"
#include "audio/wav.hpp"
#include "base/os.hpp"
#include "support/memory_cap.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>

#include <cstring>

namespace romp::test {
namespace {

Ears heard(const Mixer& mixer) {
    return recording_of(mixer);
}

Ears heard(const SoundList& list) {
    const auto mixer = or_throw(Mixer::open_recorder());
    mixer->play(list);
    mixer->record(0.4f);
    return heard(*mixer);
}

TEST(Mixer, ASoundIsLouderInTheEarOnItsSide) {
    const Sound sound{.position = Vec3(-4, 0, -7)};
    const Ears ahead = heard({.sounds = {sound}});
    EXPECT_GT(energy(ahead.left), 2 * energy(ahead.right));
    const Ears from_beyond = heard({.listener = {0, 0, -14}, .facing = z_axis, .sounds = {sound}});
    EXPECT_GT(energy(from_beyond.right), 2 * energy(from_beyond.left));
    const Ears interface = heard({.listener = {50, 0, 0}, .sounds = {{.cue = Cue::choose}}});
    EXPECT_NEAR(energy(interface.left) / energy(interface.right), 1, 0.01);
}

TEST(Mixer, AFeedOfSamplesIsPlayedWithNoGaps) {
    constexpr int frames = SoundList::feed_rate / 50;
    const auto mixer = or_throw(Mixer::open_recorder());
    for (int step = 0; step < 40; ++step) {
        SoundList list{.seconds = 0.02f};
        for (int frame = 0; frame < frames; ++frame) {
            const float turns = 10 * static_cast<float>(frame) / frames;
            list.feed.append_range(std::array<std::int16_t, 2>{
                static_cast<std::int16_t>(8000 * sine(2 * pi * turns)), 0});
        }
        mixer->play(list);
        mixer->record(list.seconds);
    }
    const Ears ears = heard(*mixer);
    EXPECT_GT(energy(ears.left), 10 * energy(ears.right));
    for (int piece = 30; piece < 78; ++piece) {
        EXPECT_NEAR(decibels(ears.between(piece / 100.0, (piece + 1) / 100.0).both(),
                             ears.between(0.3, 0.31).both()),
                    0, 0.5)
            << piece;
    }
}

/// A list played again and again, as frames would.
Samples heard_for(float seconds, SoundList list, std::vector<Error>* problems = nullptr) {
    const auto mixer = or_throw(Mixer::open_recorder());
    list.seconds = 0.02f;
    for (long step = std::lround(seconds / list.seconds); step > 0; --step) {
        mixer->play(list);
        mixer->record(list.seconds);
        list.files.clear();
    }
    std::vector<Error> met = mixer->take_problems();
    EXPECT_TRUE(problems != nullptr || met.empty());
    if (problems != nullptr) {
        *problems = std::move(met);
    }
    return heard(*mixer).left;
}

TEST(Mixer, EachKindOfSoundFileIsHeardAtItsPitchOnceOrRoundAndRoundAsMusic) {
    // Each is a third of a second at 440 Hz.
    for (const char* name : {"tone.wav", "tone.ogg", "tone.flac", "tone.mp3"}) {
        const auto file = std::filesystem::path(ROMP_SOURCE_DIR) / "tests/audio/tones" / name;
        const Samples once = heard_for(1.5f, {.files = {{file}}});
        EXPECT_NEAR(typical_hertz(once), 440, 15) << name;
        EXPECT_LT(decay_seconds(once), 0.5) << name;
        const Samples music = heard_for(1.5f, {.music = {.file = file}});
        EXPECT_NEAR(typical_hertz(music), 440, 15) << name;
        EXPECT_GT(decay_seconds(music), 1.3) << name;
    }
}

TEST(Mixer, AFileThatIsNoSoundIsNamedOnce) {
    const Scratch scratch;
    const std::filesystem::path file = scratch.write("song.ogg", "OggS, but not really");
    std::vector<Error> problems;
    EXPECT_LT(energy(heard_for(0.2f, {.files = {{file}, {file}}}, &problems)), 1e-3);
    ASSERT_EQ(problems.size(), 1);
    EXPECT_EQ(problems[0].source, file.string());
}

TEST(Mixer, HalfAGigabyteOfSoundFilesIsPlayedInHalfOfThat) {
    const Scratch scratch;
    // It is 5 MB once it is loaded, under each of its names.
    const std::filesystem::path file = scratch / "long.wav";
    or_throw(write_wav(file, std::vector<std::int16_t>(2'600'000, 1000)));
    const auto mixer = or_throw(Mixer::open_recorder());
    const MemoryCap cap(256);
    for (int each = 0; each < 100; ++each) {
        const std::filesystem::path name = scratch / fmt::format("{}.wav", each);
        std::filesystem::create_hard_link(file, name);
        mixer->play({.files = {{name}}});
    }
    mixer->record(0.1f);
    EXPECT_TRUE(mixer->take_problems().empty());
    EXPECT_GT(energy(heard(*mixer).left), 1e-3);
}

TEST(Mixer, EachTunePlaysWithoutClippingAndEachVolumeTurnsDownItsOwnSounds) {
    for (const char* tune : {"sunny", "bouncy", "calm"}) {
        const Samples music = heard_for(2, {.music = {tune}, .effects_volume = 0});
        EXPECT_GT(peak_of(music), 0.05f) << tune;
        EXPECT_LT(peak_of(music), 0.6f) << tune;
    }
    const SoundList effect{
        .sounds = {{.cue = Cue::coin}}, .effects_volume = 0.5f, .music_volume = 0};
    EXPECT_NEAR(energy(heard({.sounds = effect.sounds}).left) / energy(heard(effect).left), 4, 0.1);
    EXPECT_LT(energy(heard_for(1, {.music = {"sunny"}, .music_volume = 0})), 1e-3);
}

TEST(Mixer, ALastingSoundGoesOnFromItsSideForAsLongAsItIsListed) {
    const auto mixer = or_throw(Mixer::open_recorder());
    const SoundList fires{.lasting = {50, {Cue::crackle, {-4, 0, -7}}}};
    for (int step = 0; step < 7 * 50; ++step) {
        mixer->play(step < 5 * 50 ? fires : SoundList{});
        mixer->record(0.02f);
    }
    const Ears ears = heard(*mixer);
    const auto second = [](const Samples& ear, std::ptrdiff_t which) {
        return Samples(ear.begin() + which * sample_rate, ear.begin() + (which + 1) * sample_rate);
    };
    EXPECT_GT(energy(second(ears.left, 4)), 2 * energy(second(ears.right, 4)));
    EXPECT_GT(peak_of(second(ears.left, 4)), 0.1f);
    EXPECT_LT(peak_of(ears.left), 0.8f);
    EXPECT_LT(peak_of(second(ears.left, 6)), 0.001f);
}

TEST(Mixer, TheBonkIsLoudNearbyAndStillHeardFromAfar) {
    const float near = peak_of(heard({.sounds = {{Cue::bonk, Vec3(0, 0, -8)}}}).left);
    const float far = peak_of(heard({.sounds = {{Cue::bonk, Vec3(0, 0, -120)}}}).left);
    EXPECT_GT(near, 0.35f);
    EXPECT_LT(far, near / 2);
    EXPECT_GT(far, 0.08f);
}

TEST(Mixer, SizeAndSpeedAreHeardBetweenTheSoundsThatAreKept) {
    EXPECT_GT(typical_hertz(heard({.sounds = {{.size = 0.6f}}}).left),
              1.3 * typical_hertz(heard({.sounds = {{.size = 1.2f}}}).left));
    EXPECT_GT(peak_of(heard({.sounds = {{.speed = 6}}}).left),
              1.3f * peak_of(heard({.sounds = {{.speed = 2.5f}}}).left));
}

TEST(Mixer, TheSameBlowTwiceSoundsAlikeButNotTheSame) {
    const auto mixer = or_throw(Mixer::open_recorder());
    for (int blow = 0; blow < 2; ++blow) {
        mixer->play({.sounds = {{}}});
        mixer->record(0.5f);
    }
    const Samples both = heard(*mixer).left;
    const Samples first(both.begin(), both.begin() + sample_rate / 2);
    const Samples second(both.begin() + sample_rate / 2, both.end());
    Samples difference(first.size());
    std::ranges::transform(first, second, difference.begin(), std::minus());
    EXPECT_GT(energy(difference), 0.01 * energy(first));
    EXPECT_NEAR(typical_hertz(first) / typical_hertz(second), 1, 0.3);
}

TEST(Mixer, AHundredThingsCollapsingNeverClip) {
    const auto mixer = or_throw(Mixer::open_recorder());
    Random random(1);
    for (int frame = 0; frame < 60; ++frame) {
        SoundList list;
        for (int thing = 0; thing < 100; ++thing) {
            list.sounds.push_back({.cue = thing == 0 && frame % 30 == 0 ? Cue::bonk : Cue::impact,
                                   .position = Vec3(-1, 0, -2),
                                   .substance = static_cast<Substance>(random.below(7)),
                                   .speed = 20});
        }
        mixer->play(list);
        mixer->record(1.0f / 60);
    }
    const Samples left = heard(*mixer).left;
    const float loudest = peak_of(left);
    EXPECT_GT(loudest, 0.5f);
    EXPECT_LT(loudest, 0.95f);
    // A clipped wave is flat on top.
    EXPECT_EQ(std::ranges::search_n(left, 3, loudest).size(), 0U);
}

TEST(Mixer, TheBonkIsHeardWhenEveryVoiceIsBusy) {
    const auto right_ear = [](const SoundList& last) {
        const auto mixer = or_throw(Mixer::open_recorder());
        for (int frame = 0; frame < 10; ++frame) {
            mixer->play(
                {.sounds = std::vector(20, Sound{.position = Vec3(-8, 0, 0), .speed = 20})});
        }
        mixer->play(last);
        mixer->record(0.3f);
        return energy(heard(*mixer).right);
    };
    EXPECT_GT(right_ear({.sounds = {{Cue::bonk, Vec3(8, 0, 0)}}}), 2 * right_ear({}));
}

TEST(Mixer, SoundsThatMakeNoSenseAreSilent) {
    const float nan = std::numeric_limits<float>::quiet_NaN();
    EXPECT_EQ(
        energy(
            heard(
                {.sounds = {{.position = Vec3(nan)}, {.size = nan}, {.speed = nan}, {.speed = 0}}})
                .left),
        0);
}

TEST(Mixer, ARecordingKeepsTimeAndStopsAtItsLimit) {
    const auto mixer = or_throw(Mixer::open_recorder(2));
    for (int frame = 0; frame < 144; ++frame) {
        mixer->record(1.0f / 144);
    }
    EXPECT_EQ(heard(*mixer).left.size(), 48'000U);
    EXPECT_FALSE(mixer->recording_was_cut_short());
    mixer->record(1e9f);
    EXPECT_EQ(heard(*mixer).left.size(), 96'000U);
    EXPECT_TRUE(mixer->recording_was_cut_short());
    EXPECT_FALSE(mixer->save_wav(Scratch() / "missing/sound.wav"));
}

// OpenAL chooses its back end once, so each case needs a process of its own.
TEST(MixerDeathTest, WithNoDeviceThereIsOnePlainErrorAndNoOtherNoise) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    for (const char* back_end : {"alsa", "null"}) {
        const auto open = [&] {
            os::set_environment("ALSOFT_DRIVERS", back_end);
            os::set_environment("ALSOFT_LOGLEVEL", "");
            os::set_environment("ALSA_CONFIG_PATH", "/dev/null");
            std::fputs(Mixer::open_speakers().error().sentence.c_str(), stderr);
            std::_Exit(0);
        };
        EXPECT_EXIT(open(), testing::ExitedWithCode(0), "^There is no sound device[^\n]*$");
    }
}

} // namespace
} // namespace romp::test
