// Routes on seeded random levels, beside those of a plain Dijkstra search.
#include "base/random.hpp"
#include "game/nav/course.hpp"

#include <queue>

namespace romp::test {
namespace {

constexpr int yard_side = 20;

using Key = std::tuple<int, int, int>;
using Neighbours = std::function<std::vector<std::pair<Key, float>>(const Key&)>;

std::map<Key, float> dijkstra(const Key& start, const Neighbours& neighbours) {
    using Entry = std::pair<float, Key>;
    std::map<Key, float> settled;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
    for (waiting.emplace(0, start); !waiting.empty();) {
        const auto [cost, key] = waiting.top();
        waiting.pop();
        if (settled.emplace(key, cost).second) {
            for (const auto& [next, step] : neighbours(key)) {
                settled.contains(next) ? void() : void(waiting.emplace(cost + step, next));
            }
        }
    }
    return settled;
}

Key key_of(const nav::Place& place) {
    return {place.cell.x, place.cell.z, place.layer};
}

/// To the eight cells round it, and across a corner only where both ways round are open.
Neighbours neighbours_on(const nav::Map& map, nav::Fit fit) {
    return [&map, fit](const Key& key) {
        const auto [x, z, layer] = key;
        const nav::Place here = map.at({x, z}, layer).value();
        const auto by = [&](std::size_t first, std::size_t second) {
            return map.beside(here, first, fit).and_then([&](const nav::Place& place) {
                return map.beside(place, second, fit);
            });
        };
        std::vector<std::pair<Key, float>> all;
        for (std::size_t side = 0; side < 4; ++side) {
            const auto across = by(side, (side + 1) % 4);
            const auto again = by((side + 1) % 4, side);
            for (const auto& next :
                 {map.beside(here, side, fit),
                  across && again && across->is(*again) ? across : std::nullopt}) {
                if (next) {
                    all.emplace_back(key_of(*next), glm::distance(here.position, next->position));
                }
            }
        }
        return all;
    };
}

std::vector<Placement> jumble(Random& random) {
    std::vector things{volume_at({yard_side / 2, 0, yard_side / 2}, {yard_side, 30, yard_side})};
    for (int count = 0; count < 12; ++count) {
        const auto somewhere = [&](float y) {
            return Vec3{random.between(0, yard_side), y, random.between(0, yard_side)};
        };
        const float yaw = random.between(0, 360);
        const Vec3 at = somewhere(0);
        const Vec3 size{2, random.between(0.5f, 2.5f), 2.5f};
        things.push_back(slab_at(at, size, yaw, static_cast<Blockout::Form>(count % 3), 4));
        things.push_back(slab_at(at - turn_by_yaw(from_degrees(yaw)) * z_axis * size.z, size, yaw));
        things.push_back(slab_at(somewhere(count % 4 == 0 ? 0.7f : 0), {7, 2, 0.2f}, 2 * yaw));
    }
    return things;
}

/// Fills the course's map.
std::vector<nav::Place> places_of(Course& course, nav::Fit fit) {
    nav::Shift shift(course.map, course.navigation().surveyor(), 0, -1'000'000);
    EXPECT_TRUE(shift.survey(Vec3(yard_side / 2.0f), yard_side / 2.0f));
    std::vector<nav::Place> places;
    for (int cell = 0; cell < 4 * yard_side * yard_side; ++cell) {
        const nav::Square square{cell % (2 * yard_side), cell / (2 * yard_side)};
        for (int layer = 0; const auto place = course.map.at(square, layer); ++layer) {
            place->fits(fit) ? places.push_back(*place) : void();
        }
    }
    return places;
}

int below(Random& random, std::ptrdiff_t count) {
    return static_cast<int>(random.between(0, 0.9999f) * static_cast<float>(count));
}

} // namespace

TEST(Routes, ExistWhenDijkstrasDoAndAreWithinATenthOfThem) {
    std::array<int, 2> tally{};
    for (std::uint32_t seed = 1; seed <= 8; ++seed) {
        Random random(seed);
        Course course(jumble(random));
        const nav::Gauge gauge = seed % 2 == 0 ? sheep_sized : small_walker;
        const nav::Fit fit = course.map.grid().fit_for(gauge);
        const std::vector<nav::Place> places = places_of(course, fit);
        for (int starts = 0; starts < 2; ++starts) {
            const nav::Place& from = places.at(below(random, std::ssize(places)));
            const auto costs = dijkstra(key_of(from), neighbours_on(course.map, fit));
            for (int goals = 0; goals < 12; ++goals) {
                const nav::Place& to = places.at(below(random, std::ssize(places)));
                const std::optional<float> length =
                    course.length(from.position, to.position, gauge);
                ASSERT_EQ(length.has_value(), costs.contains(key_of(to))) << seed;
                ++tally.at(length ? 1 : 0);
                if (length) {
                    EXPECT_LE(*length, 1.1f * costs.at(key_of(to))) << seed;
                    // Smoothing takes out the grid's zigzags, which tell on a short route.
                    EXPECT_GE(*length, 0.9f * costs.at(key_of(to)) - 0.25f) << seed;
                }
            }
        }
    }
    EXPECT_GT(std::ranges::min(tally), 30);
}

// Here Dijkstra is given the heights that the level was made from, so baking is tested too.
TEST(Routes, AgreeWithDijkstraOnTheHeightsThatALevelWasBuiltFrom) {
    constexpr int side = 12;
    constexpr std::array levels{0.3f, 0.3f, 0.3f, 0.6f, 0.6f, 0.9f, 3.0f, 3.0f};
    std::array<int, 2> tally{};
    for (std::uint32_t seed = 1; seed <= 4; ++seed) {
        Random random(seed);
        std::map<Key, Vec3> tops;
        std::vector<Placement> things;
        for (int cell = 0; cell < side * side; ++cell) {
            const int row = cell / side;
            const Vec3 top(cell % side, 2 + levels.at(below(random, levels.size())), row);
            tops[{cell % side, row, 0}] = top;
            things.push_back(slab_at(flat(top), {1, top.y, 1}));
        }
        Course course(things);
        const auto any = [&] { return Key{below(random, side), below(random, side), 0}; };
        const Key from = any();
        const auto costs = dijkstra(from, [&](const Key& key) {
            std::vector<std::pair<Key, float>> all;
            for (const nav::Square way : nav::sides) {
                const Key next{std::get<0>(key) + way.x, std::get<1>(key) + way.z, 0};
                if (tops.contains(next) && std::abs(tops[next].y - tops[key].y) < 0.4f) {
                    all.emplace_back(next, glm::distance(tops[next], tops[key]));
                }
            }
            return all;
        });
        for (int goals = 0; goals < 25; ++goals) {
            const Key to = any();
            const std::optional<float> length = course.length(tops[from], tops[to]);
            ASSERT_EQ(length.has_value(), costs.contains(to)) << seed;
            ++tally.at(length ? 1 : 0);
            EXPECT_LE(length.value_or(0), length ? 1.1f * costs.at(to) + 0.3f : 0) << seed;
        }
    }
    EXPECT_GT(std::ranges::min(tally), 15);
}

TEST(Routes, AreSmoothedButKeepTheirDistanceFromWalls) {
    Course course({slab_at({}, {4, 2, 4})});
    EXPECT_EQ(course.search({5, 0, -9}, {14, 0, 22}).route().size(), 2);
    const nav::Route route = course.search({-7, 0, -0.5f}, {7, 0, 0.3f}, sheep_sized).route();
    EXPECT_LE(route.size(), 6);
    for (std::size_t leg = 1; leg < route.size(); ++leg) {
        for (int step = 0; step <= 50; ++step) {
            const Vec3 point = glm::mix(route[leg - 1].point, route[leg].point, step / 50.0);
            EXPECT_GT(glm::length(glm::max(glm::abs(point) - 2.0f, 0.0f)), 0.3f);
        }
    }
}

TEST(Routes, GiveUpSoonOnAGoalThatIsShutInAndAtLastOnOneThatIsTooFar) {
    Course course({slab_at({}, {3, 2, 3})});
    EXPECT_EQ(course.search({9, 0, 0}, {0, 2, 0}).stage(), nav::Search::Stage::no_way);
    EXPECT_LE(course.tiles_baked, 12);
    Course walled({slab_at({}, {500, 3, 1})}, {.spacing = 0.25f});
    EXPECT_EQ(walled.search({0, 0, -3}, {0, 0, 3}).stage(), nav::Search::Stage::too_far);
}

} // namespace romp::test
