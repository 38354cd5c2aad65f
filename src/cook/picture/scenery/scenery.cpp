#include "cook/picture/scenery/scenery.hpp"

#include "cook/picture/scenery/blockouts.hpp"
#include "cook/picture/scenery/districts.hpp"
#include "cook/picture/scenery/solids.hpp"
#include "terrain/relief.hpp"
#include "world/embodiment.hpp"

namespace romp::cook::picture {
namespace {

constexpr struct {
    float square = 8;           ///< Blockout shapes are cut into parcels of this size.
    float plain_from = 15;      ///< Beyond this, their grain would only shimmer.
    float most_area = 14'000;   ///< Of them all, before their quads are made bigger.
    float longest_edge = 2.5f;  ///< Of a prop.
    float highest_slab = 0.16f; ///< What is no higher is painted on the lawn, in layers.
    std::int16_t underlay_bias = 200;
} scenery_tuning;

/// With no depth buffer, the end of a wall that is sunk in a post or in the ground would show
/// through it. So each edge of a quad that is buried is drawn back to the surface.
void trim(Facet& quad, bool may_slant, const std::function<bool(Vec3)>& is_buried) {
    constexpr float steps = 24;
    for (std::size_t edge = 0; edge < 4; ++edge) {
        const auto at = [&](std::size_t on) -> Corner& { return quad.corners[(edge + on) % 4]; };
        const auto share_buried = [&](const Corner& from, const Corner& to) {
            int step = 0;
            while (
                static_cast<float>(step) <= steps &&
                is_buried(glm::mix(from.position, to.position, static_cast<float>(step) / steps))) {
                ++step;
            }
            return static_cast<float>(std::max(step - 1, 0)) / steps;
        };
        Vec2 shares{share_buried(at(0), at(3)), share_buried(at(1), at(2))};
        shares = may_slant && std::max(shares.x, shares.y) < 1 ? shares
                                                               : Vec2(std::min(shares.x, shares.y));
        for (const int end : {0, 1}) {
            const float share = shares[end] < 1 ? shares[end] : 0;
            at(end).position = glm::mix(at(end).position, at(3 - end).position, share);
            at(end).uv = glm::mix(at(end).uv, at(3 - end).uv, share);
        }
    }
}

class SceneryCook {
public:
    SceneryCook(Studio& studio, Subjects& subjects, CookedPicture& cooked)
        : studio_(studio), subjects_(subjects), cooked_(cooked), level_(studio.level.level) {}

    void cook(std::span<const ThingId> things) && {
        for (const ThingId id : things) {
            cooked_.scenery.set(id, {});
        }
        add_things(things);
        studio_.count_step();
        add_grounds();
        studio_.count_step();
        bake_light(studio_, parcels_, casters_);
        add_plainer_versions();
        studio_.count_step();
        add_districts(studio_, parcels_, blockers_);
        cooked_.busiest_triangles += busiest_view(parcels_, level_);
        studio_.count_step();
    }

private:
    bool is_blockout(const Placement& thing) const {
        return studio_.level.block_of(thing).make == Block::Make::blockout;
    }

    void add_things(std::span<const ThingId> things) {
        float area = 0;
        for (const ThingId id : things) {
            if (const Placement& thing = level_.things.at(id); is_blockout(thing)) {
                const Vec3 size = own_bounds(thing, studio_.level.block_of(thing)).size();
                area += size.x * size.z + 2 * size.y * (size.x + size.z);
            }
        }
        const float coarseness = std::max(std::sqrt(area / scenery_tuning.most_area), 1.0f);
        std::vector<std::pair<ThingId, Facets>> shapes;
        for (const ThingId id : things) {
            const Placement& thing = level_.things.at(id);
            const Block& block = studio_.level.block_of(thing);
            studio_.heed_stop();
            studio_.charge(cooked_.scenery.at(id), [&] {
                if (is_blockout(thing)) {
                    const Mat4 place = pose_of(thing, block).matrix(scale_of(thing, block));
                    solids_.add(
                        shapes.emplace_back(id, blockout_facets(studio_, thing, place, coarseness))
                            .second);
                } else {
                    add_prop(id, thing, block);
                }
            });
        }
        add_blockouts(shapes);
    }

    /// Those of about one size share a carving.
    void add_prop(ThingId id, const Placement& thing, const Block& block) {
        const Vec3 scale = scale_of(thing, block);
        const Vec3 carved = glm::exp2(glm::round(glm::log2(scale)));
        SnapshotWriter key;
        key.write(Placement{.block = thing.block,
                            .asset = thing.asset,
                            .variant = block.is_creature() ? thing.variant : 0,
                            .paint = thing.paint,
                            .stretch = carved});
        const auto [known, is_new] = props_.try_emplace(std::move(key).bytes());
        if (is_new) {
            Subject subject = subjects_.of(thing, carved, false);
            subject.bent.clear();
            known->second = versions_of(studio_, subject);
        }
        Parcel parcel{.versions = known->second, .cost = &cooked_.scenery.at(id)};
        const Pose pose = pose_of(thing, block);
        for (Version& version : parcel.versions) {
            for (Facet& facet : version.facets) {
                for (Corner& corner : facet.corners) {
                    corner.position = pose * (corner.position * scale / carved);
                    corner.normal = pose.rotation * glm::normalize(corner.normal * carved / scale);
                }
            }
        }
        if (!parcel.versions.empty()) {
            Facets& finest = parcel.versions[0].facets;
            add_casters(finest, false);
            const float longest =
                std::max(scenery_tuning.longest_edge, glm::length(bounds_of(finest).size()) / 16);
            finest = split_long_edges(std::move(finest), longest);
            parcel.cost->triangles = triangle_count(finest);
            parcels_.push_back(std::move(parcel));
        }
    }

    void add_casters(const Facets& facets, bool blocks_the_view) {
        for (const Facet& facet : facets) {
            facet.add_triangles_to(casters_);
            if (blocks_the_view) {
                facet.add_triangles_to(blockers_);
            }
        }
    }

    bool is_underground(const Facet& facet) const {
        const float margin = facet.area().y < 0 ? 0.02f : -0.02f;
        return std::ranges::all_of(facet.corners, [&](const Corner& corner) {
            return corner.position.y <
                   ground_at(level_.land, from_above(corner.position)).height + margin;
        });
    }

    void trim_what_is_buried(Facet& facet) const {
        const Vec3 out = normalized_or(facet.area(), y_axis) * 0.015f;
        // A wide floor is left whole, and sorted behind whatever is on it.
        if (facet.corners.size() < 4 || (out.y > 0 && glm::length(facet.area()) > 0.9f)) {
            return;
        }
        trim(facet, true, [&](Vec3 point) {
            return point.y + 0.03f < ground_at(level_.land, from_above(point)).height;
        });
        trim(facet, false, [&](Vec3 point) { return solids_.hides(point + out); });
    }

    void add_blockouts(std::vector<std::pair<ThingId, Facets>>& shapes) {
        std::set<float> slabs;
        for (const auto& [id, facets] : shapes) {
            if (const float top = bounds_of(facets).high.y;
                top < scenery_tuning.highest_slab && level_.land.terrains.empty()) {
                slabs.insert(top);
            }
        }
        std::map<std::array<int, 3>, Parcel> squares;
        for (auto& [id, facets] : shapes) {
            add_casters(facets, true);
            const auto slab = slabs.find(bounds_of(facets).high.y);
            for (Facet& facet : facets) {
                if (is_underground(facet) || solids_.hides(facet)) {
                    continue;
                }
                trim_what_is_buried(facet);
                if (slab != slabs.end()) {
                    facet.treatment.layer = static_cast<std::uint16_t>(std::min<std::ptrdiff_t>(
                        lawn_layer + 1 + std::distance(slabs.begin(), slab),
                        format::Batch::most_layers));
                } else if (solids_.is_under_one(facet)) {
                    facet.treatment.bias = scenery_tuning.underlay_bias;
                }
                const glm::ivec3 square =
                    glm::floor(facet.middle() / scenery_tuning.square + Vec3(0, 0.2f, 0));
                Parcel& parcel = squares[{square.x, square.y, square.z}];
                CookedPicture::Cost& cost = cooked_.scenery.at(id);
                cost.triangles += facet.triangle_count();
                parcel.cost = parcel.cost != nullptr ? parcel.cost : &cost;
                parcel.gets_plainer = true;
                parcel.versions.resize(1, {{}, scenery_tuning.plain_from});
                parcel.versions[0].facets.push_back(std::move(facet));
            }
        }
        for (auto& [square, parcel] : squares) {
            parcels_.push_back(std::move(parcel));
        }
    }

    void add_grounds() {
        const std::size_t first = parcels_.size();
        add_terrains(studio_, parcels_, cooked_);
        Bounds played{level_.settings.spawn.position, level_.settings.spawn.position};
        for (const Parcel& parcel : parcels_) {
            played.add(parcel.bounds());
        }
        for (const auto& [id, thing] : level_.things) {
            played.add(thing.position);
        }
        for (const Parcel& parcel : std::span(parcels_).subspan(first)) {
            has_pits_ = has_pits_ || parcel.bounds().low.y < -0.05f;
            lands_.add(parcel.bounds());
        }
        add_lawn(studio_, parcels_, played);
        for (Parcel& parcel : std::span(parcels_).subspan(first)) {
            Facets& facets = parcel.versions[0].facets;
            add_casters(facets, parcel.blocks_the_view);
            std::erase_if(facets, [this](const Facet& facet) { return solids_.hides(facet); });
            for (Facet& facet : parcel.is_lawn ? facets : std::span<Facet>()) {
                // Only a pit can be behind the lawn.
                facet.treatment.layer = has_pits_ ? 0 : lawn_layer;
                facet.treatment.bias = has_pits_ ? scenery_tuning.underlay_bias / 2 : 0;
            }
        }
        std::erase_if(parcels_,
                      [](const Parcel& parcel) { return parcel.versions[0].facets.empty(); });
        if (level_.settings.grounds.garden) {
            add_garden(studio_, parcels_, [this](Vec3 point) { return solids_.hides(point); });
        }
    }

    bool is_like_the_far_lawn(const Parcel& parcel) const {
        const Bounds box = parcel.bounds();
        const Vec3 overlap = glm::min(box.high, lands_.high) - glm::max(box.low, lands_.low);
        const float open = studio_.lighting.light_on({60, 0, 0}, y_axis).y;
        return parcel.is_lawn && !(has_pits_ && overlap.x > -1 && overlap.z > -1) &&
               std::ranges::all_of(parcel.versions[0].facets, [&](const Facet& facet) {
                   return std::abs(facet.corners[0].light.y - open) < 0.15f * open;
               });
    }

    void add_plainer_versions() {
        for (Parcel& parcel : parcels_) {
            if (parcel.gets_plainer && !is_like_the_far_lawn(parcel)) {
                parcel.versions.push_back(
                    {plainer(parcel.versions[0].facets, studio_.lighting), format::farthest_drawn});
            }
        }
    }

    Studio& studio_;
    Subjects& subjects_;
    CookedPicture& cooked_;
    const Level& level_;
    Parcels parcels_;
    Solids solids_;
    std::map<Bytes, std::vector<Version>> props_;
    std::vector<Triangle> casters_;
    std::vector<Triangle> blockers_;
    Bounds lands_;
    bool has_pits_ = false;
};

} // namespace

void add_scenery(Studio& studio, Subjects& subjects, std::span<const ThingId> things,
                 CookedPicture& cooked) {
    SceneryCook(studio, subjects, cooked).cook(things);
}

} // namespace romp::cook::picture
