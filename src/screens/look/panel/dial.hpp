// The card that pops up to change one thing on a block: a value, a name, a comment or its words.
// It is as big at any zoom, so a finger can always work it.
#pragma once

#include "screens/look/answers.hpp"
#include "screens/look/document.hpp"
#include "screens/look/target.hpp"
#include "ui/text_field.hpp"

namespace romp::look {

/// Presses − or + on the value of an input, or turns it to its next choice.
void step_value(Document& document, Answers& answers, const graph::Port& input, int part,
                int direction, std::span<const std::string> block_ids);

/// Gives a block one more or one fewer of the pins that come in any number.
void step_count(Document& document, Answers& answers, graph::NodeId id, int direction);

class Dial {
public:
    /// `subject` is the part of a card that was pressed.
    Dial(Document& document, Answers& answers, Target subject, Device device);

    /// It keeps near its subject, and inside `room`.
    void place(const Rect& room, float dp);
    void advance(float seconds) { field_.advance(seconds); }
    Targets targets() const;

    /// Whether its text field took it.
    bool type(const Happening& happening, Clipboard& clipboard);
    void press(const Target& target, std::span<const std::string> block_ids);
    /// It has done its job, or what it was about has gone.
    bool is_over() const;

    const Rect& rect() const { return rect_; }
    Vec2 came_from() const { return subject_.rect.centre(); }
    const std::string& title() const { return title_; }
    bool cycles() const { return form_ == PinValue::Form::choice; }
    std::string words(int row) const;
    const ui::TextField& field() const { return field_; }
    int typing_row() const { return row_; }
    bool is_typing_a_number() const;

private:
    std::optional<PinValue> value() const;
    bool steps() const { return form_ != PinValue::Form::text && form_ != PinValue::Form::lua; }
    int rows() const { return form_ == PinValue::Form::vector ? 3 : 1; }
    Rect field_rect(int row) const;
    void begin_typing(int row);
    Result<> apply(graph::Graph& graph, const std::string& typed) const;

    Document& document_;
    Answers& answers_;
    Target subject_;
    PinValue::Form form_;
    std::string title_;
    ui::TextField field_;
    int row_ = 0;
    Rect rect_;
    float dp_ = 1;
    bool done_ = false;
};

} // namespace romp::look
