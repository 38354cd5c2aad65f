#include "script/graph/literal.hpp"
#include "script/graph/snippet.hpp"
#include "script/graph/writer.hpp"
#include "script/syntax/parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <ranges>
#include <utility>

namespace romp::graph {
namespace {

using Form = Phrase::Form;

/// After this many refusals the whole script is set aside, as each costs a parse.
constexpr std::size_t most_refusals = 32;

std::string listed(const std::vector<std::string>& names, const std::string& suffix = {}) {
    std::string list;
    for (const std::string& name : names) {
        list.append(list.empty() ? "" : ", ").append(name).append(suffix);
    }
    return list;
}

Phrase call_of(const char* callee, std::vector<Phrase> arguments) {
    return Phrase::row(callee, Phrase(Form::arguments, std::move(arguments)));
}

std::string commented_out(std::string_view text, Lines lines) {
    std::string changed;
    int line = 0;
    for (const auto piece : text | std::views::split('\n')) {
        const std::string_view words(piece);
        const std::size_t indent = std::min(words.find_first_not_of(' '), words.size());
        changed.append(++line > 1 ? "\n" : "").append(words.substr(0, indent));
        changed.append(lines.holds(line) && !words.empty() ? "-- " : "")
            .append(words.substr(indent));
    }
    return changed;
}

} // namespace

Manuscript write(const Wiring& wiring, const Survey& found, const Api& api) {
    Manuscript written = Writer(wiring, found, api).script();
    for (;;) {
        const Result<syntax::Tree> tree = syntax::parse(written.text);
        if (tree) {
            return written;
        }
        NodeId culprit = wiring.graph().start();
        Lines lines{1, std::numeric_limits<int>::max()};
        const bool patient = written.refused.size() < most_refusals;
        for (const auto& [id, each] : written.lines) {
            const Node& node = wiring.node(id);
            if (patient && (node.in_flow || node.stands_alone()) &&
                each.holds(tree.error().place.line) &&
                each.last - each.first < lines.last - lines.first) {
                culprit = id;
                lines = each;
            }
        }
        written.refused.push_back({culprit, {}, tree.error().sentence});
        written.text = commented_out(written.text, lines);
    }
}

Manuscript Writer::script() {
    const Node& start = wiring_.node(wiring_.graph().start());
    comments(start.comments.above);
    const std::vector<const Node*> steps = wiring_.top_level();
    if (!steps.empty() || start.comments.closing.contains(flow_body)) {
        page_.blank_line();
    }
    statements(steps);
    if (start.comments.closing.contains(flow_body)) {
        comments(start.comments.closing.at(flow_body));
    }
    return {with_plain_line_ends(page_.take_text()), std::move(lines_)};
}

void Writer::comments(const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
        if (line.empty()) {
            page_.blank_line();
        } else {
            page_.put(line);
            page_.end_line();
        }
    }
}

void Writer::comments_of_values(const Node& user) {
    for (const Wire* wire : wiring_.branches(user.id)) {
        if (!wire->is_flow()) {
            comments(wiring_.node(wire->from.node).comments.above);
            comments_of_values(wiring_.node(wire->from.node));
        }
    }
}

void Writer::statements(const std::vector<const Node*>& steps) {
    bool apart = false;
    for (const Node* step : steps) {
        if (std::exchange(apart, step->stands_alone()) || step->stands_alone()) {
            page_.blank_line();
        }
        comments(step->comments.above);
        comments_of_values(*step);
        const int first = page_.line();
        statement(*step, step == steps.front());
        if (!step->comments.beside.empty()) {
            page_.put(' ' + step->comments.beside);
        }
        lines_[step->id] = {first, page_.line()};
        page_.end_line();
    }
}

void Writer::statement(const Node& node, bool first) {
    if (node.type == "if") {
        branches(node);
        return;
    }
    const Phrase phrase = has_flow_inside(node) ? compound(node) : simple_step(node);
    // A bracket at the start of a line would call what the line before ends with.
    page_.put(!first && phrase.first() == '(' ? ";" : "");
    put(phrase);
}

void Writer::put(const Phrase& phrase) {
    const std::vector<NodeId> values = std::exchange(values_, {});
    const int first = page_.line();
    page_.put(phrase);
    for (const NodeId id : values) {
        lines_.try_emplace(id, first, page_.line());
    }
}

void Writer::branches(const Node& node) {
    for (int i = 0; i <= node.count; ++i) {
        const std::string suffix = i == 0 ? "" : fmt::format(" {}", i + 1);
        page_.put(i == 0 ? "if" : "elseif");
        const Phrase condition = input(node, "condition" + suffix);
        if (page_.fits(condition, std::string_view("  then").size())) {
            put(Phrase::row(" ", condition, " "));
        } else {
            page_.indent();
            page_.end_line();
            put(condition);
            page_.outdent();
            page_.end_line();
        }
        page_.put(Phrase::row("then", body(node, "then" + suffix)));
    }
    if (has_body(node, "else")) {
        page_.put(Phrase::row("else", body(node, "else")));
    }
    page_.put("end");
}

bool Writer::has_body(const Node& node, const std::string& pin) const {
    return wiring_.step_after(node.id, pin) || node.comments.opening.contains(pin) ||
           node.comments.closing.contains(pin);
}

Phrase Writer::body(const Node& node, const std::string& pin) {
    return Phrase::lines([this, &node, pin] {
        if (node.comments.opening.contains(pin)) {
            page_.put(' ' + node.comments.opening.at(pin));
        }
        page_.end_line();
        page_.indent();
        statements(wiring_.steps_from(node.id, pin));
        if (node.comments.closing.contains(pin)) {
            comments(node.comments.closing.at(pin));
        }
        page_.outdent();
    });
}

Phrase Writer::function(const Node& node, const std::string& name) {
    return Phrase::row(fmt::format("function{}({})", name, listed(node.names)),
                       has_body(node, flow_body) ? body(node, flow_body) : " ", "end");
}

bool Writer::has_flow_inside(const Node& node) const {
    return std::ranges::any_of(describe(node, api_).outputs, [](const Socket& output) {
        return output.flow && output.name != flow_next;
    });
}

Phrase Writer::compound(const Node& node) {
    if (node.is_event()) {
        return call_of("hook.Add", {text_literal(node.type.substr(3)), text_literal(node.name),
                                    function(node, "")});
    }
    if (node.type == "every") {
        return call_of("timer.Create", {input(node, "name"), input(node, "seconds"),
                                        input(node, "times"), function(node, "")});
    }
    if (node.type == "after") {
        return call_of("timer.Simple", {input(node, "seconds"), function(node, "")});
    }
    if (node.type == "function") {
        return Phrase::row(node.is_local_function() ? "local " : "",
                           function(node, ' ' + node.name));
    }
    if (node.type == "until") {
        return Phrase::row("repeat", body(node, flow_body), "until ", input(node, "condition"));
    }
    const std::string counters = "for " + (node.names.empty() ? "_" : listed(node.names));
    Phrase head;
    if (node.type == "while") {
        head = Phrase::row("while ", input(node, "condition"), " ");
    } else if (node.type == "repeat") {
        head = Phrase::row(counters, " = ", Phrase::listed(inputs(node, 0, 2)), " ");
    } else if (node.type == "for_each") {
        head = Phrase::row(counters, " in ", call_of("ipairs", {input(node, "list")}), " ");
    } else if (node.type == "for") {
        head = Phrase::row(counters, " in ", Phrase::listed(inputs(node, 0, 1)), " ");
    }
    return Phrase::row(std::move(head), "do", body(node, flow_body), "end");
}

Phrase Writer::simple_step(const Node& node) {
    if (node.type == "code" || node.type == "break") {
        return node.type == "code" ? node.text : node.type;
    }
    if (node.type == "toy") {
        return "block.define(" + toy_table(node) + ')';
    }
    if (node.type == "return" || node.type == "variable") {
        std::vector<Phrase> given = inputs(node);
        const std::string attribute = node.text.empty() ? "" : " <" + node.text + '>';
        const bool gives = node.type == "return";
        const char* between = given.empty() ? "" : gives ? " " : " = ";
        return Phrase::row(gives ? "return" : "local " + listed(node.names, attribute), between,
                           Phrase::listed(std::move(given)));
    }
    if (node.type == "set" || node.type == "set_field" || node.type == "set_item") {
        return Phrase::row(node.type == "set" ? node.name : access(node), " = ",
                           input(node, "value"));
    }
    return Phrase::row(node.names.empty() ? "" : "local " + listed(node.names) + " = ", call(node));
}

} // namespace romp::graph
