#include "screens/look/panel/block_list.hpp"

#include <ranges>

namespace romp::look {
namespace {

constexpr float row_height = 48;
constexpr float search_height = 54;
constexpr float search_text_size = 18;

/// A few blocks that are fun at once, listed again at the top.
constexpr std::string_view first_topic = "Try these";
constexpr std::array<std::string_view, 5> first_blocks{"play.addScore", "play.say", "play.sound",
                                                       "play.push", "on.Clicked"};

} // namespace

BlockList::BlockList(Order order) : order_(order), open_topic_(first_topic) {}

void BlockList::fill(graph::Catalogue entries) {
    entries_ = std::move(entries);
    list_rows();
}

void BlockList::place(const Rect& area, float dp) {
    area_ = area;
    dp_ = dp;
    search_.place({area.low, {area.high.x, area.low.y + row_height * dp}}, search_text_size * dp);
    scroll_by(0);
}

void BlockList::advance(float seconds) {
    search_.advance(seconds);
}

Targets BlockList::targets() const {
    Targets targets{{Target::Kind::search, search_.rect()}};
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        targets.push_back(target_of(row));
    }
    return targets;
}

Target BlockList::target_at(Vec2 pixel) const {
    const Targets all = targets();
    return look::target_at(
        window().contains(pixel) ? std::span(all).subspan(1) : std::span(all).first(1), pixel);
}

void BlockList::scroll_by(float pixels) {
    scroll_ = std::clamp(scroll_ + pixels, 0.0f, std::max(length() - window().size().y, 0.0f));
}

void BlockList::reveal(const Target& target) {
    if (target.kind != Target::Kind::search) {
        // One more row shows beyond it, so that the d-pad always has somewhere to go.
        const Rect rect = target.rect.grown(std::min(row_height * dp_, window().size().y / 4));
        scroll_by(std::max(rect.high.y - window().high.y, 0.0f) +
                  std::min(rect.low.y - window().low.y, 0.0f));
    }
}

void BlockList::toggle(const std::string& topic) {
    open_topic_ = open_topic_ == topic ? "" : topic;
    list_rows();
    const auto heading = std::ranges::find(rows_, topic, &Row::topic);
    if (!open_topic_.empty()) {
        scroll_ = static_cast<float>(heading - rows_.begin() - 1) * row_height * dp_;
    }
    scroll_by(0);
}

void BlockList::open_topic_of(std::string_view type) {
    const auto is_it = [&](const graph::Entry& entry) { return entry.node.type == type; };
    const auto entry = std::ranges::find_if(entries_, is_it);
    const bool listed = std::ranges::any_of(
        rows_, [&](const Row& row) { return row.entry != nullptr && is_it(*row.entry); });
    if (!listed && entry != entries_.end()) {
        open_topic_ = entry->topic;
        list_rows();
    }
}

ui::TextField::Outcome BlockList::type(const Happening& happening, Clipboard& clipboard) {
    const std::string before = search_.text();
    const ui::TextField::Outcome outcome = search_.handle(happening, clipboard);
    if (search_.text() != before) {
        scroll_ = 0;
        list_rows();
    }
    return outcome;
}

void BlockList::end_search() {
    search_.open("");
    search_.close();
    list_rows();
}

Rect BlockList::window() const {
    return {{area_.low.x, std::min(area_.low.y + search_height * dp_, area_.high.y)}, area_.high};
}

Target BlockList::target_of(std::size_t row) const {
    const float top = window().low.y + static_cast<float>(row) * row_height * dp_ - scroll_;
    const graph::Entry* entry = rows_[row].entry;
    return {.kind = entry != nullptr ? Target::Kind::add : Target::Kind::topic,
            .rect = {{area_.low.x, top}, {area_.high.x, top + row_height * dp_}},
            .name = entry != nullptr ? entry->node.type : rows_[row].topic,
            .index = static_cast<int>(row)};
}

Rect BlockList::heading_of(const std::string& topic) const {
    const auto heading = std::ranges::find(rows_, topic, &Row::topic);
    return heading == rows_.end() ? area_ : target_of(heading - rows_.begin()).rect;
}

std::pair<float, float> BlockList::span_shown() const {
    const float all = std::max({length(), window().size().y, 1.0f});
    return {scroll_ / all, (scroll_ + window().size().y) / all};
}

void BlockList::list_rows() {
    rows_.clear();
    if (order_ == Order::as_given || !search_.text().empty()) {
        found_ = graph::search(entries_, search_.text());
        for (const graph::Entry& entry : found_) {
            rows_.push_back({entry.topic, &entry, entry.description.kind});
        }
        return;
    }
    std::vector<const graph::Entry*> run;
    for (const std::string_view type : first_blocks) {
        const auto entry = std::ranges::find(
            entries_, type, [](const graph::Entry& each) -> auto& { return each.node.type; });
        if (entry != entries_.end()) {
            run.push_back(&*entry);
        }
    }
    std::string topic(first_topic);
    for (const graph::Entry& entry : entries_) {
        if (entry.topic != topic) {
            list_topic(std::exchange(topic, entry.topic), std::exchange(run, {}));
        }
        run.push_back(&entry);
    }
    list_topic(topic, run);
}

void BlockList::list_topic(const std::string& topic, std::span<const graph::Entry* const> entries) {
    if (!entries.empty()) {
        rows_.push_back({topic, nullptr, entries.front()->description.kind});
    }
    for (const graph::Entry* entry : topic == open_topic_ ? entries : entries.first(0)) {
        rows_.push_back({topic, entry, entry->description.kind});
    }
}

float BlockList::length() const {
    return static_cast<float>(rows_.size()) * row_height * dp_;
}

} // namespace romp::look
