#include "matter/cutting/patterns.hpp"

#include "base/random.hpp"

namespace romp::cutting {
namespace {

using Pattern = Breakable::Pattern;

constexpr struct {
    /// However small a prop is, it is this many chunks long.
    float fewest_across = 2.6f;
    // Of a splinter, in chunks.
    float splinter_length = 1.5f;
    float splinter_width = 0.5f;
    float brick_height = 0.5f;
    /// How far a cell's middle may stray from its place on a grid, in cells.
    float jitter = 0.42f;
    /// More would take longer to cut and to simulate, and look much the same.
    std::size_t most_on_a_grid = 48;
    int spokes = 11;
    int spokes_on_a_side = 7;
    float thinnest_shell = 0.15f; ///< What is any flatter has no room to be hollow.
} pattern_tuning;

/// The middles of Voronoi cells, which are stretched to be `stretch` in size.
struct Sites {
    std::vector<Vec3> points;
    Vec3 stretch{1};
};

int thinnest_axis(Vec3 size) {
    return longest_axis(-size);
}

/// `flat` is an axis that isn't to be divided, or -1.
Sites grid_sites(const Bounds& bounds, Pattern pattern, float chunk, int flat, Random& random) {
    Vec3 size = bounds.size();
    if (flat >= 0) {
        size[flat] = 0;
    }
    Vec3 cell(chunk);
    if (pattern == Pattern::splinters) {
        cell = Vec3(chunk * pattern_tuning.splinter_width);
        cell[longest_axis(size)] = chunk * pattern_tuning.splinter_length;
    }
    const glm::ivec3 counts = glm::max(glm::ivec3(size / cell + 0.5f), 1);
    const Vec3 step = bounds.size() / Vec3(counts);
    const float jitter = pattern == Pattern::dents ? 0 : pattern_tuning.jitter;

    Sites sites{.stretch = cell};
    for (int index = 0; index < counts.x * counts.y * counts.z; ++index) {
        Vec3 place(index % counts.x, index / counts.x % counts.y, index / (counts.x * counts.y));
        for (int axis = 0; axis < 3; ++axis) {
            const float stray = random.between(-jitter, jitter);
            place[axis] += 0.5f + (counts[axis] > 1 ? stray : 0);
        }
        sites.points.push_back(bounds.low + place * step);
    }
    return sites;
}

// Neighbours on a ring part along a line through its middle, and those on a spoke across it.
Sites radial_sites(const Bounds& bounds, Vec3 hit, float chunk, int flat, int spokes,
                   Random& random) {
    const int across = (flat + 1) % 3;
    const int up = (flat + 2) % 3;
    Vec3 middle = glm::clamp(hit, bounds.low, bounds.high);
    middle[flat] = bounds.centre()[flat];
    Vec3 farthest = glm::max(bounds.high - middle, middle - bounds.low);
    farthest[flat] = 0;

    Sites sites;
    for (int spoke = 0; spoke < spokes; ++spoke) {
        const float angle = 2 * pi * (static_cast<float>(spoke) + random.between(-0.3f, 0.3f)) /
                            static_cast<float>(spokes);
        Vec3 way{};
        way[across] = cosine(angle);
        way[up] = sine(angle);
        float radius = 0.16f * chunk;
        while (radius < 0.8f * glm::length(farthest)) {
            sites.points.push_back(middle + way * (radius * random.between(0.93f, 1.07f)));
            radius *= 2.9f;
        }
    }
    return sites;
}

float squared_reach(const Region& region, Vec3 from, Vec3 stretch) {
    const Vec3 shrink = 1.0f / stretch;
    float farthest = 0;
    for (const Region::Face& face : region.faces()) {
        for (const Vec3 corner : face.outline.corners()) {
            const Vec3 gap = (corner - from) * shrink;
            farthest = std::max(farthest, glm::dot(gap, gap));
        }
    }
    return farthest;
}

void add_cells(std::vector<Region>& regions, const Region& room, const Sites& sites) {
    std::vector<std::pair<float, std::size_t>> others;
    for (const Vec3 site : sites.points) {
        // The nearest cut away the most, which leaves the rest nothing to do.
        others.clear();
        for (std::size_t other = 0; other < sites.points.size(); ++other) {
            if (const Vec3 gap = (sites.points[other] - site) / sites.stretch; gap != Vec3()) {
                others.emplace_back(glm::dot(gap, gap), other);
            }
        }
        std::ranges::sort(others);
        Region region = room;
        float reach = std::numeric_limits<float>::max();
        for (const auto& [distance, index] : others) {
            if (distance / 4 > reach) {
                break;
            }
            const Vec3 other = sites.points[index];
            if (region.clip(Plane::through((site + other) / 2.0f,
                                           (other - site) / (sites.stretch * sites.stretch)))) {
                reach = squared_reach(region, site, sites.stretch);
            }
        }
        if (!region.empty()) {
            regions.push_back(std::move(region));
        }
    }
}

/// In running bond, along the longer level side.
std::vector<Region> bricks(const Bounds& bounds, float chunk) {
    const Vec3 size = bounds.size();
    const Vec3 along = size.x >= size.z ? x_axis : z_axis;
    const auto fitted = [](float length, float wanted) {
        return std::max(static_cast<int>(std::lround(length / wanted)), 1);
    };
    const int courses = fitted(size.y, chunk * pattern_tuning.brick_height);
    const int count = fitted(glm::dot(size, along), chunk);
    const Vec3 rise = y_axis * size / static_cast<float>(courses);
    const Vec3 run = along * size / static_cast<float>(count);

    std::vector<Region> regions;
    for (int course = 0; course < courses; ++course) {
        const int last = count - 1 + course % 2;
        for (int brick = 0; brick <= last; ++brick) {
            const Vec3 corner = bounds.low + rise * static_cast<float>(course) +
                                run * (static_cast<float>(brick) - (course % 2 == 1 ? 0.5f : 0));
            Region& region = regions.emplace_back(bounds);
            for (const auto& [has_neighbour, plane] :
                 {std::pair{course > 0, Plane::through(corner, -y_axis)},
                  {course < courses - 1, Plane::through(corner + rise, y_axis)},
                  {brick > 0, Plane::through(corner, -along)},
                  {brick < last, Plane::through(corner + run, along)}}) {
                if (has_neighbour) {
                    region.clip(plane);
                }
            }
        }
    }
    return regions;
}

/// The pyramid from the middle of the bounds out to one of their sides.
Region side_of(const Bounds& bounds, int axis, float sign) {
    Region side(bounds);
    Vec3 outward{};
    outward[axis] = sign;
    for (const int other : {(axis + 1) % 3, (axis + 2) % 3}) {
        for (const float way : {-1.0f, 1.0f}) {
            Vec3 facing = -outward;
            facing[other] = way;
            side.clip(Plane::through(bounds.centre(), facing / bounds.size()));
        }
    }
    side.outward = outward;
    return side;
}

using Plan = std::vector<std::pair<Region, Sites>>;

Plan plan_for(const Bounds& bounds, const Cut& cut, float chunk, bool hollow) {
    Random random(cut.seed);
    const Vec3 size = bounds.size();
    const int thinnest = thinnest_axis(size);
    const bool is_sheet = size[thinnest] < 0.6f * chunk;
    const bool is_radial = cut.pattern == Pattern::radial;
    const bool shatters = is_radial || cut.pattern == Pattern::shards;
    const bool has_shell =
        hollow && (shatters || cut.pattern == Pattern::splinters) &&
        size[thinnest] > pattern_tuning.thinnest_shell * size[longest_axis(size)];
    Plan plan;
    if (!has_shell) {
        const int struck = longest_axis(glm::abs(cut.hit - bounds.centre()) / (size + 1e-3f));
        plan.emplace_back(Region(bounds),
                          is_radial
                              ? radial_sites(bounds, cut.hit, chunk, is_sheet ? thinnest : struck,
                                             pattern_tuning.spokes, random)
                              : grid_sites(bounds, cut.pattern, chunk,
                                           shatters && is_sheet ? thinnest : -1, random));
        return plan;
    }
    const Vec3 hit = (cut.hit - bounds.centre()) / size;
    for (int axis = 0; axis < 3; ++axis) {
        for (const float sign : {-1.0f, 1.0f}) {
            const bool is_struck = axis == longest_axis(glm::abs(hit)) && hit[axis] * sign > 0;
            plan.emplace_back(side_of(bounds, axis, sign),
                              is_radial && is_struck
                                  ? radial_sites(bounds, cut.hit, chunk, axis,
                                                 pattern_tuning.spokes_on_a_side, random)
                                  : grid_sites(bounds, cut.pattern, chunk, axis, random));
        }
    }
    return plan;
}

} // namespace

int longest_axis(Vec3 size) {
    // A cube's grain shouldn't hang on a rounding error.
    const auto is_longer = [](float a, float b) { return a > b + 1e-3f; };
    const int level = is_longer(size.z, size.x) ? 2 : 0;
    return is_longer(size.y, size[level]) ? 1 : level;
}

std::vector<Region> regions_for(const Bounds& bounds, const Cut& cut, bool hollow) {
    const float longest = bounds.size()[longest_axis(bounds.size())];
    // No plan starts with more than a few thousand sites, and each try has fewer.
    for (float chunk = std::clamp(cut.chunk, longest / 10, longest / pattern_tuning.fewest_across);;
         chunk *= 1.08f) {
        if (cut.pattern == Pattern::bricks) {
            if (std::vector<Region> regions = bricks(bounds, chunk); regions.size() <= most_cells) {
                return regions;
            }
            continue;
        }
        const Plan plan = plan_for(bounds, cut, chunk, hollow);
        std::size_t count = 0;
        for (const auto& [room, sites] : plan) {
            count += sites.points.size();
        }
        if (count <=
            (cut.pattern == Pattern::radial ? most_cells : pattern_tuning.most_on_a_grid)) {
            std::vector<Region> regions;
            for (const auto& [room, sites] : plan) {
                add_cells(regions, room, sites);
            }
            return regions;
        }
    }
}

} // namespace romp::cutting
