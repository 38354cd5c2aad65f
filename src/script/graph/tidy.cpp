#include "script/graph/tidy.hpp"

#include "script/graph/describe.hpp"
#include "script/graph/survey.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <ranges>

namespace romp::graph {
namespace {

/// In dp.
struct Spacing {
    static constexpr float between_steps = 34;
    static constexpr float between_bodies = 72;
    static constexpr float beside_body = 116;
    static constexpr float beside_value = 36;
    static constexpr float under_card = 18;
    static constexpr float under_flow = 52;
    static constexpr float page = 1600;
    /// From the top of a card to the top of what is wired to its first row.
    static constexpr float first_row = 40;
    /// Values that are wider than this go under the block that their flow comes from.
    static constexpr float widest_between = 260;
    /// The width of the strips in which the sheet remembers how far down it is filled.
    static constexpr float strip = 8;
};

/// With more than this many, finding each a spot is slower than starting afresh, and no better.
constexpr std::size_t most_newcomers = 300;

Vec2 guessed_size(const Node& node, const Api& api) {
    const Description description = describe(node, api);
    const auto rows = std::max(description.inputs.size(), description.outputs.size());
    return {description.inputs.empty() ? 180 : 280, 56 + 48 * static_cast<float>(rows)};
}

struct Spot {
    Vec2 position{};
    Vec2 size{};

    bool overlaps(const Spot& other) const {
        return position.x < other.position.x + other.size.x &&
               other.position.x < position.x + size.x &&
               position.y < other.position.y + other.size.y &&
               other.position.y < position.y + size.y;
    }
};

class Tidier {
public:
    Tidier(const Wiring& wiring, const Api& api, const Measure& measure)
        : wiring_(wiring), api_(api), measure_(measure) {}

    std::map<NodeId, Spot> run() {
        std::set<NodeId> held;
        for (const Wire& wire : wiring_.graph().wires) {
            if (wire.is_flow() || wiring_.is_inline(wire)) {
                held.insert(branch_tip(wire));
            } else {
                givers_.insert(wire.from.node);
            }
        }
        std::vector<const Node*> roots = wiring_.top_level();
        std::erase_if(roots, [](const Node* node) { return node->in_flow; });
        roots.push_back(&wiring_.node(wiring_.graph().start()));
        std::ranges::stable_sort(roots, {}, [this](const Node* root) { return rank_of(*root); });
        for (const Node& node : wiring_.graph().nodes) {
            if (!held.contains(node.id)) {
                roots.push_back(&node);
            }
        }
        for (const Node* root : roots) {
            flow(*root);
        }
        // Only a block that hangs from a pin which its holder doesn't have is left.
        for (const Node& node : wiring_.graph().nodes) {
            flow(node);
        }
        return std::move(spots_);
    }

private:
    /// A step and the values that feed it, which move as one. The step is first, at the origin.
    using Cluster = std::vector<std::pair<const Node*, Spot>>;

    /// What a toy does is what one opens it to see, so its table and a quiet start come last.
    int rank_of(const Node& root) const {
        if (root.type == "start") {
            const auto acts = [](const Node* step) { return step->type != "variable"; };
            return std::ranges::any_of(wiring_.steps_from(root.id, flow_body), acts) ? 0 : 3;
        }
        return root.is_event() ? 1 : root.type == "toy" ? 4 : 2;
    }

    /// Flows go one under another, until the page is full and another begins beside it.
    void flow(const Node& root) {
        if (spots_.contains(root.id)) {
            return;
        }
        filled_.clear();
        placed_.clear();
        column(root, {}, false);
        float left = 0;
        Vec2 high{};
        for (const Spot* spot : placed_) {
            left = std::min(left, spot->position.x);
            high = glm::max(high, spot->position + spot->size);
        }
        if (corner_.y > Spacing::page / 2 && corner_.y + high.y > Spacing::page) {
            corner_ = {right_ + Spacing::beside_body, 0};
            page_left_ = corner_.x;
        }
        corner_.x = std::max(corner_.x, page_left_ - left);
        for (Spot* spot : placed_) {
            spot->position += corner_;
        }
        right_ = std::max(right_, corner_.x + high.x);
        corner_.y += high.y + Spacing::under_flow;
    }

    /// Adds a card and what feeds it, and gives the lowest edge of them all.
    float gather(const Node& node, Vec2 position, bool from_right, Cluster& cluster) {
        const Vec2 size = measure_ ? measure_(wiring_.graph(), node) : guessed_size(node, api_);
        position.x -= from_right ? size.x : 0;
        cluster.emplace_back(&node, spots_[node.id] = {position, size});
        float bottom = position.y + size.y;
        Vec2 next = position + Vec2(-Spacing::beside_value, Spacing::first_row);
        for (const Socket& input : describe(node, api_).inputs) {
            const Wire* wire = wiring_.wire_into(node.id, input.name);
            if (wire && wiring_.is_inline(*wire) && !spots_.contains(wire->from.node)) {
                const float edge = gather(wiring_.node(wire->from.node), next, true, cluster);
                bottom = std::max(bottom, edge);
                next.y = edge + Spacing::under_card;
            }
        }
        return bottom;
    }

    /// Puts it at `position`, or as little below as clears what is there. Gives the step's spot.
    Spot drop(const Cluster& cluster, Vec2 position) {
        const auto strips_under = [&](const Spot& spot) {
            const auto strip_at = [&](float x) {
                return static_cast<int>(std::floor((position.x + x) / Spacing::strip));
            };
            return std::views::iota(strip_at(spot.position.x - Spacing::under_card),
                                    strip_at(spot.position.x + spot.size.x) + 1);
        };
        for (const auto& [node, spot] : cluster) {
            for (const int strip : strips_under(spot)) {
                position.y = std::max(position.y, filled_[strip] - spot.position.y);
            }
        }
        for (const auto& [node, spot] : cluster) {
            const float edge = position.y + spot.position.y + spot.size.y;
            for (const int strip : strips_under(spot)) {
                filled_[strip] = std::max(filled_[strip], edge + Spacing::under_card);
            }
            placed_.emplace_back(&spots_[node->id])->position += position;
        }
        return spots_[cluster.front().first->id];
    }

    std::vector<const Node*> bodies_in(const Cluster& cluster) const {
        std::vector<const Node*> firsts;
        for (const auto& [node, spot] : cluster) {
            for (const Socket& output : describe(*node, api_).outputs) {
                const Node* first = wiring_.step_after(node->id, output.name);
                if (first && output.name != flow_next) {
                    firsts.push_back(first);
                }
            }
        }
        return firsts;
    }

    /// Gives the lowest edge of its steps and their bodies.
    float column(const Node& first, Vec2 position, bool is_body) {
        float bottom = position.y;
        for (const Node* step = &first; step && !spots_.contains(step->id);
             step = wiring_.step_after(step->id)) {
            Cluster cluster;
            gather(*step, {}, false, cluster);
            float reach = 0;
            for (const auto& [node, spot] : cluster) {
                reach = std::max(reach, -spot.position.x);
            }
            if (step == &first && is_body && reach > 0 && reach <= Spacing::widest_between) {
                position.x += reach - Spacing::beside_value / 2;
            }
            const std::vector<const Node*> bodies = bodies_in(cluster);
            position.y = bodies.empty() ? position.y : std::max(position.y, bottom);
            const Spot spot = drop(cluster, position);
            // Wires from its own pins need a gutter to run down, and to show their values in.
            const float gap = Spacing::beside_body * (givers_.contains(step->id) ? 1 : 0.45f);
            Vec2 inside = spot.position + Vec2(spot.size.x + gap,
                                               (step->in_flow ? 2.2f : 1.2f) * Spacing::first_row);
            for (const Node* body : bodies) {
                bottom = std::max(bottom, column(*body, inside, true));
                inside.y = bottom + Spacing::between_bodies;
            }
            bottom = std::max(bottom, spot.position.y + spot.size.y);
            position.y = spot.position.y + spot.size.y + Spacing::between_steps;
        }
        return bottom;
    }

    const Wiring& wiring_;
    const Api& api_;
    const Measure& measure_;
    std::map<NodeId, Spot> spots_;
    std::set<NodeId> givers_;
    std::map<int, float> filled_;
    std::vector<Spot*> placed_; ///< Of the flow that is being laid out.
    Vec2 corner_{};
    float page_left_ = std::numeric_limits<float>::lowest();
    float right_ = 0;
};

} // namespace

void tidy(Graph& graph, const Api& api, const Measure& measure) {
    const std::map<NodeId, Spot> spots = Tidier(Wiring(graph), api, measure).run();
    for (Node& node : graph.nodes) {
        node.position = spots.at(node.id).position;
    }
}

bool is_tidy(const Graph& graph, const Api& api, const Measure& measure) {
    const std::map<NodeId, Spot> spots = Tidier(Wiring(graph), api, measure).run();
    return std::ranges::all_of(graph.nodes, [&](const Node& node) {
        return glm::distance(node.position, spots.at(node.id).position) <
               2 * Spacing::between_steps;
    });
}

void find_room(Graph& graph, const std::vector<NodeId>& newcomers, const Api& api,
               const Measure& measure) {
    if (newcomers.empty()) {
        return;
    }
    if (newcomers.size() > most_newcomers || newcomers.size() == graph.nodes.size()) {
        tidy(graph, api, measure);
        return;
    }
    const Wiring wiring(graph);
    const Survey found = survey(wiring, api);
    const std::map<NodeId, Spot> ideal = Tidier(wiring, api, measure).run();
    std::vector<Spot> taken;
    float bottom = 0;
    for (const Node& node : graph.nodes) {
        if (!std::ranges::contains(newcomers, node.id)) {
            taken.push_back({node.position, ideal.at(node.id).size});
            bottom = std::max(bottom, node.position.y + taken.back().size.y);
        }
    }
    std::ranges::sort(taken, {}, [](const Spot& spot) { return spot.position.y; });
    for (const NodeId id : newcomers) {
        const NodeId holder = found.reaches(id) ? found.visit(id).holder : NodeId::none;
        Spot spot{{0, bottom + Spacing::under_flow}, ideal.at(id).size};
        if (holder != NodeId::none) {
            spot.position =
                wiring.node(holder).position + ideal.at(id).position - ideal.at(holder).position;
        }
        for (const Spot& other : taken) {
            if (spot.overlaps(other)) {
                spot.position.y = other.position.y + other.size.y + Spacing::under_card;
            }
        }
        const auto top = [](const Spot& each) { return each.position.y; };
        taken.insert(std::ranges::upper_bound(taken, spot.position.y, {}, top), spot);
        bottom = std::max(bottom, spot.position.y + spot.size.y);
        graph.find(id)->position = spot.position;
    }
}

} // namespace romp::graph
