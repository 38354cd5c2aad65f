#include "screens/look/target.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <array>
#include <ranges>

namespace romp::look {
namespace {

/// In the order of `Target::Kind`.
constexpr std::array kind_words{"",        "",       "search", "topic",  "add",   "field",
                                "down",    "up",     "done",   "canvas", "block", "in",
                                "out",     "value",  "less",   "more",   "name",  "words",
                                "comment", "shrink", "grow",   "x"};
static_assert(kind_words.size() == static_cast<std::size_t>(Target::Kind::cross) + 1);

/// A step sideways counts for this many ahead.
constexpr float sideways_cost = 3;

/// Its type, and "@2" if it is the second of that type.
std::string id_of(const graph::Node& node, const graph::Graph& graph) {
    const auto earlier =
        std::ranges::count(graph.nodes.data(), &node, node.type, &graph::Node::type);
    return earlier == 0 ? node.type : fmt::format("{}@{}", node.type, earlier + 1);
}

} // namespace

Target target_at(std::span<const Target> targets, Vec2 point) {
    for (const Target& target : targets | std::views::reverse) {
        if (target.rect.contains(point)) {
            return target;
        }
    }
    return {};
}

const Target* target_toward(std::span<const Target> targets, Vec2 from, Vec2 direction) {
    const Vec2 across = glm::abs(Vec2(direction.y, direction.x));
    const Target* best = nullptr;
    float least = std::numeric_limits<float>::max();
    for (const Target& target : targets) {
        const float ahead = glm::dot(target.rect.centre() - from, direction);
        const Vec2 nearest = glm::clamp(from, target.rect.low, target.rect.high);
        const float cost = ahead + sideways_cost * std::abs(glm::dot(nearest - from, across));
        const bool in_line = nearest != from || target.kind != Target::Kind::add;
        if (ahead > 4 && in_line && cost < least && target.kind != Target::Kind::canvas) {
            best = &target;
            least = cost;
        }
    }
    return best;
}

std::string id_of(const Target& target, const graph::Graph& graph) {
    std::string id = std::string("look.") + kind_words.at(static_cast<std::size_t>(target.kind));
    if (const graph::Node* node = graph.find(target.node)) {
        id += ":" + id_of(*node, graph);
    }
    if (target.kind == Target::Kind::button) {
        id += lower_case(target.name);
    } else if (!target.name.empty()) {
        id += ":" + target.name;
    }
    std::ranges::replace(id, ' ', '_');
    return id;
}

} // namespace romp::look
