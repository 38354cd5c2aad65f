#include "assets/jiggle/jiggle_rigger.hpp"

#include <algorithm>
#include <ranges>

namespace romp {
namespace {

/// From 0 at `from` to 1 at `to`.
float share_along(Vec3 from, Vec3 to, Vec3 point) {
    const Vec3 line = to - from;
    return std::clamp(glm::dot(point - from, line) / std::max(glm::dot(line, line), 1e-12f), 0.0f,
                      1.0f);
}

/// Two joints, and how much of a vertex the second has.
struct ChainGrip {
    int first = 0;
    int second = 0;
    float of_second = 0;
};

// Each link has its own middle to itself, and shares its ends with its neighbours.
ChainGrip grip_on(std::span<const JiggleChain> chains, Vec3 point) {
    ChainGrip grip;
    float nearest = std::numeric_limits<float>::max();
    for (const JiggleChain& chain : chains) {
        const int last = static_cast<int>(chain.points.size()) - 2;
        for (int link = 0; link <= last; ++link) {
            const Vec3 from = chain.points[link];
            const Vec3 to = chain.points[link + 1];
            const float along = share_along(from, to, point);
            if (const float gap = glm::distance(point, glm::mix(from, to, along)); gap < nearest) {
                nearest = gap;
                const int neighbour = std::clamp(along < 0.5f ? link - 1 : link + 1, 0, last);
                grip = {chain.first_joint + link, chain.first_joint + neighbour,
                        std::abs(along - 0.5f)};
            }
        }
    }
    return grip;
}

/// Some of a chain.
struct ChainRun {
    float links = 0;
    float length = 0;

    ChainRun operator+(ChainRun other) const {
        return {links + other.links, length + other.length};
    }
};

ChainRun run_of(const JiggleRig::Link& link) {
    return {1, glm::distance(link.pivot, link.tip)};
}

} // namespace

Vec3 JiggleRig::Capsule::nearest_to(Vec3 point) const {
    return glm::mix(from, to, share_along(from, to, point));
}

sculpt::Piece hung(const sculpt::Piece& piece, std::span<const JiggleChain> chains,
                   const std::function<float(const Vertex&)>& share) {
    Mesh mesh = piece.mesh();
    for (Vertex& vertex : mesh.vertices) {
        const float given = std::round(255 * (share ? std::clamp(share(vertex), 0.0f, 1.0f) : 1));
        if (given == 0) {
            continue;
        }
        const ChainGrip grip = grip_on(chains, vertex.position);
        const float second = std::round(given * grip.of_second);
        const float kept = std::round((255 - given) * static_cast<float>(vertex.weights[1]) / 255);
        vertex.joints[2] = static_cast<std::uint16_t>(grip.first);
        vertex.joints[3] = static_cast<std::uint16_t>(grip.second);
        vertex.weights = {
            static_cast<std::uint8_t>(255 - given - kept), static_cast<std::uint8_t>(kept),
            static_cast<std::uint8_t>(given - second), static_cast<std::uint8_t>(second)};
    }
    return sculpt::Piece(std::move(mesh));
}

std::uint32_t JiggleRigger::frame_on(std::uint32_t source, const Mat4& from_rest) {
    const auto place = static_cast<std::uint32_t>(
        std::ranges::find(rig_.frames, source, &JiggleRig::Frame::source) - rig_.frames.begin());
    if (place == rig_.frames.size()) {
        rig_.frames.push_back({source, from_rest});
    }
    return place;
}

std::uint32_t JiggleRigger::frame_on(const Anatomy& anatomy, Anatomy::Index bone) {
    return frame_on(bone, Pose{-anatomy.bones[bone].joint}.matrix());
}

int JiggleRigger::add(JiggleRig::Link link) {
    if (rig_.links.size() == JiggleRig::most_links) {
        return -1;
    }
    rig_.links.push_back(std::move(link));
    return static_cast<int>(rig_.links.size()) - 1;
}

void JiggleRigger::add(const JiggleChain& chain, std::uint32_t frame) {
    int parent = -1;
    for (std::uint32_t link = 0; link + 1 < chain.points.size(); ++link) {
        parent =
            add(JiggleRig::Link{.parent = parent,
                                .frame = frame,
                                .base = frame,
                                .pivot = chain.points[link],
                                .tip = chain.points[link + 1],
                                .feel = chain.feel,
                                .joints = {static_cast<std::uint32_t>(chain.first_joint) + link},
                                .skin_pivot = chain.points[link]});
    }
}

void JiggleRigger::add_rider(int link, std::uint32_t joint) {
    rig_.links.at(link).joints.push_back(joint);
}

JiggleRig JiggleRigger::finish() const {
    JiggleRig rig = rig_;
    // Along the longest branch beyond each link, and from the root to its tip.
    std::vector<ChainRun> beyond(rig.links.size());
    std::vector<ChainRun> so_far(rig.links.size());
    for (std::size_t index = rig.links.size(); index-- > 0;) {
        const JiggleRig::Link& link = rig.links[index];
        const ChainRun branch = beyond[index] + run_of(link);
        if (link.parent >= 0 && branch.length > beyond[link.parent].length) {
            beyond[link.parent] = branch;
        }
    }
    for (std::size_t index = 0; index < rig.links.size(); ++index) {
        JiggleRig::Link& link = rig.links[index];
        so_far[index] = run_of(link) + (link.parent >= 0 ? so_far[link.parent] : ChainRun{});
        const ChainRun whole = so_far[index] + beyond[index];
        // The turns add up along a chain, and its end moves by about their mean.
        const float share = 2 / (whole.links + 1);
        link.feel.degrees *= share;
        link.feel.droop *= share;
        link.feel.air *= share;
        link.feel.inertia *= share * run_of(link).length / std::max(whole.length, 1e-9f);
        for (JiggleRig::Capsule collider : colliders_) {
            const float gap = glm::distance(link.tip, collider.nearest_to(link.tip));
            if (!link.feel.slides && gap - collider.radius < so_far[index].length) {
                collider.radius = std::min(collider.radius, gap);
                link.colliders.push_back(collider);
            }
        }
    }
    return rig;
}

} // namespace romp
