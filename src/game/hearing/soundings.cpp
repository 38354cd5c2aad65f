#include "game/hearing/soundings.hpp"

#include "game/systems.hpp"

namespace romp {
namespace {

constexpr struct {
    std::array<float, 2> heights{0.55f, 1.4f}; ///< Over a step, and under a beam.
    float flattest_wall = 0.7f;                ///< The Y of its normal. Less steep is a slope.
    float pace = 0.5f;
    int paces = 12;
    float deepest_step = 1.2f;
    int lines_each_side = 2;
} sounding_tuning;

} // namespace

Sounding sound_out(const Systems& systems, Vec3 feet, Vec3 way, ThingId walker) {
    Sounding found{.way = normalized_or(flat(way), -z_axis)};
    for (const float height : sounding_tuning.heights) {
        const auto touch =
            systems.physics.cast_ray({feet + y_axis * height, found.way}, found.metres, walker);
        if (touch && touch->normal.y < sounding_tuning.flattest_wall) {
            found = {Sounding::Kind::wall, found.way, touch->distance};
        }
    }
    float floor = feet.y;
    for (int pace = 1; pace <= sounding_tuning.paces; ++pace) {
        const float metres = sounding_tuning.pace * static_cast<float>(pace);
        if (metres >= found.metres) {
            break;
        }
        const float above = sounding_tuning.heights.back();
        const Vec3 over = flat(feet + found.way * metres) + y_axis * (floor + above);
        const auto ground =
            systems.physics.cast_ray({over, -y_axis}, above + sounding_tuning.deepest_step, walker);
        if (!ground) {
            return {Sounding::Kind::drop, found.way, metres};
        }
        floor = ground->point.y;
    }
    return found;
}

std::array<Sounding, 8> sound_all_round(const Systems& systems, Vec3 feet, Vec3 ahead,
                                        ThingId walker) {
    std::array<Sounding, 8> round{};
    const int side = sounding_tuning.lines_each_side;
    const int lines = 2 * side + 1;
    const float between = -2 * pi / static_cast<float>(std::ssize(round) * lines);
    for (int sector = 0; sector < std::ssize(round); ++sector) {
        const auto along = [&](int line) {
            const float yaw = between * static_cast<float>(sector * lines + line);
            return sound_out(systems, feet, turn_by_yaw(yaw) * ahead, walker);
        };
        Sounding& told = round.at(sector) = along(0);
        for (int line = -side; line <= side && told.kind == Sounding::Kind::wall; ++line) {
            if (const Sounding other = along(line); other.kind != Sounding::Kind::wall) {
                told = other;
            }
        }
    }
    return round;
}

} // namespace romp
