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
    static constexpr float between_steps = 56;
    static constexpr float beside_value = 32;
    static constexpr float under_card = 20;
    static constexpr float under_row = 36;
    static constexpr float under_flow = 64;
    /// The width of the strips in which a row remembers how far down it is filled.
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
            }
        }
        std::vector<const Node*> roots = wiring_.top_level();
        std::erase_if(roots, [](const Node* node) { return node->in_flow; });
        // What a toy does is what one opens it to see, so its table and an idle start come last.
        const auto idle = std::ranges::stable_partition(
            roots, [](const Node* node) { return node->type != "toy"; });
        const Node& start = wiring_.node(wiring_.graph().start());
        roots.insert(wiring_.step_after(start.id, flow_body) ? roots.begin() : idle.begin(),
                     &start);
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
    struct Row {
        std::map<int, float> filled;
        /// The bodies that begin in this row, and how far in.
        std::vector<std::pair<const Node*, float>> bodies;
    };

    void flow(const Node& root) {
        if (!spots_.contains(root.id)) {
            row(root, {0, spots_.empty() ? 0 : bottom_ + Spacing::under_flow});
        }
    }

    /// Puts a card at `position`, or as little below it as clears the rest of its row.
    const Spot& drop(const Node& node, Vec2 position, Vec2 size, Row& in) {
        const auto strip_at = [](float x) {
            return static_cast<int>(std::floor(x / Spacing::strip));
        };
        const auto strips =
            std::views::iota(strip_at(position.x), strip_at(position.x + size.x) + 1);
        for (const int strip : strips) {
            position.y = std::max(position.y, in.filled[strip]);
        }
        for (const int strip : strips) {
            in.filled[strip] = position.y + size.y + Spacing::under_card;
        }
        bottom_ = std::max(bottom_, position.y + size.y);
        return spots_[node.id] = {position, size};
    }

    Vec2 size_of(const Node& node) const {
        return measure_ ? measure_(wiring_.graph(), node) : guessed_size(node, api_);
    }

    /// Hangs values below and to the left of a card, and notes its bodies.
    void surround(const Node& node, const Spot& spot, Row& in, const Node* onward) {
        const Description description = describe(node, api_);
        for (const Socket& input : description.inputs) {
            const Wire* wire = wiring_.wire_into(node.id, input.name);
            if (wire && wiring_.is_inline(*wire) && !spots_.contains(wire->from.node)) {
                const Node& source = wiring_.node(wire->from.node);
                const Vec2 size = size_of(source);
                const Vec2 wish = spot.position - Vec2(size.x + Spacing::beside_value, 0);
                surround(source, drop(source, wish, size, in), in, nullptr);
            }
        }
        for (const Socket& output : description.outputs | std::views::reverse) {
            const Node* first = wiring_.step_after(node.id, output.name);
            if (first && first != onward) {
                in.bodies.emplace_back(first,
                                       spot.position.x + spot.size.x + Spacing::between_steps);
            }
        }
    }

    /// The next step, or else the first body, carries a row on.
    const Node* onward_from(const Node& node) const {
        for (const Socket& output : describe(node, api_).outputs) {
            if (const Node* step = wiring_.step_after(node.id, output.name)) {
                return step;
            }
        }
        return nullptr;
    }

    void row(const Node& first, Vec2 position) {
        Row in;
        for (const Node* step = &first; step && !spots_.contains(step->id);) {
            const Node* onward = onward_from(*step);
            const Spot& spot = drop(*step, position, size_of(*step), in);
            surround(*step, spot, in, onward);
            position.x += spot.size.x + Spacing::between_steps;
            step = onward;
        }
        // Last first, so that no wire to a body has to cross another's row.
        for (const auto& [body, x] : in.bodies | std::views::reverse) {
            row(*body, {x, bottom_ + Spacing::under_row});
        }
    }

    const Wiring& wiring_;
    const Api& api_;
    const Measure& measure_;
    std::map<NodeId, Spot> spots_;
    float bottom_ = 0;
};

} // namespace

void tidy(Graph& graph, const Api& api, const Measure& measure) {
    const std::map<NodeId, Spot> spots = Tidier(Wiring(graph), api, measure).run();
    for (Node& node : graph.nodes) {
        node.position = spots.at(node.id).position;
    }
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
