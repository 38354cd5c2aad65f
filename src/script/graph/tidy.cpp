#include "script/graph/tidy.hpp"

#include "script/graph/describe.hpp"
#include "script/graph/survey.hpp"

#include <algorithm>
#include <cmath>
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
    /// A page is as wide as a pane shows, so that the next one doesn't peep in.
    static constexpr Vec2 page{900, 1250};
    /// Flows no taller than this share a row.
    static constexpr float short_flow = 240;
    /// Room beside a pin for the name of a value that comes from far away.
    static constexpr float tag = 92;
    /// From the top of a card to the top of what is wired to its first row.
    static constexpr float first_row = 40;
    static constexpr float row = 34;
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
    float margin = 0; ///< Kept clear on its left.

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
        // A function is written before what calls it, and read after.
        std::ranges::reverse(roots);
        std::ranges::reverse(std::ranges::stable_partition(
            roots, [](const Node* root) { return root->type == "function"; }));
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

    /// Flows go one under another, or side by side if they are short, until the page is full and
    /// another begins beside it.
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
            left = std::min(left, spot->position.x - spot->margin);
            high = glm::max(high, spot->position + spot->size);
        }
        const Vec2 corner = make_room(high - Vec2(left, 0));
        for (Spot* spot : placed_) {
            spot->position += corner - Vec2(left, 0);
        }
    }

    Vec2 make_room(Vec2 size) {
        const bool is_short = size.y <= Spacing::short_flow;
        const bool fits_beside = row_end_ && row_end_->x + size.x <= corner_.x + Spacing::page.x;
        if (!(is_short && fits_beside) && corner_.y > Spacing::page.y / 2 &&
            corner_.y + size.y > Spacing::page.y) {
            corner_ = {std::max(right_, corner_.x + Spacing::page.x) + Spacing::beside_body, 0};
        }
        const Vec2 corner = is_short && fits_beside ? *row_end_ : corner_;
        row_end_.reset();
        if (is_short) {
            row_end_ = corner + Vec2(size.x + Spacing::under_flow, 0);
        }
        right_ = std::max(right_, corner.x + size.x);
        corner_.y = std::max(corner_.y, corner.y + size.y + Spacing::under_flow);
        return corner;
    }

    /// Whether a named value comes to it from further away than the block that it follows.
    bool needs_tag(const Node& node) const {
        const Wire* flow = wiring_.wire_into(node.id, flow_in);
        return std::ranges::any_of(describe(node, api_).inputs, [&](const Socket& input) {
            const Wire* wire = wiring_.wire_into(node.id, input.name);
            return wire && !wire->is_flow() && !wiring_.is_inline(*wire) &&
                   !(flow && flow->from.node == wire->from.node && flow->from.pin != flow_next);
        });
    }

    /// Adds a card and what feeds it, and gives the lowest edge of them all.
    float gather(const Node& node, Vec2 position, bool from_right, Cluster& cluster) {
        const Vec2 size = measure_ ? measure_(wiring_.graph(), node) : guessed_size(node, api_);
        position.x -= from_right ? size.x : 0;
        const float margin = needs_tag(node) ? Spacing::tag : 0;
        cluster.emplace_back(&node, spots_[node.id] = {position, size, margin});
        float bottom = position.y + size.y;
        Vec2 next = position - Vec2(std::max(Spacing::beside_value, margin), -Spacing::first_row);
        float row = next.y;
        for (const Socket& input : describe(node, api_).inputs) {
            const Wire* wire = wiring_.wire_into(node.id, input.name);
            // Level with its pin, its wire crosses no tag.
            next.y = margin > 0 ? std::max(next.y, row) : next.y;
            row += input.flow ? 0 : Spacing::row;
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
            return std::views::iota(strip_at(spot.position.x - spot.margin - Spacing::under_card),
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
                reach = std::max(reach, spot.margin - spot.position.x);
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
    std::optional<Vec2> row_end_;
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
