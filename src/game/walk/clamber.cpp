#include "game/walk/clamber.hpp"

namespace romp {
namespace {

constexpr struct {
    float reach = 0.95f;
    float highest_vault = 1.25f;
    float highest_climb = 2.35f;
    /// What is no deeper than this is vaulted, and not climbed onto.
    float deepest_vault = 1.05f;
    float probe_step = 0.15f;
    /// From a face to the middle of someone who stands clear of it.
    float elbow_room = 0.33f;
    float clearance = 0.04f;
    float vault_seconds = 0.5f;
    Vec2 climb_seconds{0.35f, 0.38f}; ///< To begin with, and for each metre.
} clamber_tuning;

/// How far through it they have risen to the ledge.
float risen_by(Clamber::Kind kind) {
    return kind == Clamber::Kind::vault ? 0.42f : 0.68f;
}

} // namespace

std::optional<Clamber> Clamber::find(const Physics& physics, const Things& things, ThingId climber,
                                     Vec3 feet, Vec3 ahead, float lowest) {
    std::optional<Touch> face;
    for (int probe = 0; probe < 14; ++probe) {
        const float height = lowest + clamber_tuning.probe_step * static_cast<float>(probe);
        const auto hit =
            physics.cast_ray({feet + y_axis * height, ahead}, clamber_tuning.reach, climber);
        if (hit && hit->normal.y < 0.6f && (!face || hit->distance < face->distance - 0.05f)) {
            face = hit;
        }
    }
    if (!face || (face->owner != ThingId::none && things.at(face->owner).block->is_creature())) {
        return std::nullopt;
    }
    const auto along = [&](float beyond, float height) {
        return feet + ahead * (face->distance + beyond) + y_axis * height;
    };
    const auto height_at = [&](float beyond) {
        const float above = clamber_tuning.highest_climb + clamber_tuning.clearance;
        const auto hit = physics.cast_ray({along(beyond, above), -y_axis}, above, climber);
        return hit ? above - hit->distance : 0;
    };
    float top = std::max(height_at(0.03f), height_at(0.12f));
    if (top < lowest || top > clamber_tuning.highest_climb) {
        return std::nullopt;
    }
    float depth = clamber_tuning.probe_step;
    while (depth <= clamber_tuning.deepest_vault && height_at(depth) > top - lowest) {
        top = depth < 2 * clamber_tuning.elbow_room ? std::max(top, height_at(depth)) : top;
        depth += clamber_tuning.probe_step;
    }
    const bool vaults =
        top <= clamber_tuning.highest_vault && depth <= clamber_tuning.deepest_vault;
    const float over = top + clamber_tuning.clearance;
    const Clamber clamber{vaults ? Kind::vault : Kind::climb, feet, along(0.06f, top),
                          along(vaults ? depth + clamber_tuning.elbow_room
                                       : std::min(clamber_tuning.elbow_room, depth / 2),
                                over)};
    const Shape& body = physics.shape(things.at(climber).body);
    const Vec3 raised = feet + y_axis * over;
    if (physics.cast_shape(body, {raised}, clamber.to - raised, climber) ||
        !physics.overlaps(body, {raised}, climber).empty()) {
        return std::nullopt;
    }
    return clamber;
}

Vec3 Clamber::advance() {
    const float seconds =
        kind == Kind::vault
            ? clamber_tuning.vault_seconds
            : clamber_tuning.climb_seconds.x + clamber_tuning.climb_seconds.y * (to.y - from.y);
    progress = std::min(progress + tick_seconds / seconds, 1.0f);
    const float risen = risen_by(kind);
    const Vec3 ahead = normalized_or(flat(to - from), {});
    const Vec3 close =
        ahead * std::max(glm::dot(ledge - from, ahead) - clamber_tuning.elbow_room - 0.03f, 0.0f);
    const float across =
        kind == Kind::vault ? romp::progress(risen, 1, progress) : eased(risen, 1, progress);
    return glm::mix(flat(from) + close * eased(0, 0.6f * risen, progress), flat(to), across) +
           y_axis * glm::mix(from.y, to.y, eased(0, risen, progress));
}

bool Clamber::has_hold() const {
    return progress < risen_by(kind) + 0.1f;
}

} // namespace romp
