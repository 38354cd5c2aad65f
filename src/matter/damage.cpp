#include "matter/damage.hpp"

namespace romp {
namespace {

constexpr struct {
    float clump_reach = 1.55f; ///< Of the blow's radius.
    float footing = 0.04f;     ///< A cell this near the bottom stands on the ground.
    /// One cell rests on another that is below it at this slope or more.
    float resting_sine = 0.45f;
    int falling_clump = 9;
} damage_tuning;

/// Parts `cells` into sets that hang together, of at most `most` cells each.
void add_clumps(std::vector<Cells>& clumps, const Fracture& fracture, Cells cells, int most) {
    while (cells != 0) {
        Cells clump = only_cell(std::countr_zero(cells));
        for (Cells edge = clump; edge != 0;) {
            Cells next = 0;
            for_each_cell(edge, [&](std::size_t cell) {
                for_each_cell(fracture.cells[cell].neighbours & cells & ~clump,
                              [&](std::size_t other) {
                                  if (std::popcount(clump) < most) {
                                      clump |= only_cell(other);
                                      next |= only_cell(other);
                                  }
                              });
            });
            edge = next;
        }
        clumps.push_back(clump);
        cells &= ~clump;
    }
}

Cells supported(const Fracture& fracture, Cells cells, const Footing& footing) {
    const auto bottom_of = [&](const Bounds& bounds) {
        return glm::dot(bounds.centre(), footing.up) -
               glm::dot(bounds.size() / 2.0f, glm::abs(footing.up));
    };
    float ground = std::numeric_limits<float>::max();
    for (const Fracture::Cell& cell : fracture.cells) {
        ground = std::min(ground, bottom_of(cell.bounds));
    }

    // How far each juts out, by the best way down to the ground.
    std::array<float, 64> juts{};
    Cells held = 0;
    for_each_cell(cells, [&](std::size_t cell) {
        if (bottom_of(fracture.cells[cell].bounds) < ground + damage_tuning.footing) {
            held |= only_cell(cell);
        }
    });
    for (Cells fresh = held; fresh != 0;) {
        for_each_cell(std::exchange(fresh, 0), [&](std::size_t cell) {
            for_each_cell(fracture.cells[cell].neighbours & cells, [&](std::size_t other) {
                const Vec3 step =
                    fracture.cells[other].bounds.centre() - fracture.cells[cell].bounds.centre();
                const bool rests =
                    glm::dot(step, footing.up) > damage_tuning.resting_sine * glm::length(step);
                const float jut =
                    juts[cell] + (rests ? 0 : glm::length(glm::cross(step, footing.up)));
                if (jut <= footing.span && ((held & only_cell(other)) == 0 || jut < juts[other])) {
                    juts[other] = jut;
                    held |= only_cell(other);
                    fresh |= only_cell(other);
                }
            });
        });
    }
    return held;
}

} // namespace

Vec3 crack_centre(Vec3 point) {
    constexpr float steps_in_a_metre = 10;
    // By way of whole numbers, which have no negative zero.
    return Vec3(glm::ivec3(glm::round(point * steps_in_a_metre))) / steps_in_a_metre;
}

Parting part(const Fracture& fracture, Cells cells, const Blow& blow,
             const std::optional<Footing>& footing) {
    Cells near = 0;
    Cells farther = 0;
    std::pair nearest{std::numeric_limits<float>::max(), Cells{0}};
    for_each_cell(cells, [&](std::size_t cell) {
        const Bounds& bounds = fracture.cells[cell].bounds;
        const float gap =
            glm::distance(glm::clamp(blow.point, bounds.low, bounds.high), blow.point);
        const float distance = (gap + glm::distance(bounds.centre(), blow.point)) / 2;
        near |= distance < blow.radius ? only_cell(cell) : 0;
        farther |= distance < damage_tuning.clump_reach * blow.radius ? only_cell(cell) : 0;
        if (gap <= blow.radius) {
            nearest = std::min(nearest, {distance, only_cell(cell)});
        }
    });
    near |= nearest.second;
    farther = blow.cluster > 1 ? farther & ~near : 0;

    Parting parting;
    add_clumps(parting.freed, fracture, near, 1);
    add_clumps(parting.freed, fracture, farther, blow.cluster);
    const Cells rest = cells & ~near & ~farther;
    parting.kept = footing ? supported(fracture, rest, *footing) : 0;
    parting.stands = parting.kept != 0;
    add_clumps(parting.freed, fracture, rest & ~parting.kept,
               footing ? damage_tuning.falling_clump : 64);
    if (!parting.stands && !parting.freed.empty()) {
        const auto heaviest = std::ranges::max_element(
            parting.freed, {}, [&](Cells some) { return fracture.share_of(some); });
        parting.kept = *heaviest;
        parting.freed.erase(heaviest);
    }
    return parting;
}

} // namespace romp
