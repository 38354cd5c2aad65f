// The listening tour, measured from its recording.
#include "game/scripts/block_file.hpp"
#include "screens/hearing/audience.hpp"

namespace romp::test {
namespace {

Level listening_tour() {
    return or_throw(
        load_level(ROMP_SOURCE_DIR "/content/levels/listening.romp.json", built_in_blocks()));
}

/// With the birds and some more switched, from the arrival at a stop.
Ears heard_at_stop(int stop, float seconds, const std::vector<std::string>& switched = {}) {
    constexpr float arrival = 1;
    Audience audience(listening_tour(), "");
    audience.player.until(0.05f);
    audience.press("birds");
    for (const std::string& row : switched) {
        audience.press(row);
    }
    audience.player.until(arrival - 0.2f);
    audience.press("back");
    for (int passed = 0; passed < stop; ++passed) {
        audience.press("next");
    }
    // The tour's clock beats four times a second, and counts from the beat before.
    return audience.recording(arrival + seconds).between(arrival - 0.25, arrival + seconds);
}

/// A shoebox with a doorway, as its builder would reckon it.
struct Shoebox {
    Vec3 size;
    double door_area;
    double walls;
    double floor_and_ceiling;

    /// With the air's 0.001 a metre at 1 kHz.
    double eyring_seconds() const {
        const double volume = size.x * size.y * size.z;
        const double flat_area = 2 * size.x * size.z;
        const double wall_area = 2 * size.y * (size.x + size.z);
        const double area = flat_area + wall_area;
        const double absorbed =
            flat_area * floor_and_ceiling + (wall_area - door_area) * walls + door_area;
        return 0.161 * volume / (-area * std::log(1 - absorbed / area) + 4 * 0.001 * volume);
    }
};

TEST(ListeningTour, EachRoomRingsForAsLongAsEyringSays) {
    constexpr double stone = 0.04;
    constexpr double wood = 0.1;
    constexpr double cloth = 0.45;
    double shorter = 0;
    for (const auto& [stop, seconds, room] :
         {std::tuple{4, 2.0f, Shoebox{{8, 3.4f, 7}, 1.4 * 2.2, cloth, cloth}},
          {2, 4.0f, Shoebox{{8, 3.4f, 7}, 1.4 * 2.2, stone, stone}},
          {3, 5.0f, Shoebox{{24, 9, 16}, 2 * 3, stone, wood}}}) {
        const double measured =
            reverberation_seconds(heard_at_stop(stop, seconds).between(0.9, seconds));
        RecordProperty(fmt::format("stop_{}", stop),
                       fmt::format("{:.2f} s beside {:.2f}", measured, room.eyring_seconds()));
        EXPECT_NEAR(measured / room.eyring_seconds(), 1, 0.3) << stop;
        EXPECT_GT(measured, shorter) << stop;
        shorter = measured;
    }
}

TEST(ListeningTour, ThePaddedRoomLeavesNoRumble) {
    const Ears ears = heard_at_stop(4, 2.5f);
    EXPECT_LT(decibels(ears.between(2, 2.7).both(), ears.between(0.9, 1.6).both()), -60);
}

TEST(ListeningTour, NothingRingsInTheFieldOrWithTheEchoOff) {
    for (const Ears& ears : {heard_at_stop(1, 1.5f), heard_at_stop(3, 1.5f, {"reverb"})}) {
        EXPECT_LT(decibels(ears.between(1.2, 1.7).both(), ears.between(0.9, 1.2).both()), -50);
    }
}

TEST(ListeningTour, StoneMufflesAKnockMoreThanWoodOrGlass) {
    const Ears walled = heard_at_stop(5, 6.2f, {"reverb"});
    const Ears bare = heard_at_stop(5, 6.2f, {"reverb", "walls"});
    const auto loss = [&](double start, double hertz) {
        const auto in_octave = [&](const Ears& all) {
            const Ears knock = all.between(start - 0.1, start + 0.8);
            return energy(octave(knock.left, hertz)) + energy(octave(knock.right, hertz));
        };
        const double lost = decibels(in_octave(bare), in_octave(walled));
        RecordProperty(fmt::format("at_{}_s_{}_hz", start, hertz), fmt::format("{:.0f} dB", lost));
        return lost;
    };
    constexpr double wood = 1;
    constexpr double glass = 3.25;
    constexpr double stone = 5.5;
    for (const double hertz : {250.0, 4000.0}) {
        EXPECT_GT(loss(wood, hertz), 3);
        EXPECT_GT(loss(stone, hertz), loss(wood, hertz) + 6);
        EXPECT_GT(loss(stone, hertz), loss(glass, hertz) + 4);
    }
    EXPECT_GT(loss(wood, 4000), loss(wood, 250) + 6);
}

TEST(ListeningTour, ABellThatIsAheadIsHeardFromTheDoorOnTheRightOnceThatOpens) {
    const Ears ears = heard_at_stop(6, 4.5f, {"reverb"});
    const Ears shut = ears.between(0.45, 1.2);
    const Ears open = ears.between(3.95, 4.7);
    const double shut_side = decibels(energy(shut.right), energy(shut.left));
    const double open_side = decibels(energy(open.right), energy(open.left));
    RecordProperty("right_over_left", fmt::format("{:.1f} then {:.1f} dB", shut_side, open_side));
    RecordProperty("opening", fmt::format("{:.0f} dB", decibels(open.both(), shut.both())));
    EXPECT_NEAR(shut_side, 0, 1.5);
    EXPECT_GT(open_side, 6);
    EXPECT_GT(decibels(open.both(), shut.both()), 10);
}

TEST(ListeningTour, ATickOnTheLeftIsLouderAndEarlierInTheLeftEar) {
    const Ears ears = heard_at_stop(9, 3.2f, {"headphones"});
    // It starts ahead, and goes round clockwise in 4 seconds.
    for (const auto& [seconds, side] : {std::pair{3.0, 1.0}, {1.0, -1.0}}) {
        const Ears tick = ears.between(seconds - 0.05, seconds + 0.12);
        const double louder = decibels(energy(tick.left), energy(tick.right));
        const double earlier = left_ear_lead(tick);
        RecordProperty(side > 0 ? "left" : "right",
                       fmt::format("{:.1f} dB, {:.2f} ms", louder, 1000 * earlier));
        EXPECT_GT(side * louder, 6);
        // Low notes take three radii to get round a sphere, which for a head is 0.77 ms.
        EXPECT_NEAR(side * earlier, 3 * 0.0875 / 343, 0.0002);
    }
    EXPECT_NEAR(left_ear_lead(ears.between(1.95, 2.12)), 0, 0.0001);
}

TEST(ListeningTour, ItVisitsEveryStopAndIsTheSameWorldWithOrWithoutSound) {
    Audience heard(listening_tour(), "");
    Player silent("", {.scripts = {heard.player.scratch.write("test.lua", "")}}, listening_tour());
    std::set<std::string> titles;
    for (int stop = 0; stop < 10; ++stop) {
        const auto seconds = static_cast<float>(stop) + 0.9f;
        titles.insert(
            heard.player.until(seconds).world().systems().panels.all().at(Panel::Side::left).title);
        ASSERT_EQ(heard.player.world().hash(), silent.until(seconds).world().hash()) << stop;
        heard.press("next");
        silent.modules().get<Simulation>().send(command::Press{"next"});
    }
    EXPECT_EQ(titles.size(), 10);
}

} // namespace
} // namespace romp::test
