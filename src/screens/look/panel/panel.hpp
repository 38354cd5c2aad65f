// The panel for one open script. It arranges its parts and hands each press to one of them, and
// knows nothing of the world but what `LookScreen` tells it. Presses are in presses.cpp, keys and
// buttons in deeds.cpp, and the d-pad and replays in reaching.cpp.
#pragma once

#include "screens/look/code/code_editor.hpp"
#include "screens/look/graph/graph_pane.hpp"
#include "screens/look/panel/block_list.hpp"
#include "screens/look/panel/dial.hpp"
#include "screens/look/panel/layout.hpp"
#include "ui/on_screen_keyboard.hpp"

namespace romp::look {

class Panel {
public:
    /// What the script belongs to.
    struct Owner {
        ScriptKey key;
        bool has_me = false;
        bool can_keep = false;
    };

    /// What only the screen can do.
    struct Requests {
        std::vector<Command> commands;
        std::vector<Cue> cues;
        std::optional<Vec2> ring_to;
        /// One of close, keep, widen and narrow.
        std::optional<Deed> deed;
    };

    /// The menu of blocks that fit a wire that was dropped on nothing.
    struct Offer {
        LooseEnd end;
        Vec2 point{}; ///< In the graph.
        BlockList list{BlockList::Order::as_given};
    };

    Panel(Owner owner, const Document::Source& source, const Api& api, Clipboard& clipboard);
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;

    void follow(const Document::Source& source, const Error* error);
    void set_block_ids(std::vector<std::string> ids);
    void set_console(std::vector<ConsoleLine> lines) { editor_.set_output(std::move(lines)); }
    void place(const Rect& whole, Vec2 view, float dp, bool wide);
    void react(const InputFrame& input, float seconds);
    /// Finishes whatever is half done, so that closing loses nothing.
    void put_down();
    void answer(const Result<>& result, std::string success);
    Requests take_requests();

    bool covers(Vec2 pixel) const;
    bool has_press() const { return press_.has_value(); }
    bool is_typing() const;
    /// Brings the control that a replay names into view, and gives its middle.
    Result<Vec2> locate(std::string_view id);
    /// Where the pad's ring should start.
    Vec2 first_stop() const;

    const Layout& layout() const { return layout_; }
    const Document& document() const { return document_; }
    const Selection& selection() const { return selection_; }
    const GraphPane& pane() const { return pane_; }
    const BlockList& list() const { return list_; }
    const std::optional<Offer>& offer() const { return offer_; }
    const std::optional<Dial>& dial() const { return dial_; }
    const CodeEditor& editor() const { return editor_; }
    const ui::OnScreenKeyboard& keyboard() const { return keyboard_; }
    const std::optional<Answers::Remark>& remark() const { return answers_.remark; }
    const Target& hovered() const { return hovered_; }
    bool is_pressed(const Target& target) const;
    /// The list's entry that a target stands for, or null.
    const graph::Entry* entry_of(const Target& target) const;
    /// The entry that is being dragged out of the list, or null.
    const graph::Entry* carried() const;
    bool is_possible(Deed deed) const;
    bool shows_lua() const { return wishes_.shows_lua; }

private:
    struct Press {
        enum class Doing : std::uint8_t { resting, dragging, scrolling, carrying };

        Target target;
        Vec2 from{};
        Vec2 last{};
        bool shift = false;
        Doing doing = Doing::resting;
        float seconds_to_repeat = 0;
    };

    void arrange();
    void catch_up();
    /// Keeps the block of the line that is being typed in view.
    void follow_caret();
    void handle(const Happening& happening);
    bool type(const Happening& happening);
    /// The menu while there is one, and otherwise the list at the side.
    auto& front_list(this auto& self) { return self.offer_ ? self.offer_->list : self.list_; }

    // presses.cpp
    Target target_at(Vec2 pixel) const;
    void on_press(const Happening& happening);
    void on_move(Vec2 pixel);
    void on_release(Vec2 pixel);
    bool cancel_press();
    void click(const Target& target, bool shift);
    void click_on_card(const Target& target);
    void open_dial(Target subject);
    void open_offer(const LooseEnd& end, Vec2 pixel);
    /// `dropped_at` is where an entry that was dragged out came down.
    void add(const graph::Entry& entry, std::optional<Vec2> dropped_at = {});

    // deeds.cpp
    void on_action(const Happening& happening);
    void perform(Deed deed);
    void go_back();
    void show_lua(bool shown);
    void edit_words(const Target& target);
    Target part_of(graph::NodeId id, Target::Kind kind) const;

    // reaching.cpp
    Targets button_targets() const;
    /// All that the d-pad and replays can reach, including what would have to be scrolled to.
    Targets targets() const;
    bool is_in_view(const Target& target) const;
    Vec2 bring_into_view(const Target& target);
    void step_focus(Vec2 direction);
    void step_part(int direction);

    Owner owner_;
    Clipboard& clipboard_;
    Answers answers_;
    Requests requests_;
    Document document_;
    Selection selection_{document_, answers_};
    GraphPane pane_{document_, selection_, answers_};
    BlockList list_{BlockList::Order::by_topic};
    std::optional<Offer> offer_;
    std::optional<Dial> dial_;
    CodeEditor editor_;
    ui::OnScreenKeyboard keyboard_;

    Layout::Wishes wishes_;
    Layout layout_;
    Vec2 view_{};
    Device device_ = Device::mouse;
    std::vector<std::string> block_ids_;
    int revision_listed_ = 0;
    /// The document's text when the editor last agreed with it.
    std::string text_shown_;
    std::optional<Press> press_;
    Target hovered_;
};

} // namespace romp::look
