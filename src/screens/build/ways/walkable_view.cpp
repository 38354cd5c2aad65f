#include "screens/build/ways/walkable_view.hpp"

#include "assets/sculpt.hpp"
#include "base/colour.hpp"

namespace romp {
namespace {

using nav::Place;

constexpr struct {
    std::uint32_t roomy = 0x18a8ff;
    std::uint32_t tight = 0xff7a1f;
    std::uint32_t link = 0xfff04a;
    std::uint32_t broken_link = 0xff2a1a;
    std::uint32_t volume = 0x8fe0ff;
    /// What doesn't fit this, which is about a horse, is tight.
    nav::Gauge big{0.45f, 1.9f};
    float cloth_opacity = 0.42f;
    float thread_opacity = 0.8f;
    float thread = 0.035f; ///< Of the spacing.
    float lift = 0.05f;
    float bead_gap = 0.3f;
    float edge_radius = 0.035f;
} net_look;

class Net {
public:
    explicit Net(const nav::Map& map) : map_(map), big_(map.grid().fit_for(net_look.big)) {}

    /// Each spot adds its threads and its cloth on two sides, and its neighbours add the rest.
    void add(const Place& place) {
        const std::optional<Place> east = map_.beside(place, 0, {});
        const std::optional<Place> south = map_.beside(place, 1, {});
        const float half = net_look.thread * map_.grid().profile().spacing;
        for (const auto& [next, aside] : {std::pair(east, z_axis), std::pair(south, -x_axis)}) {
            if (next) {
                const Vec3 lift = y_axis * (net_look.lift / 4);
                add_quad({vertex(place, lift - aside * half), vertex(place, lift + aside * half),
                          vertex(*next, lift + aside * half), vertex(*next, lift - aside * half)},
                         net_look.thread_opacity);
            }
        }
        const auto across = east ? map_.beside(*east, 1, {}) : std::nullopt;
        const auto again = south ? map_.beside(*south, 0, {}) : std::nullopt;
        if (east && south && across && again && across->is(*again)) {
            add_quad({vertex(place), vertex(*south), vertex(*across), vertex(*east)},
                     net_look.cloth_opacity);
        }
    }

    ModelRef model() {
        return sculpt::finish(
            {{std::move(mesh_),
              {.roughness = 1, .two_sided = true, .alpha = Material::Alpha::blend}}});
    }

private:
    // On stairs it is raised to clear the edges between it and the next.
    Vertex vertex(const Place& place, Vec3 offset = {}) const {
        float rise = 0;
        for (std::size_t side = 0; side < nav::sides.size(); ++side) {
            rise = std::max(rise, map_.beside(place, side, {}).value_or(place).position.y -
                                      place.position.y);
        }
        const float lift = net_look.lift + std::min(rise, map_.grid().profile().step) / 2;
        return {.position = place.position + offset + y_axis * lift,
                .colour =
                    sculpt::srgb_bytes(rgb(place.fits(big_) ? net_look.roomy : net_look.tight))};
    }

    void add_quad(const std::array<Vertex, 4>& corners, float opacity) {
        for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) {
            mesh_.indices.push_back(static_cast<std::uint32_t>(mesh_.vertices.size()) + corner);
        }
        for (const Vertex& corner : corners) {
            mesh_.vertices.emplace_back(corner).colour[3] =
                static_cast<std::uint8_t>(255 * opacity);
        }
    }

    const nav::Map& map_;
    nav::Fit big_;
    Mesh mesh_;
};

ModelRef net_of(const nav::Map& map, nav::Square tile) {
    constexpr int cells = nav::Tile::cells;
    Net net(map);
    for (int index = 0; index < nav::Tile::area; ++index) {
        const nav::Square cell{tile.x * cells + index % cells, tile.z * cells + index / cells};
        for (int layer = 0; const std::optional<Place> place = map.at(cell, layer); ++layer) {
            net.add(*place);
        }
    }
    return net.model();
}

} // namespace

void WalkableView::start(Modules& modules) {
    walkable_ = &modules.get<Walkable>();
    picture_ = &modules.get<Picture>();
    bead_ = sculpt::finish({sculpt::ellipsoid(Vec3(1), 10).part()});
    rod_ = sculpt::finish({sculpt::box({2, 1, 2}).move(y_axis / 2.0f).part()});
}

void WalkableView::advance(float seconds) {
    clock_ += seconds;
    const nav::Overview* overview = walkable_->overview();
    if (overview == nullptr) {
        return nets_.clear();
    }
    // A net reaches into the tiles beside its own.
    std::erase_if(nets_, [overview](const auto& each) {
        const nav::Square tile = each.first;
        return !overview->map().sheets().contains(tile) ||
               std::ranges::any_of(overview->changed(), [tile](nav::Square changed) {
                   return std::max(std::abs(changed.x - tile.x), std::abs(changed.z - tile.z)) <= 1;
               });
    });
}

void WalkableView::compose() {
    const nav::Overview* overview = walkable_->overview();
    if (overview == nullptr) {
        return;
    }
    for (const auto& [tile, sheet] : overview->map().sheets()) {
        ModelRef& net = nets_[tile];
        net = net ? net : net_of(overview->map(), tile);
        if (!net->parts.empty()) {
            picture_->list().instances.push_back({.model = net.get(), .casts_shadow = false});
        }
    }
    for (const nav::Overview::Link& link : overview->links()) {
        draw_link(link);
    }
    for (const nav::Volume& volume : overview->volumes()) {
        draw_volume(volume);
    }
}

void WalkableView::draw_bead(Vec3 point, float radius, Vec3 colour) {
    picture_->list().instances.push_back(
        {.model = bead_.get(),
         .transform = Pose{point + y_axis * radius}.matrix(Vec3(radius)),
         .tint = colour,
         .glow = 0.4f * colour,
         .casts_shadow = false});
}

// The beads of a one-way link flow along it, and grow as they go.
void WalkableView::draw_link(const nav::Overview::Link& link) {
    const Vec3 colour = rgb(link.trouble.empty() ? net_look.link : net_look.broken_link);
    const int beads = static_cast<int>(link.arc.cost() / net_look.bead_gap);
    const float flow = link.both_ways ? 0.5f : glm::fract(2 * clock_);
    for (int bead = 0; bead < beads; ++bead) {
        const float share = (static_cast<float>(bead) + flow) / static_cast<float>(beads);
        draw_bead(link.arc.at(share), link.both_ways ? 0.07f : glm::mix(0.04f, 0.1f, share),
                  colour);
    }
    draw_bead(link.arc.to, 0.15f, colour);
}

void WalkableView::draw_volume(const nav::Volume& volume) {
    const auto corner = [&](int index) {
        return volume.pose * ((Vec3(index & 1, index >> 1 & 1, index >> 2) - 0.5f) * volume.size);
    };
    for (int index = 0; index < 8; ++index) {
        for (const int axis : {1, 2, 4}) {
            if ((index & axis) == 0) {
                const Vec3 edge = corner(index | axis) - corner(index);
                const Pose along{corner(index), turn_between(y_axis, normalized_or(edge, y_axis))};
                picture_->list().instances.push_back(
                    {.model = rod_.get(),
                     .transform = along.matrix(
                         {net_look.edge_radius, glm::length(edge), net_look.edge_radius}),
                     .tint = rgb(net_look.volume),
                     .glow = 0.3f * rgb(net_look.volume),
                     .casts_shadow = false});
            }
        }
    }
}

} // namespace romp
