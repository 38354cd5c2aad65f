// `paint_shell`: polygons that face about the same way are laid flat together, as a chart. Each
// texel of a chart then looks in at the sculpture for its colour.
#include "cook/picture/carving/steps.hpp"

namespace romp::cook::picture {
namespace {

constexpr struct {
    // Cosines: of a crease, and of how far a polygon may lean from its chart.
    float crease = 0.62f;
    float wrapped_crease = 0.2f; ///< Each crease doubles its vertices.
    float lean = 0.55f;
    /// A page is twice as wide, unless it has many colours.
    int widest = 124;
    int tallest = 252;
    float relief = 0.3f; ///< How strongly the bumps that were lost are shaded in.
} painting_tuning;

struct Chart {
    std::vector<std::size_t> polygons;
    Vec3 across{};
    Vec3 down{};
    Vec2 low{};
    Vec2 size{};               ///< In metres.
    std::optional<Vec3> plain; ///< It is then just one texel.
    glm::ivec2 place{};
};

class Painter {
public:
    Painter(const Shell& shell, const Painting& painting) : how_(painting) {
        for (std::uint32_t triangle = 0; triangle < shell.size(); ++triangle) {
            plains_.push_back(painting.is_exact ? plain_colour_of(triangle) : std::nullopt);
        }
        polygons_ = pair_up(
            shell, [this](std::size_t a, std::size_t b) { return plains_[a] == plains_[b]; });
        touching_.resize(shell.points.size());
        for (const Polygon& polygon : polygons_) {
            Facet& facet = facets_.emplace_back();
            for (const std::uint32_t point : polygon.points) {
                facet.corners.push_back({shell.points[point]});
                touching_[point].push_back(areas_.size());
            }
            areas_.push_back(facet.area());
        }
    }

    Carving paint() && {
        shape_corners();
        find_charts();
        float area = 1e-6f;
        for (const Chart& chart : charts_) {
            area += chart.size.x * chart.size.y;
        }
        density_ = std::min(how_.level.texels_a_metre,
                            std::sqrt(static_cast<float>(how_.level.texels) / area));
        while (!pack()) {
            density_ *= 0.9f;
        }
        texels_.resize(static_cast<std::size_t>(size_.x) * size_.y);
        std::ranges::for_each(charts_, [this](const Chart& chart) { lay_out(chart); });
        const Image skin = painted(size_.x, size_.y, [this](Vec2 at) { return colour_at(at); });
        for (std::size_t each = 0; each < polygons_.size(); ++each) {
            if (is_two_sided(each)) {
                facets_.push_back(facets_[each].from_behind());
            }
        }
        return {std::move(facets_), quantised(skin)};
    }

private:
    /// The triangle that a texel is in, or else nearest to.
    struct Texel {
        float outside = INFINITY;
        std::size_t polygon = 0;
        std::array<std::size_t, 3> corners{};
    };

    Vec3 normal_of(std::size_t polygon) const { return normalized_or(areas_[polygon], y_axis); }

    bool is_on_a_rim(std::size_t polygon) const {
        const std::vector<std::uint32_t>& points = polygons_[polygon].points;
        for (std::size_t edge = 0; edge < points.size(); ++edge) {
            const auto has_its_end = [&](std::size_t other) {
                return std::ranges::contains(polygons_[other].points,
                                             points[(edge + 1) % points.size()]);
            };
            if (std::ranges::count_if(touching_[points[edge]], has_its_end) < 2) {
                return true;
            }
        }
        return false;
    }

    /// Many creatures say that all of them is, when it matters only for a cape or an ear.
    bool is_two_sided(std::size_t polygon) const {
        return !how_.is_wrapped && (!how_.is_smooth || is_on_a_rim(polygon)) &&
               how_.sculpture.is_two_sided(how_.tree.nearest(facets_[polygon].middle()).triangle);
    }

    /// It is rounded, so that colours that are nearly the same share a texel.
    std::optional<Vec3> plain_colour_of(std::uint32_t triangle) const {
        constexpr int steps = 6;
        const Vec3 middle = glm::sqrt(how_.sculpture.at(triangle, Vec3(1.0f / 3)).colour);
        for (int u = 0; u <= steps; ++u) {
            for (int v = 0; u + v <= steps; ++v) {
                const Sculpture::Spot spot = how_.sculpture.at(
                    triangle, (Vec3(u, v, steps - u - v) + 0.2f) / (steps + 0.6f));
                if (spot.is_hole || glm::distance(glm::sqrt(spot.colour), middle) > 0.06f) {
                    return std::nullopt;
                }
            }
        }
        const Vec3 rounded = glm::round(middle * 40.0f) / 40.0f;
        return rounded * rounded;
    }

    void shape_corners() {
        for (std::size_t each = 0; each < polygons_.size(); ++each) {
            for (const auto& [corner, point] :
                 std::views::zip(facets_[each].corners, polygons_[each].points)) {
                Vec3 sum{};
                for (const std::size_t other : touching_[point]) {
                    const bool is_joined =
                        how_.is_smooth || glm::dot(normal_of(other), normal_of(each)) >
                                              (how_.is_wrapped ? painting_tuning.wrapped_crease
                                                               : painting_tuning.crease);
                    sum += is_joined ? normal_of(other) * std::sqrt(glm::length(areas_[other]))
                                     : Vec3();
                }
                corner.normal = normalized_or(sum, normal_of(each));
                const TriangleTree::Hit hit = how_.tree.nearest(corner.position);
                corner.bone = how_.sculpture.at(hit.triangle, hit.shares).bone;
            }
        }
    }

    void find_charts() {
        std::vector<std::size_t> order(std::from_range, std::views::iota(0UZ, polygons_.size()));
        std::ranges::stable_sort(order, {},
                                 [this](std::size_t each) { return -glm::length(areas_[each]); });
        std::vector<bool> is_charted(polygons_.size());
        for (const std::size_t seed : order) {
            if (const std::optional<Vec3>& plain = plains_[polygons_[seed].triangle]) {
                const auto same = std::ranges::find(charts_, plain, &Chart::plain);
                (same != charts_.end() ? *same : charts_.emplace_back(Chart{.plain = plain}))
                    .polygons.push_back(seed);
            } else if (!is_charted[seed]) {
                is_charted[seed] = true;
                Chart& chart = charts_.emplace_back(std::vector{seed});
                for (std::size_t next = 0; next < chart.polygons.size(); ++next) {
                    spread(chart, chart.polygons[next], is_charted);
                }
                flatten(chart);
            }
        }
    }

    void spread(Chart& chart, std::size_t from, std::vector<bool>& is_charted) const {
        const std::vector<std::uint32_t>& points = polygons_[from].points;
        for (std::size_t edge = 0; edge < points.size(); ++edge) {
            for (const std::size_t other : touching_[points[edge]]) {
                if (!is_charted[other] && !plains_[polygons_[other].triangle] &&
                    std::ranges::contains(polygons_[other].points,
                                          points[(edge + 1) % points.size()]) &&
                    glm::dot(normal_of(other), normal_of(chart.polygons[0])) >
                        painting_tuning.lean) {
                    is_charted[other] = true;
                    chart.polygons.push_back(other);
                }
            }
        }
    }

    /// It is turned to fit the smallest box, and lies along it. Upright is best for stripes.
    void flatten(Chart& chart) const {
        constexpr int turns = 12;
        const Vec3 normal = normal_of(chart.polygons[0]);
        const Vec3 level = normalized_or(glm::cross(y_axis, normal), x_axis);
        float least = INFINITY;
        for (int turn = 0; turn < turns; ++turn) {
            const Vec3 across = turn_about(normal, pi * static_cast<float>(turn) / turns) * level;
            const Vec3 down = glm::cross(across, normal);
            Bounds box;
            for (const std::size_t polygon : chart.polygons) {
                for (const Corner& corner : facets_[polygon].corners) {
                    box.add(
                        {glm::dot(corner.position, across), glm::dot(corner.position, down), 0});
                }
            }
            const Vec2 size = box.size();
            const float cost = size.x * size.y * (turn % (turns / 2) == 0 ? 0.8f : 1) *
                               (size.x < size.y ? 1.01f : 1);
            if (cost < least) {
                least = cost;
                chart = {std::move(chart.polygons), across, down, box.low, size};
            }
        }
    }

    glm::ivec2 texels_of(const Chart& chart) const {
        return glm::ivec2(glm::round(chart.size * density_)) + 1;
    }

    /// In shelves, the tallest first.
    bool pack() {
        std::ranges::stable_sort(charts_, {},
                                 [this](const Chart& chart) { return -texels_of(chart).y; });
        int area = 0;
        int width = 4;
        for (const Chart& chart : charts_) {
            area += texels_of(chart).x * texels_of(chart).y;
            width = std::max(width, texels_of(chart).x);
        }
        // Whole halves and quarters of a page pack best.
        const int handy = area < 1500 ? 32 : area < 6000 ? 64 : painting_tuning.widest;
        width = std::max(width, handy);
        glm::ivec2 next{};
        size_ = {1, 1};
        for (Chart& chart : charts_) {
            next = next.x + texels_of(chart).x > width ? glm::ivec2(0, size_.y) : next;
            chart.place = next;
            size_ = glm::max(size_, next + texels_of(chart));
            next.x += texels_of(chart).x;
        }
        return size_.x <= painting_tuning.widest && size_.y <= painting_tuning.tallest;
    }

    void lay_out(const Chart& chart) {
        const glm::ivec2 last = chart.place + texels_of(chart) - 1;
        const Vec2 scale = Vec2(last - chart.place) / glm::max(chart.size, 1e-6f);
        for (const std::size_t polygon : chart.polygons) {
            std::vector<Corner>& corners = facets_[polygon].corners;
            Bounds box;
            for (Corner& corner : corners) {
                const Vec2 flat{glm::dot(corner.position, chart.across),
                                glm::dot(corner.position, chart.down)};
                corner.uv = Vec2(chart.place) + (flat - chart.low) * scale;
                box.add({corner.uv, 0});
            }
            const glm::ivec2 low = glm::max(glm::ivec2(box.low) - 1, chart.place);
            const glm::ivec2 high = glm::min(glm::ivec2(box.high) + 2, last);
            for (int y = low.y; y <= high.y; ++y) {
                for (int x = low.x; x <= high.x; ++x) {
                    claim({x, y}, {0, polygon, {0, 1, corners.size() - 1}});
                    if (corners.size() == 4) {
                        claim({x, y}, {0, polygon, {1, 2, 3}});
                    }
                }
            }
        }
    }

    /// Outside its triangle, they are those of the nearest point of it, roughly.
    Vec3 shares_at(Vec2 at, const Texel& texel) const {
        const auto to = [&](int corner) {
            return facets_[texel.polygon].corners[texel.corners[corner]].uv - at;
        };
        const auto cross = [](Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; };
        const Vec3 areas{cross(to(1), to(2)), cross(to(2), to(0)), cross(to(0), to(1))};
        const float whole = areas.x + areas.y + areas.z;
        const Vec3 shares = std::abs(whole) > 1e-5f ? glm::max(areas / whole, 0.002f) : Vec3(1);
        return shares / (shares.x + shares.y + shares.z);
    }

    template <class T>
    T mix_of(const Texel& texel, Vec3 shares, T Corner::* member) const {
        const std::vector<Corner>& corners = facets_[texel.polygon].corners;
        return corners[texel.corners[0]].*member * shares.x +
               corners[texel.corners[1]].*member * shares.y +
               corners[texel.corners[2]].*member * shares.z;
    }

    void claim(glm::ivec2 at, Texel texel) {
        texel.outside = glm::distance(mix_of(texel, shares_at(at, texel), &Corner::uv), Vec2(at));
        Texel& held = texels_[at.y * size_.x + at.x];
        held = texel.outside < held.outside ? texel : held;
    }

    Vec4 look_in(Vec3 point, Vec3 normal) const {
        const float depth = 1.5f * how_.error + 0.002f;
        const std::optional<TriangleTree::Hit> ahead = how_.tree.cast(
            {point + normal * depth, -normal}, 2 * depth, TriangleTree::Sides::front);
        const TriangleTree::Hit hit = ahead ? *ahead : how_.tree.nearest(point);
        const Sculpture::Spot spot = how_.sculpture.at(hit.triangle, hit.shares);
        // What tips up catches the sky, and what is steep is the side of a crease.
        const float relief = how_.is_exact
                                 ? 0
                                 : 0.8f * (spot.normal.y - normal.y) +
                                       std::max(glm::dot(spot.normal, normal), 0.0f) - 0.95f;
        return spot.is_hole ? Vec4() : Vec4(spot.colour * (1 + painting_tuning.relief * relief), 1);
    }

    Vec4 colour_at(Vec2 at) {
        const Texel& texel =
            texels_[static_cast<std::size_t>(at.y) * size_.x + static_cast<std::size_t>(at.x)];
        if (texel.outside > 2) {
            return last_colour_;
        }
        if (const std::optional<Vec3>& plain = plains_[polygons_[texel.polygon].triangle]) {
            return last_colour_ = {*plain, 1};
        }
        Vec4 sum{};
        for (const Vec2 offset : {Vec2(-0.3f, -0.15f), Vec2(0.3f, -0.15f), Vec2(0, 0.3f)}) {
            const Vec3 shares = shares_at(at + offset, texel);
            sum += look_in(mix_of(texel, shares, &Corner::position),
                           how_.is_exact
                               ? normal_of(texel.polygon)
                               : normalized_or(mix_of(texel, shares, &Corner::normal), y_axis));
        }
        return sum.w < 1.5f ? Vec4() : last_colour_ = sum / sum.w;
    }

    const Painting& how_;
    std::vector<std::optional<Vec3>> plains_; ///< For each triangle.
    std::vector<Polygon> polygons_;
    Facets facets_;
    std::vector<Vec3> areas_;
    std::vector<std::vector<std::size_t>> touching_; ///< The polygons at each point.
    std::vector<Chart> charts_;
    float density_ = 0;
    glm::ivec2 size_{};
    std::vector<Texel> texels_;
    Vec4 last_colour_{0.5f, 0.5f, 0.5f, 1};
};

} // namespace

Carving paint_shell(const Shell& shell, const Painting& painting) {
    return Painter(shell, painting).paint();
}

} // namespace romp::cook::picture
