// `shrink_wrap`: the sculpture is filled with cubes, and their outer faces are drawn in to it.
#include "cook/picture/carving/steps.hpp"

namespace romp::cook::picture {
namespace {

class Cubes {
public:
    Cubes(const Bounds& bounds, int cells)
        : side_(std::max({bounds.size().x, bounds.size().y, bounds.size().z}) /
                static_cast<float>(cells)),
          size_(glm::ivec3(bounds.size() / side_) + 5), steps_{1, size_.x, size_.x * size_.y},
          origin_(bounds.centre() - Vec3(size_) * side_ / 2.0f),
          states_(static_cast<std::size_t>(steps_[2]) * size_.z, unseen) {}

    void mark(const Triangle& triangle) {
        const Triangle in_cells{(triangle[0] - origin_) / side_, (triangle[1] - origin_) / side_,
                                (triangle[2] - origin_) / side_};
        const auto steps_along = [](Vec3 way) {
            return static_cast<int>(2.5f * glm::length(way)) + 1;
        };
        const int rows = std::max(steps_along(in_cells[1] - in_cells[0]),
                                  steps_along(in_cells[2] - in_cells[0]));
        for (int row = 0; row <= rows; ++row) {
            const float share = static_cast<float>(row) / static_cast<float>(rows);
            const Vec3 from = glm::mix(in_cells[0], in_cells[1], share);
            const Vec3 way = glm::mix(in_cells[0], in_cells[2], share) - from;
            for (int step = 0, count = steps_along(way); step <= count; ++step) {
                const glm::ivec3 cell =
                    from + way * (static_cast<float>(step) / static_cast<float>(count));
                states_[cell.x + cell.y * steps_[1] + cell.z * steps_[2]] = solid;
            }
        }
    }

    void flood() {
        std::vector<int> front{0};
        while (!front.empty()) {
            const int at = front.back();
            front.pop_back();
            for (const int step : steps_) {
                for (const int next : {at - step, at + step}) {
                    if (next >= 0 && std::cmp_less(next, states_.size()) &&
                        states_[next] == unseen) {
                        states_[next] = outside;
                        front.push_back(next);
                    }
                }
            }
        }
    }

    /// Where cubes meet only at an edge or a corner, the skin would be pinched, and couldn't be
    /// simplified.
    void fill_pinches() {
        const int last = static_cast<int>(states_.size()) - steps_[2] - steps_[1] - 1;
        std::array<int, 8> offsets{};
        for (int corner = 0; corner < 8; ++corner) {
            offsets.at(corner) = corner % 2 + corner / 2 % 2 * steps_[1] + corner / 4 * steps_[2];
        }
        for (bool has_changed = true; std::exchange(has_changed, false);) {
            for (int at = 0; at < last; ++at) {
                const State* block = &states_[at];
                unsigned empties = 0;
                for (int corner = 0; corner < 8; ++corner) {
                    empties |= (block[offsets[corner]] == outside ? 1U : 0U) << corner;
                }
                if (empties != 0 && empties != 255 && is_pinched(empties)) {
                    for (const int offset : offsets) {
                        states_[at + offset] = solid;
                    }
                    has_changed = true;
                }
            }
        }
    }

    Shell skin() const {
        Shell shell;
        std::vector<std::uint32_t> numbers(states_.size());
        const auto point_at = [&](int at) {
            if (numbers[at] == 0) {
                shell.points.push_back(
                    origin_ + Vec3(at % size_.x, at / steps_[1] % size_.y, at / steps_[2]) * side_);
                numbers[at] = static_cast<std::uint32_t>(shell.points.size());
            }
            return numbers[at] - 1;
        };
        for (int at = steps_[2]; std::cmp_less(at + steps_[2], states_.size()); ++at) {
            for (int axis = 0; axis < 3; ++axis) {
                const bool is_empty = states_[at] == outside;
                if (is_empty != (states_[at - steps_[axis]] == outside)) {
                    const int u = steps_.at((axis + (is_empty ? 1 : 2)) % 3);
                    const int v = steps_.at((axis + (is_empty ? 2 : 1)) % 3);
                    for (const int offset : {0, u, u + v, 0, u + v, v}) {
                        shell.indices.push_back(point_at(at + offset));
                    }
                }
            }
        }
        return shell;
    }

private:
    enum State : std::uint8_t { unseen, solid, outside };

    /// A bit for each of eight cubes that is empty.
    static bool is_pinched(unsigned empties) {
        constexpr std::array<std::pair<unsigned, unsigned>, 6> faces{
            {{0x09, 0x06}, {0x90, 0x60}, {0x21, 0x12}, {0x84, 0x48}, {0x41, 0x14}, {0x82, 0x28}}};
        for (const auto& [one, other] : faces) {
            if (const unsigned face = empties & (one | other); face == one || face == other) {
                return true;
            }
        }
        constexpr std::array<unsigned, 4> diagonals{0x81, 0x42, 0x24, 0x18};
        return std::ranges::contains(diagonals, empties) ||
               std::ranges::contains(diagonals, 255 - empties);
    }

    float side_;
    glm::ivec3 size_;
    std::array<int, 3> steps_;
    Vec3 origin_;
    std::vector<State> states_;
};

void relax(Shell& shell) {
    std::vector<Vec4> sums(shell.points.size());
    for (std::size_t at = 0; at < shell.indices.size(); ++at) {
        sums[shell.indices[at]] += Vec4(shell.points[shell.indices[at / 3 * 3 + (at + 1) % 3]], 1);
    }
    for (std::size_t point = 0; point < sums.size(); ++point) {
        shell.points[point] =
            glm::mix(shell.points[point], Vec3(sums[point]) / sums[point].w, 0.6f);
    }
}

} // namespace

Shell shrink_wrap(const Sculpture& sculpture, const TriangleTree& tree, int cells) {
    Cubes cubes(sculpture.bounds(), cells);
    for (const Triangle& triangle : sculpture.triangles()) {
        cubes.mark(triangle);
    }
    cubes.flood();
    cubes.fill_pinches();
    Shell shell = cubes.skin();
    relax(shell);
    for (Vec3& point : shell.points) {
        // Not quite all the way, or points would fall together along its edges.
        const TriangleTree::Hit hit = tree.nearest(point);
        point = glm::mix(point, sculpture.at(hit.triangle, hit.shares).position, 0.9f);
    }
    return shell;
}

} // namespace romp::cook::picture
