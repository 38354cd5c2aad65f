#include "script/graph/catalogue.hpp"

#include "base/text.hpp"
#include "script/graph/library.hpp"
#include "script/graph/survey.hpp"

#include <algorithm>
#include <ranges>

namespace romp::graph {
namespace {

using Offers = std::vector<std::pair<std::string, Node>>;

Node step(const char* type, int count = 0) {
    return {.type = type, .count = count, .in_flow = true};
}

void offer_operations(const Api& from, const Api& api, Offers& offers) {
    for (const Operation& operation : from.operations) {
        // These have blocks with a flow of their own.
        const bool replaced = operation.name == "hook.Add" || operation.name == "timer.Create" ||
                              operation.name == "timer.Simple" || operation.name == "block.define";
        if (!replaced && find_operation(api, operation.name) == &operation) {
            offers.emplace_back(operation.name == "wait" ? "Flow" : operation.topic,
                                Node{.type = operation.name, .in_flow = is_step(operation)});
        }
    }
}

void offer_own(const Graph& graph, Offers& offers) {
    offers.emplace_back("Mine", Node{.type = "me"});
    offers.emplace_back(
        "Mine", Node{.type = "variable", .names = {"counter"}, .count = 1, .in_flow = true});
    offers.emplace_back("Mine", Node{.type = "function", .name = "trick"});
    std::set<std::string> seen{"_"};
    for (const Node& node : graph.nodes) {
        if (node.type == "function") {
            if (seen.insert(node.name).second) {
                offers.emplace_back(
                    "Mine",
                    Node{.type = "call", .name = node.name, .count = node.count, .in_flow = true});
            }
            continue;
        }
        // What a step gives is had by a wire from it.
        if (node.type != "set" && node.type != "variable" && node.type != "code") {
            continue;
        }
        for (const std::string& name :
             node.type == "set" ? std::vector{node.name} : names_left_by(node)) {
            if (seen.insert(name).second) {
                offers.emplace_back("Mine", Node{.type = "get", .name = name});
                if (node.type == "set" || node.is_settable_variable()) {
                    offers.emplace_back("Mine", Node{.type = "set", .name = name, .in_flow = true});
                }
            }
        }
    }
}

void offer_values(Offers& offers) {
    for (const Operator& sign : operators()) {
        const bool logic = sign.gives == ValueType::flag || sign.takes == ValueType::flag;
        offers.emplace_back(sign.type == "length" ? "Lists"
                            : logic               ? "Logic"
                                                  : "Maths",
                            Node{.type = std::string(sign.type)});
    }
    offers.emplace_back("Maths", Node{.type = "get", .name = "math.pi"});
    for (const char* part : {"x", "y", "z"}) {
        offers.emplace_back("Vectors", Node{.type = "field", .name = part});
    }
    for (const Operation& method : vector_methods()) {
        const int count = static_cast<int>(method.inputs.size()) - 1;
        offers.emplace_back("Vectors", Node{.type = "method", .name = method.name, .count = count});
    }
    offers.emplace_back("Text", Node{.type = "join", .count = 2});
    offers.emplace_back("Lists", Node{.type = "list"});
    offers.emplace_back("Lists", Node{.type = "item"});
    offers.emplace_back("Lists", step("set_item"));
    offers.emplace_back("Lists", Node{.type = "field", .name = "field"});
    offers.emplace_back("Lists", Node{.type = "set_field", .name = "field", .in_flow = true});
}

/// Those with a rank of zero or more, lowest first.
template <class Rank>
Catalogue ranked(const Catalogue& entries, Rank rank_of) {
    std::multimap<int, const Entry*> order;
    for (const Entry& entry : entries) {
        if (const int rank = rank_of(entry); rank >= 0) {
            order.emplace(rank, &entry);
        }
    }
    Catalogue found;
    for (const auto& [rank, entry] : order) {
        found.push_back(*entry);
    }
    return found;
}

} // namespace

Catalogue catalogue(const Graph& graph, const Api& api) {
    Offers offers;
    for (const EventType& event : api.events) {
        offers.emplace_back("Events", Node{.type = "on." + event.name});
    }
    offer_operations(api, api, offers);
    for (const char* type :
         {"if", "every", "after", "repeat", "for_each", "while", "return", "break"}) {
        offers.emplace_back("Flow", step(type));
    }
    offers.emplace_back("Flow", step("return", 1));
    offer_own(graph, offers);
    offer_values(offers);
    offer_operations(library(), api, offers);
    offers.emplace_back("Lua", step("code"));
    offers.emplace_back("Lua", Node{.type = "code", .text = "nil"});

    Catalogue entries;
    std::vector<std::string> topics;
    for (auto& [topic, node] : offers) {
        Description description = describe(graph, node, api);
        topics.push_back(topic);
        entries.push_back({std::move(node), std::move(description), std::move(topic)});
    }
    return ranked(entries, [&](const Entry& entry) {
        return static_cast<int>(std::ranges::find(topics, entry.topic) - topics.begin());
    });
}

Catalogue search(const Catalogue& entries, std::string_view words) {
    const std::string wanted = lower_case(words);
    return ranked(entries, [&](const Entry& entry) {
        const std::string title = ' ' + lower_case(entry.description.title);
        const std::string type = lower_case(entry.node.type);
        const std::string rest = lower_case(entry.description.doc + ' ' + entry.topic);
        int rank = wanted.empty() || title.substr(1) == wanted ? 0 : 1;
        for (const auto piece : wanted | std::views::split(' ')) {
            const std::string word(piece.begin(), piece.end());
            if (title.contains(' ' + word)) {
                rank += title.starts_with(' ' + word) ? 0 : 1;
            } else if (title.contains(word) || type.contains(word) || rest.contains(word)) {
                rank += title.contains(word) || type.contains(word) ? 3 : 9;
            } else {
                return -1;
            }
        }
        return rank;
    });
}

const Socket* pin_for(const Description& block, const Socket& held, Side side) {
    const Socket* first = nullptr;
    for (const Socket& socket : side == Side::output ? block.inputs : block.outputs) {
        if (side == Side::output ? fits(held, socket) : fits(socket, held)) {
            if (socket.type == held.type) {
                return &socket;
            }
            first = first ? first : &socket;
        }
    }
    return first;
}

Catalogue fitting(const Catalogue& entries, const Socket& held, Side side) {
    return ranked(entries, [&](const Entry& entry) {
        // A new event's fields would be of no use to a block that is in another flow.
        const bool out_of_reach = side == Side::input && !held.flow && entry.node.stands_alone();
        const Socket* pin = out_of_reach ? nullptr : pin_for(entry.description, held, side);
        if (pin == nullptr) {
            return -1;
        }
        // Nearly every action gives a yes or a no, but an input is far likelier to want a value.
        const bool wants_value = side == Side::input && !held.flow;
        const bool compares = wants_value && held.type == ValueType::flag &&
                              find_operator(entry.node.type) != nullptr;
        const int use = compares ? 0 : wants_value && entry.node.in_flow ? 2 : 1;
        return pin->type == held.type ? use : 3 + use;
    });
}

} // namespace romp::graph
