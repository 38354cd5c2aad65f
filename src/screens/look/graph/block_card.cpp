#include "screens/look/graph/block_card.hpp"

#include "script/graph/edit.hpp"
#include "ui/faces.hpp"

#include <ranges>

namespace romp::look {
namespace {

using graph::Side;
using Form = PinValue::Form;

constexpr const CardMetrics& metrics = card_metrics;
constexpr float chip_inset = 8;
constexpr float chip_gap = 4;

float label_width(std::string_view label) {
    return ui::text_width(label, metrics.label_size);
}

/// Its rect has only a size so far.
BlockCard::Chip chip_of(std::string_view words, Form form) {
    BlockCard::Chip chip{
        .words = std::string(ui::shortened(words, metrics.widest_value, metrics.label_size)),
        .form = form};
    // Short values share a width, so that a button doesn't move from under the finger that holds
    // it.
    const float least = form == Form::choice ? 72.0f : 30.0f;
    const float ends = chip.steps() ? 2 * metrics.stepper + 4 : 20;
    chip.rect.high = {std::max(label_width(chip.words), least) + ends, metrics.row - 2 * chip_gap};
    return chip;
}

std::optional<BlockCard::Chip> chip_for(const graph::Node& node, const BlockCard::Plug& plug) {
    if (plug.side == Side::output || plug.wired || plug.socket.flow) {
        return std::nullopt;
    }
    const PinValue value(node, plug.socket);
    if (value.is_empty() && value.form() == Form::lua) {
        return std::nullopt;
    }
    // One that is left out keeps quiet until it is pressed.
    return chip_of(value.shown(), value.is_empty() ? Form::text : value.form());
}

void keep_first_lines(std::vector<std::string>& lines) {
    if (lines.size() > metrics.most_lines) {
        lines.resize(metrics.most_lines);
        lines.back() = "…";
    }
}

std::vector<std::string> lines_of_lua(std::string_view lua) {
    std::vector<std::string> lines;
    for (const auto line :
         std::views::split(lua, '\n') | std::views::take(metrics.most_lines + 1)) {
        lines.emplace_back(ui::shortened(std::string_view(line), metrics.widest_text,
                                         metrics.small_size, ui::Face::mono));
    }
    keep_first_lines(lines);
    return lines;
}

std::vector<std::string> lines_of_prose(std::string_view words, float width) {
    const auto views = ui::wrapped(words, width, metrics.small_size, ui::Face::plain);
    return {views.begin(), views.end()};
}

void add_plugs(BlockCard& card, const graph::Graph& graph, const graph::Node& node,
               const graph::Description& block) {
    for (const graph::Socket& socket : block.inputs) {
        card.plugs.push_back(
            {socket, Side::input, {}, graph.wire_into({node.id, socket.name}) != nullptr});
        card.plugs.back().chip = chip_for(node, card.plugs.back());
    }
    for (const graph::Socket& socket : block.outputs) {
        card.plugs.push_back(
            {socket, Side::output, {}, graph.wire_from({node.id, socket.name}) != nullptr});
    }
}

/// A flow begins in the header, and a value's one answer leaves from there too.
bool needs_row(const BlockCard::Plug& plug, const graph::Description& block) {
    if (plug.is_upright() || plug.side == Side::input) {
        return !plug.is_upright();
    }
    // Whether an action worked is seldom asked, so that dot keeps out of the way.
    if (plug.socket.name == "ok" && block.outputs.size() == 2) {
        return false;
    }
    const bool is_first = plug.socket.name == block.outputs.front().name;
    return !is_first || !(plug.socket.flow || block.outputs.size() == 1);
}

/// An input, an output, or one of each.
using Row = std::array<BlockCard::Plug*, 2>;

std::vector<Row> rows_of(BlockCard& card, const graph::Description& block) {
    std::vector<Row> rows;
    std::size_t free = 0;
    for (BlockCard::Plug& plug : card.plugs) {
        if (!needs_row(plug, block)) {
            continue;
        }
        if (plug.side == Side::input) {
            rows.push_back({&plug, nullptr});
            continue;
        }
        while (free < rows.size() && rows[free][0]->chip) {
            ++free;
        }
        rows.resize(std::max(rows.size(), free + 1));
        rows[free++][1] = &plug;
    }
    return rows;
}

float width_of(const BlockCard& card, const std::vector<Row>& rows, bool has_comment) {
    float inside = ui::text_width(card.title, metrics.title_size) + 6;
    for (const auto& [input, output] : rows) {
        const float left = input == nullptr ? 0 : label_width(input->socket.label);
        const float right = output != nullptr ? label_width(output->socket.label) + metrics.margin
                            : input->chip     ? input->chip->rect.high.x
                                              : 0;
        inside = std::max(inside, left + right);
    }
    for (const std::string& line : card.words.lines) {
        inside = std::max(inside, ui::text_width(line, metrics.small_size, ui::Face::mono));
    }
    const bool has_prose = has_comment || card.kind == graph::Kind::note;
    return std::ceil(std::max(inside + 2 * metrics.margin,
                              has_prose ? metrics.note_width : metrics.least_width));
}

/// Hands out the rows of a card, from the top down.
struct Rows {
    float width = 0;
    float bottom = metrics.header;

    Rect next(float height) {
        bottom += height;
        return {{0, bottom - height}, {width, bottom}};
    }

    void add(BlockCard::Passage& passage) {
        if (!passage.lines.empty()) {
            passage.rect = next(static_cast<float>(passage.lines.size()) * metrics.line + 12);
        }
    }

    void add(const Row& pins) {
        const auto [input, output] = pins;
        const bool has_chip = input != nullptr && input->chip;
        const Rect row = next(has_chip ? metrics.row : metrics.bare_row);
        for (BlockCard::Plug* plug : pins) {
            if (plug != nullptr) {
                plug->at.y = row.centre().y;
            }
        }
        if (has_chip) {
            const Vec2 corner = row.high - Vec2(chip_inset, chip_gap);
            input->chip->rect = {corner - input->chip->rect.high, corner};
        }
    }
};

} // namespace

Rect BlockCard::Chip::stepper(int direction) const {
    return direction < 0 ? Rect{rect.low, {rect.low.x + metrics.stepper, rect.high.y}}
                         : Rect{{rect.high.x - metrics.stepper, rect.low.y}, rect.high};
}

const BlockCard::Plug* BlockCard::plug(std::string_view pin, Side side) const {
    const auto found = std::ranges::find_if(
        plugs, [&](const Plug& each) { return each.side == side && each.socket.name == pin; });
    return found == plugs.end() ? nullptr : &*found;
}

BlockCard lay_out_card(const graph::Graph& graph, const graph::Node& node, const Api& api) {
    const graph::Description block = graph::describe(graph, node, api);
    BlockCard card{
        .id = node.id,
        .kind = block.kind,
        .title = std::string(ui::shortened(block.title, metrics.widest_text, metrics.title_size)),
        .doc = block.doc,
        .position = node.position};
    add_plugs(card, graph, node, block);
    card.has_name = block.name.has_value();
    if (block.kind == graph::Kind::code) {
        card.words.lines = lines_of_lua(node.text.empty() ? " " : node.text);
    }

    const std::string comment = graph::comment_of(node);
    const std::vector<Row> pins = rows_of(card, block);
    Rows rows{width_of(card, pins, !comment.empty())};
    const float prose_width = rows.width - 2 * metrics.margin;
    if (block.kind == graph::Kind::note) {
        card.words.lines = lines_of_prose(node.text.empty() ? " " : node.text, prose_width);
    }
    if (!comment.empty()) {
        card.comment.lines = lines_of_prose(comment, prose_width);
        keep_first_lines(card.comment.lines);
    }

    rows.add(card.comment);
    rows.bottom += 4;
    const float top = rows.bottom;
    rows.add(card.words);
    for (BlockCard::Plug& plug : card.plugs) {
        plug.at = {plug.side == Side::input ? 0 : rows.width, metrics.header / 2};
    }
    for (const Row& row : pins) {
        rows.add(row);
    }
    card.size = {rows.width, rows.bottom + (rows.bottom > top || !comment.empty() ? 8.0f : -4.0f)};
    for (BlockCard::Plug& plug : card.plugs) {
        if (plug.is_upright()) {
            plug.at = {metrics.flow_inset, plug.side == Side::input ? -2 : card.size.y + 4};
        }
    }
    if (block.grows) {
        card.count = chip_of(node.type == "if" ? "ways" : "inputs", Form::number);
        card.count->rect = card.count->rect.moved({2 * metrics.flow_inset, card.size.y + 3});
    }
    return card;
}

} // namespace romp::look
