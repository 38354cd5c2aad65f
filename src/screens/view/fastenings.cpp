#include "screens/view/fastenings.hpp"

#include "assets/toys/paints.hpp"

namespace romp {
namespace {

struct FasteningLook {
    float rope_radius = 0.032f;
    float string_radius = 0.011f;
    float twist_length = 0.26f;
    int most_twists = 120;
    float blob = 0.42f;
    float pin = 0.34f;
    float bead_gap = 0.22f;
};

constexpr FasteningLook fastening_style;

/// Takes a model that runs from the origin to y = 1.
Mat4 stretched(Vec3 from, Vec3 to, float radius) {
    return Pose{from, turn_between(y_axis, normalized_or(to - from, y_axis))}.matrix(
        {radius, std::max(glm::distance(from, to), 1e-3f), radius});
}

/// The lawn's end reaches straight down into it.
Vec3 root_of(const SeenEnd& end) {
    return end.middle.value_or(flat(end.frame.position));
}

} // namespace

void Fastenings::draw(DrawList& list, const Joint& joint,
                      const std::array<SeenEnd, 2>& ends) const {
    switch (joint.kind) {
    case Joint::Kind::rope:
        draw_rope(list, joint.length, ends);
        break;
    case Joint::Kind::glue:
        draw_glue(list, ends);
        break;
    case Joint::Kind::hinge:
        draw_hinge(list, ends);
        break;
    }
}

void Fastenings::draw_rope(DrawList& list, float length, const std::array<SeenEnd, 2>& ends) const {
    const bool is_string = ends[0].has_string || ends[1].has_string;
    const float radius = is_string ? fastening_style.string_radius : fastening_style.rope_radius;
    const Vec3 from = ends[0].frame.position;
    const Vec3 to = ends[1].frame.position;
    // A parabola of about the rope's length. What would hang below the lawn snakes across it.
    const float gap = glm::distance(from, to);
    const float slack = std::max(length - gap, 0.0f);
    const float sag = std::sqrt(slack * (0.375f * gap + 0.25f * slack));
    const Vec3 aside = normalized_or(glm::cross(to - from, y_axis), x_axis);
    const auto at = [&](float share) {
        Vec3 point = glm::mix(from, to, share) - y_axis * (4 * sag * share * (1 - share));
        const float buried = std::max(std::min({from.y, to.y, 0.0f}) + radius - point.y, 0.0f);
        return point + y_axis * buried + aside * (0.6f * buried * sine(3 * pi * share));
    };
    const int twists = std::clamp(static_cast<int>(length / fastening_style.twist_length), 6,
                                  fastening_style.most_twists);
    for (int twist = 0; twist < twists; ++twist) {
        const Vec2 shares = Vec2(twist, twist + 1) / static_cast<float>(twists);
        list.instances.push_back({.model = is_string ? rod_.get() : twist_.get(),
                                  .transform = stretched(at(shares.x), at(shares.y), radius),
                                  .tint = is_string ? rgb(paints::cream) : Vec3(1)});
    }
    for (const SeenEnd& end : ends) {
        list.instances.push_back({knot_.get(), end.frame.matrix(Vec3(5.5f * radius))});
    }
}

void Fastenings::draw_glue(DrawList& list, const std::array<SeenEnd, 2>& ends) const {
    list.instances.push_back({blob_.get(), ends[1].frame.matrix(Vec3(fastening_style.blob))});
    // Strands reach into both, so that things stuck across a gap are seen to be stuck.
    for (const SeenEnd& end : ends) {
        list.instances.push_back(
            {rod_.get(), stretched(end.frame.position, root_of(end), 0.06f), rgb(paints::lime)});
    }
}

void Fastenings::draw_hinge(DrawList& list, const std::array<SeenEnd, 2>& ends) const {
    const Pose along_axis{.rotation = turn_about(z_axis, pi / 2)};
    list.instances.push_back(
        {pin_.get(), (ends[1].frame * along_axis).matrix(Vec3(fastening_style.pin))});
    for (const SeenEnd& end : ends) {
        list.instances.push_back(
            {rod_.get(), stretched(end.frame.position, root_of(end), 0.04f), rgb(paints::gold)});
    }
}

void Fastenings::draw_beads(DrawList& list, Vec3 from, Vec3 to, float seconds) const {
    const float gaps = std::clamp(glm::distance(from, to) / fastening_style.bead_gap, 1.0f, 80.0f);
    const auto add = [&](Vec3 point, float size) {
        list.instances.push_back({.model = bead_.get(),
                                  .transform = Pose{point}.matrix(Vec3(size)),
                                  .tint = rgb(paints::yellow),
                                  .glow = {0.5f, 0.35f, 0.05f}});
    };
    add(from, 0.2f);
    for (int bead = 0; bead < static_cast<int>(gaps); ++bead) {
        const float share = (static_cast<float>(bead) + glm::fract(2 * seconds)) / gaps;
        add(glm::mix(from, to, share) + y_axis * (0.6f * share * (1 - share)), 0.085f);
    }
}

} // namespace romp
