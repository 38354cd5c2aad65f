#include "script/graph/survey.hpp"

#include "base/text.hpp"
#include "script/graph/describe.hpp"
#include "script/graph/library.hpp"
#include "script/graph/snippet.hpp"

#include <fmt/format.h>

#include <utility>

namespace romp::graph {
namespace {

/// Its `names` belong to its body, and not to the steps after it.
bool keeps_names_inside(const Node& node) {
    return node.is_event() || node.type == "function" || node.type == "lambda" ||
           node.type == "repeat" || node.type == "for_each" || node.type == "for";
}

class Surveyor {
public:
    Surveyor(const Wiring& wiring, const Api& api) : wiring_(wiring), api_(api) {}

    Survey run() {
        NodeId step = wiring_.graph().start();
        note({.node = step});
        for (const Node* node : wiring_.top_level()) {
            statement_ = node->id;
            visit(*node, node->stands_alone() ? NodeId::none : step);
            step = node->stands_alone() ? step : node->id;
        }
        return std::move(found_);
    }

private:
    struct Made {
        NodeId node = NodeId::none;
        int slot = 0;
    };

    void note(const Survey::Visit& visit) {
        found_.writings.push_back(visit);
        if (found_.visit_of.try_emplace(visit.node, found_.visits.size()).second) {
            found_.visits.push_back(visit);
        }
    }

    void declare(const Node& node, const std::vector<std::string>& names, int slot) {
        for (const std::string& written : names) {
            declared_.push_back(written.substr(written.starts_with("...") ? 3 : 0));
            visible_[declared_.back()].push_back({node.id, slot++});
        }
    }

    Made maker_of(const std::string& name) {
        const std::vector<Made>& makers = visible_[name];
        return makers.empty() ? Made{} : makers.back();
    }

    void use(const Node& node, const std::string& name) {
        found_.uses.push_back({node.id, name, maker_of(name).node});
    }

    void inputs(const Node& node, const Description& description) {
        for (const Socket& input : description.inputs) {
            const Wire* wire = input.flow ? nullptr : wiring_.wire_into(node.id, input.name);
            if (!wire) {
                continue;
            }
            const Node& source = wiring_.node(wire->from.node);
            if (wiring_.is_inline(*wire)) {
                visit(source, node.id);
                continue;
            }
            const Description from = describe(source, api_);
            const Socket* output = from.output(wire->from.pin);
            const Made made = output ? maker_of(first_name_in(output->variable)) : Made{};
            if (!output || made.node != source.id || made.slot != output->slot) {
                found_.strays.insert(wire->to);
            }
        }
    }

    void body(const Node& node, const Description& description, const std::string& pin) {
        const std::size_t before = declared_.size();
        if (keeps_names_inside(node)) {
            declare(node, node.names, 0);
        }
        NodeId holder = node.id;
        for (const Node* step : wiring_.steps_from(node.id, pin)) {
            visit(*step, std::exchange(holder, step->id));
        }
        if (node.type == "until") {
            inputs(node, description);
        }
        for (; declared_.size() > before; declared_.pop_back()) {
            visible_[declared_.back()].pop_back();
        }
    }

    void visit(const Node& node, NodeId holder) {
        note({node.id, holder, statement_});
        const Description description = describe(node, api_);
        if (node.type == "get" || node.type == "set" || node.type == "call" ||
            node.is_assigned_function()) {
            use(node, first_name_in(node.name));
        } else if (node.type == "me" || find_operation(api_, node.type)) {
            use(node, first_name_in(node.type));
        }
        for (const std::string& name : mentions_in(node).used) {
            use(node, name);
        }
        if (node.type == "function") {
            declare(node, names_left_by(node), -1); // It may call itself.
        }
        if (node.type != "until") {
            inputs(node, description);
        }
        for (const Socket& output : description.outputs) {
            if (output.flow && output.name != flow_next) {
                body(node, description, output.name);
            }
        }
        if (node.type != "function") {
            declare(node, names_left_by(node), 0);
        }
    }

    const Wiring& wiring_;
    const Api& api_;
    Survey found_;
    NodeId statement_ = NodeId::none;
    std::vector<std::string> declared_;
    std::map<std::string, std::vector<Made>> visible_;
};

} // namespace

Survey survey(const Wiring& wiring, const Api& api) {
    return Surveyor(wiring, api).run();
}

std::vector<std::string> names_left_by(const Node& node) {
    if (node.is_local_function()) {
        return {node.name};
    }
    if (node.type == "code") {
        return mentions_in(node).made;
    }
    return node.in_flow && !keeps_names_inside(node) ? node.names : std::vector<std::string>{};
}

std::string first_name_in(std::string_view dotted) {
    return std::string(dotted.substr(0, dotted.find_first_of(".:")));
}

std::string why_stray(const Node& source, const std::string& pin, const Api& api) {
    const Description description = describe(source, api);
    const Socket* output = description.output(pin);
    return fmt::format("{} is only known {} {}.", in_quotes(output ? output->label : pin),
                       keeps_names_inside(source) ? "inside" : "in the steps that follow",
                       in_quotes(description.title));
}

} // namespace romp::graph
