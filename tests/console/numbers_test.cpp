// The console's arithmetic, against the C library's.
#include "base/angles.hpp"
#include "play/easing.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <random>

namespace romp::console {
namespace {

constexpr double least_step = 1.0 / Fixed::one;

double real(Fixed number) {
    return number.raw() * least_step;
}

/// Of every size, and not nearly all huge.
Fixed any_number(std::mt19937& random) {
    return Fixed::from_raw(static_cast<std::int32_t>(random()) >> (random() % 30 + 1));
}

} // namespace

TEST(Fixed, SumsAreRightToTheLastPlaceOrNearly) {
    std::mt19937 random(1); // NOLINT(*-random-generator-seed): the same run every time.
    for (int round = 0; round < 20'000; ++round) {
        const Fixed a = any_number(random);
        const Fixed b = any_number(random);
        if (const double product = real(a) * real(b); std::abs(product) < 32'000) {
            ASSERT_NEAR(real(a * b), product, least_step);
        }
        if (b != 0 && std::abs(real(a) / real(b)) < 32'000) {
            ASSERT_NEAR(real(a / b), real(a) / real(b), 2 * least_step)
                << real(a) << " / " << real(b);
        }
        const double root = std::sqrt(std::abs(real(a)));
        ASSERT_NEAR(real(sqrt(abs(a))), root, root / 16'000 + least_step);
        const double length = std::hypot(real(a), real(b), 1.5);
        ASSERT_NEAR(real(hypot(a, b, 1.5)), length, length / 5'000);
    }
}

TEST(Fixed, DividingByNothingGivesTheBiggestNumberAndNoCrash) {
    EXPECT_EQ((Fixed(3) / Fixed(0)).raw(), INT32_MAX);
    EXPECT_EQ((Fixed(-3) / 0).raw(), -INT32_MAX);
    EXPECT_EQ(Fixed(0) / Fixed(0), 0);
    EXPECT_EQ((Fixed::from_raw(INT32_MIN) / -1).raw(), INT32_MAX);
}

TEST(Fixed, ALongVectorStillHasItsLength) {
    EXPECT_EQ((Vec{3000, 0, -4000}).length(), 5000);
    EXPECT_EQ(Text(Line() + Fixed(-12.5) + " m"), "-12.5 m");
}

TEST(Angles, SinesAndArcTangentsFollowTheCircle) {
    for (int steps = 0; steps < 65'536; steps += 7) {
        const auto angle = static_cast<Angle>(steps);
        ASSERT_NEAR(real(sine(angle)), std::sin(steps * 2 * std::numbers::pi / 65'536),
                    2 * least_step);
        ASSERT_LE(std::abs(turn_between(angle, yaw_of(direction_of(angle) * 20))), 1) << steps;
    }
    EXPECT_EQ(direction_of(angle_of(90)), (Vec{1, 0, 0}));
    EXPECT_EQ(degrees_of(yaw_of({0, 0, -1})), 180);
    EXPECT_EQ(yaw_of({}), 0);
}

TEST(Easing, CurvesHaveTheirTextbookValues) {
    EXPECT_NEAR(real(ease(Easing::in_out_sine, 0.25)), (1 - std::cos(std::numbers::pi / 4)) / 2,
                1e-4);
    EXPECT_NEAR(real(ease(Easing::in_expo, 0.75)), (std::pow(2, 7.5) - 1) / 1023, 1e-4);
    EXPECT_NEAR(real(ease(Easing::out_cubic, 0.5)), 0.875, 1e-4);
    EXPECT_NEAR(real(ease(Easing::out_bounce, 0.5)), 0.765625, 1e-4);
    for (std::size_t index = 0; index < easing_names.size(); ++index) {
        EXPECT_NEAR(real(ease(static_cast<Easing>(index), 0.001)), 0, 0.02)
            << easing_names.at(index);
        EXPECT_NEAR(real(ease(static_cast<Easing>(index), 0.999)), 1, 0.02)
            << easing_names.at(index);
    }
}

} // namespace romp::console
