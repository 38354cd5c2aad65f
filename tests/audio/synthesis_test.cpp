#include "audio/cues.hpp"
#include "audio/ground_cues.hpp"
#include "audio/impact.hpp"
#include "audio/matter_cues.hpp"
#include "audio/measures.hpp"

#include <gtest/gtest.h>

namespace romp::test {
namespace {

using enum Substance;
constexpr std::array substances{wood, stone, metal, glass, rubber, dirt, plastic};

Samples struck(Substance substance, float size = 0.8f, float speed = 4) {
    return synthesise({substance, size, speed}, 1);
}

Samples between(const Samples& samples, double from_seconds, double to_seconds) {
    return {samples.begin() + std::lround(from_seconds * sample_rate),
            samples.begin() + std::lround(to_seconds * sample_rate)};
}

TEST(Synth, AModeHasItsPitchAndFallsThirtyDecibelsInHalfItsRing) {
    Samples samples;
    add(samples, Partial{.hertz = 440, .level = 0.5f, .ring_seconds = 1});
    EXPECT_NEAR(typical_hertz(samples), 440, 1);
    EXPECT_NEAR(decay_seconds(samples), 0.5, 0.005);
    EXPECT_NEAR(peak_of(samples), 0.5f, 0.01f);
}

TEST(Impact, BiggerIsLowerAndFasterIsLouderAndBrighter) {
    for (const Substance substance : substances) {
        SCOPED_TRACE(static_cast<int>(substance));
        EXPECT_GT(typical_hertz(struck(substance, 0.2f)),
                  1.3 * typical_hertz(struck(substance, 1.6f)));
        const Samples slow = struck(substance, 0.8f, 1);
        const Samples fast = struck(substance, 0.8f, 10);
        EXPECT_GT(energy(fast), 2 * energy(slow));
        EXPECT_GT(typical_hertz(fast), 1.1 * typical_hertz(slow));
    }
}

TEST(Impact, MetalRingsLongerThanWoodAndWoodThanDirt) {
    EXPECT_GT(decay_seconds(struck(metal)), 3 * decay_seconds(struck(wood)));
    EXPECT_GT(decay_seconds(struck(wood)), 1.5 * decay_seconds(struck(dirt)));
}

TEST(Impact, AnyTwoSubstancesDifferByHalfAgainInPitchOrLength) {
    const auto apart = [](double one, double other) { return std::max(one / other, other / one); };
    for (std::size_t first = 0; first < substances.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            const Samples one = struck(substances[first]);
            const Samples other = struck(substances[second]);
            EXPECT_GT(std::max(apart(typical_hertz(one), typical_hertz(other)),
                               apart(decay_seconds(one), decay_seconds(other))),
                      1.5)
                << first << " and " << second;
        }
    }
}

TEST(Impact, AbsurdSizesAndSpeedsStayShortAndInRange) {
    for (const Substance substance : substances) {
        for (const float extreme : {-1.0f, 0.0f, 1e30f}) {
            for (const Samples& samples :
                 {struck(substance, extreme, 1e30f), struck(substance, 1, extreme)}) {
                EXPECT_LE(energy(samples), samples.size());
                EXPECT_LE(peak_of(samples), 1.0001f);
                EXPECT_LT(samples.size(), 3U * sample_rate);
            }
        }
    }
}

TEST(Cue, EachIsAudibleAndStartsAndEndsWithoutAClick) {
    for (int cue = 0; cue < cue_count; ++cue) {
        const Samples samples = synthesise(static_cast<Cue>(cue));
        EXPECT_GT(peak_of(samples), 0.1f) << cue;
        EXPECT_LT(peak_of(samples), 1) << cue;
        EXPECT_LT(std::abs(samples.front()) + std::abs(samples.back()), 0.01f) << cue;
    }
}

TEST(Cue, EachThingBreaksInItsOwnRegisterAndMetalRingsLongest) {
    const auto hertz = [](Cue cue) { return typical_hertz(synthesise(cue)); };
    EXPECT_GT(hertz(Cue::shatter), 1.5 * hertz(Cue::smash));
    EXPECT_GT(hertz(Cue::smash), 1.5 * hertz(Cue::crumble));
    EXPECT_GT(hertz(Cue::sizzle), 2 * hertz(Cue::crackle));
    for (const Cue sharp : {Cue::crack, Cue::bang}) {
        EXPECT_GT(decay_seconds(synthesise(Cue::clang)), 1.5 * decay_seconds(synthesise(sharp)));
    }
}

TEST(Cue, ALoopIsAsLoudAcrossItsJoinAsAnywhere) {
    for (const Cue cue : lasting_cues) {
        Samples loop = synthesise_loop(cue);
        EXPECT_LT(peak_of(loop), 1);
        const double usual = energy(loop) / static_cast<double>(loop.size()) * 0.2 * sample_rate;
        std::ranges::rotate(loop, loop.end() - sample_rate / 10);
        EXPECT_NEAR(std::log2(energy(between(loop, 0, 0.2)) / usual), 0, 1);
    }
}

TEST(Cue, EachGroundSoundsAsItShouldUnderfoot) {
    using enum Underfoot;
    const auto hertz = [](Underfoot ground) { return typical_hertz(synthesise_step(ground, 1)); };
    const auto decay = [](Underfoot ground) { return decay_seconds(synthesise_step(ground, 1)); };
    EXPECT_GT(hertz(grass), 2 * hertz(earth));
    EXPECT_GT(hertz(stone), 2 * hertz(wood));
    EXPECT_GT(hertz(wood), 1.5 * hertz(carpet));
    EXPECT_GT(decay(metal), 2 * decay(stone));
}

TEST(Cue, ScrapingIsBrighterThanRollingAndGlassThanRubber) {
    const auto hertz = [](Cue cue, Substance substance) {
        return typical_hertz(synthesise_loop(cue, substance));
    };
    EXPECT_GT(hertz(Cue::scrape, Substance::wood), 2 * hertz(Cue::roll, Substance::wood));
    EXPECT_GT(hertz(Cue::roll, Substance::glass), 2 * hertz(Cue::roll, Substance::rubber));
}

TEST(Cue, TheBonkFallsInPitchAndTheCheerRises) {
    const Samples bonk = synthesise(Cue::bonk);
    EXPECT_GT(typical_hertz(between(bonk, 0, 0.03)), 1.5 * typical_hertz(between(bonk, 0.1, 0.2)));
    const Samples cheer = synthesise(Cue::cheer);
    EXPECT_LT(1.5 * typical_hertz(between(cheer, 0, 0.1)), typical_hertz(between(cheer, 0.3, 0.4)));
}

} // namespace
} // namespace romp::test
