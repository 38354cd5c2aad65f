#include "cook/picture/scenery/districts.hpp"

#include "cook/picture/carving/carving.hpp"
#include "cook/picture/scenery/visibility.hpp"

namespace romp::cook::picture {
namespace {

constexpr float district_metres = float{format::District::spacing} / format::units_a_metre;
constexpr std::size_t targets_a_district = 14;

format::Chunk chunk_of(Studio& studio, const Parcel& parcel, Vec3 origin) {
    std::vector<format::Cutout> cutouts;
    cutouts.reserve(parcel.standees.size());
    for (const Parcel::Standee& each : parcel.standees) {
        cutouts.push_back({triple_of(each.middle - origin), each.texture, each.colour,
                           static_cast<std::uint16_t>(in_units(each.size.x / 2)),
                           static_cast<std::uint16_t>(in_units(each.size.y / 2))});
    }
    std::vector<format::Detail> details;
    details.reserve(parcel.versions.size());
    for (const Version& version : parcel.versions) {
        details.push_back({in_units(version.until), studio.add_batches(version.facets, origin),
                           studio.add(std::exchange(cutouts, {}))});
    }
    const Bounds box = parcel.bounds();
    return {triple_of(box.centre() - origin), in_units(glm::length(box.size()) / 2),
            studio.add(details)};
}

/// The highest of its points, and then each that is farthest from those before.
Landmark landmark_of(std::span<const Parcel* const> parcels) {
    Landmark landmark;
    std::vector<Vec4> points; // With the distance to the nearest target.
    for (const Parcel* parcel : parcels) {
        landmark.box.add(parcel->bounds());
        for (const Facet& facet : parcel->versions[0].facets) {
            const Corner& corner = facet.corners[0];
            points.emplace_back(corner.position + corner.normal * 0.3f + y_axis * 0.5f,
                                1e4f + corner.position.y);
        }
        for (const Parcel::Standee& each : parcel->standees) {
            points.emplace_back(each.middle + y_axis * (each.size.y / 2 + 0.5f),
                                1e4f + each.middle.y + each.size.y);
        }
    }
    while (landmark.targets.size() < std::min(targets_a_district, points.size())) {
        const Vec3 next = std::ranges::max(points, {}, &Vec4::w);
        landmark.targets.push_back(next);
        for (Vec4& point : points) {
            point.w = std::min(point.w, glm::length((Vec3(point) - next) * Vec3(1, 3, 1)));
        }
    }
    return landmark;
}

void add_visibility(Studio& studio, const std::vector<Landmark>& landmarks,
                    const std::vector<Triangle>& blockers) {
    std::uint64_t hash = hash_of_all(blockers, 0);
    for (const Landmark& landmark : landmarks) {
        hash = hash_of_all(landmark.targets, hash_of_all(std::array{landmark.box}, hash));
    }
    const Sightlines found = from_larder(studio.larder, "sightlines", hash, [&] {
        return find_sightlines(landmarks, blockers, studio.level.level.land);
    });
    const auto bits = studio.add(found.bits);
    studio.part().visibility = {
        found.origin.x,
        found.origin.y,
        found.cell,
        found.size.x,
        found.size.y,
        studio.add(std::vector<std::int32_t>(std::from_range,
                                             found.ceilings | std::views::transform(in_units))),
        {bits.offset, bits.count}};
}

} // namespace

Bounds Parcel::bounds() const {
    Bounds box;
    for (const Version& version : versions) {
        box.add(bounds_of(version.facets));
    }
    for (const Standee& each : standees) {
        const Vec3 half = Vec3(each.size, each.size.x) / 2.0f;
        box.add(Bounds{each.middle - half, each.middle + half});
    }
    return box;
}

void add_districts(Studio& studio, const Parcels& parcels, const std::vector<Triangle>& blockers) {
    std::map<std::array<std::int32_t, 3>, std::vector<const Parcel*>> homes;
    for (const Parcel& parcel : parcels) {
        const glm::ivec3 home =
            glm::floor(parcel.bounds().centre() / district_metres + Vec3(0, 0.5f, 0));
        homes[{home.x, home.y, home.z}].push_back(&parcel);
    }
    std::vector<format::District> districts;
    std::vector<Landmark> landmarks;
    CookedPicture::Cost nobodys;
    for (const auto& [home, members] : homes) {
        const Vec3 origin = Vec3(home[0], home[1], home[2]) * district_metres;
        std::vector<format::Chunk> chunks;
        chunks.reserve(members.size());
        for (const Parcel* parcel : members) {
            studio.charge(parcel->cost != nullptr ? *parcel->cost : nobodys,
                          [&] { chunks.push_back(chunk_of(studio, *parcel, origin)); });
        }
        const Bounds& box = landmarks.emplace_back(landmark_of(members)).box;
        districts.push_back({home, triple_of(box.centre() - origin),
                             in_units(glm::length(box.size()) / 2), studio.add(chunks)});
    }
    studio.part().districts = studio.add(districts);
    add_visibility(studio, landmarks, blockers);
}

int busiest_view(const Parcels& parcels, const Level& level) {
    constexpr int turns = 8;
    constexpr std::size_t most_places = 24;
    /// Of a parcel that is in view, so many face the eye and are on the screen.
    constexpr float share_drawn = 0.6f;
    std::vector<Vec3> places{level.settings.spawn.position};
    for (const auto& [id, thing] :
         level.things | std::views::stride(level.things.size() / most_places + 1)) {
        places.push_back(thing.position);
    }
    std::vector<int> counts(places.size() * turns);
    for (const Parcel& parcel : parcels) {
        const Bounds box = parcel.bounds();
        for (std::size_t view = 0; view < counts.size(); ++view) {
            const Vec3 way =
                turn_by_yaw(2 * pi * static_cast<float>(view % turns) / turns) * z_axis;
            const Vec3 offset = flat(box.centre() - places[view / turns]) + way * 5.0f;
            const float depth = glm::dot(offset, way);
            const auto version = std::ranges::find_if(
                parcel.versions, [&](const Version& each) { return depth < each.until; });
            if (version != parcel.versions.end() &&
                glm::length(offset - way * depth) <
                    0.72f * depth + 0.4f * glm::length(box.size())) {
                counts[view] +=
                    triangle_count(version->facets) + 2 * static_cast<int>(parcel.standees.size());
            }
        }
    }
    return static_cast<int>(share_drawn * static_cast<float>(std::ranges::max(counts)));
}

} // namespace romp::cook::picture
