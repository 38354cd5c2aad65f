#include "exchange/kke_lua.hpp"

#include "base/text.hpp"
#include "game/api/gameplay_api.hpp"
#include "script/graph/literal.hpp"

#include <fmt/format.h>

namespace romp::kke {
namespace {

struct FlowLimits {
    int nesting = 32;
    double shortest_period = 0.1;
    double most_turns = 1000;
};

constexpr FlowLimits flow_limits;

/// Where in a script the steps that are being written are.
struct Context {
    int depth = 0;   ///< Of indentation.
    int nesting = 0; ///< Of forks too.
    /// Nothing else waits for these steps to end, so they may simply `wait`.
    bool is_last = true;
    bool is_comment = false;

    Context inside() const { return {depth + 1, nesting + 1, is_last, is_comment}; }
    Context with_last(bool last) const { return {depth, nesting, last, is_comment}; }
};

class FlowWriter {
public:
    FlowWriter(Values& values, std::span<const Node* const> nodes, const Heading& heading)
        : nodes_(nodes), heading_(heading), expressions_(values, out_, heading.has_me) {
        for (const Node* node : nodes) {
            for (const auto& [pin, source] : node->sources) {
                read_.insert(source.node);
            }
        }
    }

    Translation write() {
        if (!heading_.name.empty()) {
            add_line({.is_comment = true}, heading_.name);
        }
        for (const auto line : std::views::split(heading_.preamble, '\n')) {
            add_line({}, std::string(std::string_view(line)));
        }
        // A start comes after the hooks exist.
        std::vector<const Node*> starts;
        for (const Node* node : nodes_) {
            if (node->type == "flow:start") {
                starts.push_back(node);
            } else if (node->type.starts_with("event:") || node->type == "flow:every") {
                write_handler(*node);
            }
        }
        for (const Node* start : starts) {
            begin_paragraph();
            expressions_.mark(*start, "start");
            write_flow(*start, flow_pin, {.is_last = start == starts.back()});
        }
        out_.is_whole &= expressions_.marked() == nodes_.size();
        for (const Node* node : nodes_) {
            if (!is_known(*node)) {
                expressions_.fault(*node,
                                   "Romp has nothing like " + in_quotes(node->type) + " yet.");
            }
        }
        return std::move(out_);
    }

private:
    static bool is_known(const Node& node) {
        constexpr auto built_in = std::to_array<std::string_view>(
            {"flow:start", "flow:every", "flow:wait", "flow:if", "flow:repeat", "value:me",
             "value:random", "value:place", "value:add", "value:same", "value:more"});
        const std::string name = node.type.substr(node.type.find(':') + 1);
        const EventType* event =
            node.type.starts_with("event:") ? gameplay_api().event(name) : nullptr;
        return std::ranges::contains(built_in, node.type) ||
               (event != nullptr && !event->positional) ||
               (node.type.starts_with("call:") && gameplay_api().operation(name) != nullptr);
    }

    void add_line(Context at, std::string text) {
        std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
        out_.text += fmt::format("{:{}}{}{}\n", "", 2 * at.depth, at.is_comment ? "-- " : "", text);
        out_.is_too_big |= out_.text.size() > Script::longest;
        ++expressions_.line;
    }

    /// Writes a statement, as a comment if it is faulty, and gives the context of its body.
    Context add_statement(Context at, std::string text) {
        at.is_comment |= expressions_.take_fault();
        add_line(at, std::move(text));
        return at;
    }

    void begin_paragraph() {
        if (!out_.text.empty() && (has_written_ || !heading_.preamble.empty())) {
            add_line({}, "");
        }
        has_written_ = true;
    }

    std::string fresh_name(const std::string& word) {
        const int number = ++names_[word];
        return number == 1 ? word : word + std::to_string(number);
    }

    /// A number that is kept within `bound`, here if it is a constant and else as it runs.
    std::string bounded(const Node& node, const char* pin, const char* otherwise, bool from_below,
                        double bound) {
        const std::string lua = expressions_.input(node, pin, ValueType::number, otherwise);
        if (const std::optional<double> number = graph::number_in(lua)) {
            return graph::number_literal(from_below ? std::max(*number, bound)
                                                    : std::min(*number, bound));
        }
        return fmt::format("math.{}({}, {})", from_below ? "max" : "min", lua, bound);
    }

    void write_handler(const Node& node) {
        begin_paragraph();
        std::string opening;
        if (node.type == "flow:every") {
            expressions_.mark(node, "every");
            opening = fmt::format(R"(timer.Create("{}", {}, 0, function())", fresh_name("again"),
                                  bounded(node, "seconds", "2", true, flow_limits.shortest_period));
        } else {
            const std::string event = node.type.substr(node.type.find(':') + 1);
            if (!is_known(node)) {
                expressions_.fault(node, "Romp has nothing like " + in_quotes(node.type) + " yet.");
            }
            expressions_.mark(node, "on." + event);
            expressions_.variables[&node] = "event";
            opening = fmt::format("hook.Add({}, {}, function(event)", graph::text_literal(event),
                                  graph::text_literal(fresh_name(lower_case(event))));
        }
        const Context at = add_statement({}, opening);
        write_flow(node, flow_pin, at.inside());
        add_line(at, "end)");
        expressions_.variables.clear();
    }

    /// Writes all that follows from one flow output. A chain is a loop here, however long it is.
    void write_flow(const Node& from, const char* pin, Context at) {
        const auto variables = expressions_.variables;
        const std::size_t path_length = path_.size();
        for (const Node* last = &from;
             pin != nullptr && last->flows.contains(pin) && !out_.is_too_big;) {
            const std::vector<const Node*>& steps = last->flows.at(pin);
            for (const Node* fork : std::span(steps).first(steps.size() - 1)) {
                Context aside = at.with_last(false);
                ++aside.nesting;
                const Node lead{.flows = {{flow_pin, {fork}}}};
                write_flow(lead, flow_pin, aside);
            }
            last = steps.back();
            pin = write_step(*last, at);
        }
        path_.resize(path_length);
        expressions_.variables = variables;
    }

    /// Gives the pin by which the chain goes on, or null.
    const char* write_step(const Node& node, Context at) {
        if (std::ranges::contains(path_, &node) || at.nesting > flow_limits.nesting) {
            expressions_.fault(node, "The flow to this node goes round in a circle, or too deep.");
            add_statement(at, "and back to " + node.type);
            return nullptr;
        }
        path_.push_back(&node);
        if (node.type == "flow:wait") {
            return write_wait(node, at);
        }
        if (node.type == "flow:if") {
            expressions_.mark(node, "if");
            at = add_statement(
                at, "if " + expressions_.input(node, "yes", ValueType::flag, "true") + " then");
            write_flow(node, "then", at.inside());
            if (node.flows.contains("else")) {
                add_line(at, "else");
                write_flow(node, "else", at.inside());
            }
            add_line(at, "end");
            return nullptr;
        }
        if (node.type == "flow:repeat") {
            expressions_.mark(node, "repeat");
            const std::string times = bounded(node, "times", "3", false, flow_limits.most_turns);
            const std::string count = read_.contains(&node) ? fresh_name("count") : "_";
            at = add_statement(at, fmt::format("for {} = 1, {} do", count, times));
            expressions_.variables[&node] = count;
            write_flow(node, "each", at.inside().with_last(false));
            expressions_.variables.erase(&node);
            add_line(at, "end");
            return "done";
        }
        write_call(node, at);
        return flow_pin;
    }

    // KKE's wait holds up only what comes after it in its own chain.
    const char* write_wait(const Node& node, Context at) {
        expressions_.mark(node, at.is_last ? "wait" : "after");
        const std::string seconds = bounded(node, "seconds", "1", true, 0);
        if (at.is_last) {
            add_statement(at, "wait(" + seconds + ")");
            return flow_pin;
        }
        at = add_statement(at, "timer.Simple(" + seconds + ", function()");
        write_flow(node, flow_pin, at.inside().with_last(true));
        add_line(at, "end)");
        return nullptr;
    }

    void write_call(const Node& node, Context at) {
        const std::string call = expressions_.call(node);
        const bool is_faulty = expressions_.take_fault();
        at.is_comment |= is_faulty;
        const Operation* operation =
            is_faulty ? nullptr : gameplay_api().operation(node.type.substr(5));
        if (operation == nullptr || operation->outputs.empty() || !read_.contains(&node)) {
            return add_line(at, call);
        }
        const std::string name = fresh_name(operation->outputs.front().name);
        expressions_.variables[&node] = name;
        add_line(at, "local " + name + " = " + call);
    }

    std::span<const Node* const> nodes_;
    const Heading& heading_;
    Translation out_;
    Expressions expressions_;
    std::set<const Node*> read_; ///< Those whose results are linked to something.
    std::vector<const Node*> path_;
    std::map<std::string, int> names_;
    bool has_written_ = false;
};

} // namespace

Translation translate(Values& values, std::span<const Node* const> nodes, const Heading& heading) {
    return FlowWriter(values, nodes, heading).write();
}

} // namespace romp::kke
