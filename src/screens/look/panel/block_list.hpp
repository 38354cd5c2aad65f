// A scrolling list of blocks to add: by topic beside or above the graph, or as they come in the
// menu that a dropped wire opens. Either can be searched.
#pragma once

#include "screens/look/target.hpp"
#include "script/graph/catalogue.hpp"
#include "ui/text_field.hpp"

namespace romp::look {

class BlockList {
public:
    enum class Order : std::uint8_t { by_topic, as_given };

    /// A column under its search box, or a strip of short columns that scrolls sideways.
    enum class Shape : std::uint8_t { column, strip };

    static constexpr float row_dp = 48;
    static constexpr int strip_tiers = 3;

    struct Row {
        std::string topic;
        /// Null for a topic's heading.
        const graph::Entry* entry = nullptr;
        /// For a heading, that of its first block.
        graph::Kind kind = graph::Kind::value;
    };

    explicit BlockList(Order order);
    BlockList(const BlockList&) = delete;
    BlockList& operator=(const BlockList&) = delete;

    void fill(graph::Catalogue entries);
    void place(const Rect& area, float dp, Shape shape = Shape::column);
    void advance(float seconds);

    /// The search box, and then every row, including those that are scrolled out of sight.
    Targets targets() const;
    Target target_at(Vec2 pixel) const;
    void scroll_by(float pixels);
    void reveal(const Target& target);
    /// One topic is open at a time.
    void toggle(const std::string& topic);
    /// Opens the topic that holds this type of block, unless it is listed already.
    void open_topic_of(std::string_view type);

    ui::TextField::Outcome type(const Happening& happening, Clipboard& clipboard);
    void begin_search();
    void end_search();

    const ui::TextField& search() const { return search_; }
    const Rect& area() const { return area_; }
    /// That along which it scrolls.
    int axis() const { return shape_ == Shape::strip ? 0 : 1; }
    /// Where the rows show.
    Rect window() const;
    std::span<const Row> rows() const { return rows_; }
    Target target_of(std::size_t row) const;
    Rect heading_of(const std::string& topic) const;
    const std::string& open_topic() const { return open_topic_; }
    /// The part of the whole list that shows, from 0 to 1.
    std::pair<float, float> span_shown() const;

private:
    void list_rows();
    void list_topic(const std::string& topic, std::span<const graph::Entry* const> entries);
    /// Before it is scrolled. In a strip, the search box has the place before the first row's.
    Rect place_of(std::ptrdiff_t row) const;
    Rect scrolled(const Rect& rect) const;
    float length() const;

    Order order_;
    graph::Catalogue entries_;
    graph::Catalogue found_;
    std::vector<Row> rows_;
    std::string open_topic_;
    ui::TextField search_{ui::Face::bold, 40};
    Rect area_;
    Shape shape_ = Shape::column;
    float dp_ = 1;
    float scroll_ = 0;
};

} // namespace romp::look
