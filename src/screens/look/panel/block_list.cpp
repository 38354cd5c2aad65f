#include "screens/look/panel/block_list.hpp"

#include <ranges>

namespace romp::look {
namespace {

constexpr float least_strip_column = 150;
/// Of one more column, to say that there are others.
constexpr float strip_peek = 0.35f;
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

void BlockList::place(const Rect& area, float dp, Shape shape) {
    area_ = area;
    shape_ = shape;
    dp_ = dp;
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
    if (shape_ == Shape::strip) {
        return look::target_at(all, pixel);
    }
    return look::target_at(
        window().contains(pixel) ? std::span(all).subspan(1) : std::span(all).first(1), pixel);
}

void BlockList::scroll_by(float pixels) {
    scroll_ =
        std::clamp(scroll_ + pixels, 0.0f, std::max(length() - window().size()[axis()], 0.0f));
    Rect box{area_.low, {area_.high.x, area_.low.y + row_dp * dp_}};
    if (shape_ == Shape::strip) {
        box = scrolled(place_of(-1)).grown(-2 * dp_);
        box.high.x -= 6 * dp_;
    }
    search_.place(box, search_text_size * dp_);
}

void BlockList::reveal(const Target& target) {
    if (target.kind != Target::Kind::search || shape_ == Shape::strip) {
        // More shows beyond it, so that the d-pad always has somewhere to go.
        const Rect rect = target.rect.grown(std::min(row_dp * dp_, window().size()[axis()] / 4));
        scroll_by(std::max((rect.high - window().high)[axis()], 0.0f) +
                  std::min((rect.low - window().low)[axis()], 0.0f));
    }
}

void BlockList::begin_search() {
    search_.open(search_.text());
    reveal({Target::Kind::search, search_.rect()});
}

void BlockList::toggle(const std::string& topic) {
    open_topic_ = open_topic_ == topic ? "" : topic;
    list_rows();
    const auto heading = std::ranges::find(rows_, topic, &Row::topic);
    if (!open_topic_.empty()) {
        scroll_ = (place_of(heading - rows_.begin() - 1).low - window().low)[axis()];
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
    const float top = area_.low.y + (shape_ == Shape::column ? search_height * dp_ : 0);
    return {{area_.low.x, std::min(top, area_.high.y)}, area_.high};
}

Rect BlockList::place_of(std::ptrdiff_t row) const {
    const bool is_strip = shape_ == Shape::strip;
    const float columns = std::floor(area_.size().x / (least_strip_column * dp_)) + strip_peek;
    const Vec2 size{area_.size().x / (is_strip ? std::max(columns, 1.0f) : 1), row_dp * dp_};
    const Vec2 cell =
        is_strip ? Vec2((row + 1) / strip_tiers, (row + 1) % strip_tiers) : Vec2(0, row);
    return Rect{{}, size}.moved(window().low + cell * size);
}

Rect BlockList::scrolled(const Rect& rect) const {
    Vec2 shift{};
    shift[axis()] = -scroll_;
    return rect.moved(shift);
}

Target BlockList::target_of(std::size_t row) const {
    const graph::Entry* entry = rows_[row].entry;
    return {.kind = entry != nullptr ? Target::Kind::add : Target::Kind::topic,
            .rect = scrolled(place_of(static_cast<std::ptrdiff_t>(row))),
            .name = entry != nullptr ? entry->node.type : rows_[row].topic,
            .index = static_cast<int>(row)};
}

Rect BlockList::heading_of(const std::string& topic) const {
    const auto heading = std::ranges::find(rows_, topic, &Row::topic);
    return heading == rows_.end() ? area_ : target_of(heading - rows_.begin()).rect;
}

std::pair<float, float> BlockList::span_shown() const {
    const float seen = window().size()[axis()];
    const float all = std::max({length(), seen, 1.0f});
    return {scroll_ / all, (scroll_ + seen) / all};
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
    return (place_of(std::ssize(rows_) - 1).high - window().low)[axis()];
}

} // namespace romp::look
