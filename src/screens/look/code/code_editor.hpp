// Show Lua: a script's text to read and change, with a console under it for trying a line.
#pragma once

#include "base/error.hpp"
#include "screens/look/code/console_strip.hpp"
#include "screens/look/code/page_pointer.hpp"
#include "screens/look/code/suggestion_card.hpp"
#include "script/activity.hpp"

namespace romp::look {

class CodeEditor {
public:
    /// `api` and `clipboard` must outlast it.
    CodeEditor(const Api& api, Clipboard& clipboard);

    /// Once a frame, before `handle`. Keep `rect` clear of the on-screen keyboard.
    void place(const Rect& rect, float dp, Device device);
    /// Shows another script, from the top and with nothing to undo.
    void open(std::string_view text);
    /// The same script was changed elsewhere. The caret stays with its words, and nothing settles.
    void set_text(std::string_view text);
    /// What to offer where a block's id is wanted.
    void set_block_ids(std::vector<std::string> ids);
    /// Null for none. It may be called every frame.
    void set_run_error(const Error* error);
    /// The console's recent lines, oldest first.
    void set_output(std::vector<ConsoleLine> lines);

    /// Whether it was meant for the editor. A press elsewhere ends the typing, and is not taken.
    bool handle(const Happening& happening);
    /// Scrolls when the pointer or two fingers are over it, and lets time pass.
    void advance(const InputFrame& input, float seconds);
    /// `activity` may be null.
    void draw(Canvas& canvas, const Activity* activity, Tick now) const;

    /// The text, once for each pause after an edit. It may not be valid Lua.
    std::optional<std::string> take_settled();
    /// The line that was entered in the console, once.
    std::optional<std::string> take_tried();

    /// Puts the caret at the start of a line, counted from 1, and brings it into view.
    void go_to_line(int line);
    void start_typing();
    /// An edit that was waiting to settle does so at once.
    void stop_typing();
    /// For `Controls::set_typing` and the on-screen keyboard.
    bool is_typing() const;
    const std::string& text() const { return page_.buffer().text(); }
    /// The one that is marked, or null. Nothing is marked in the middle of an edit.
    const Error* error() const;

    const CodePage& page() const { return page_; }
    const ConsoleStrip& console() const { return console_; }
    const SuggestionCard& card() const { return card_; }

private:
    /// The console's line while that is being typed in, and otherwise the script.
    ui::TextBuffer& buffer_in_use();
    bool on_pointer(const Happening& happening);
    bool on_key(const Happening& happening);
    bool edit_script(const Happening& happening);
    void step_lines(int lines, bool selecting);
    void suggest(bool words, bool asked);
    void settle();
    void check_syntax();
    void lay_out();

    const Api* api_;
    Clipboard* clipboard_;
    std::vector<std::string> block_ids_;

    CodePage page_;
    PagePointer pointer_;
    ConsoleStrip console_;
    SuggestionCard card_;
    Rect rect_;
    float dp_ = 1;
    Device device_ = Device::mouse;

    bool in_script_ = false;
    bool has_press_ = false;
    float still_seconds_ = 0;
    /// How far along its line the caret wants to be, while it goes up and down past shorter ones.
    std::optional<float> wanted_x_;

    std::string agreed_; ///< The text that the owner last gave, or was given.
    std::optional<float> seconds_to_settle_;
    bool has_settled_ = false;
    std::optional<Error> own_error_;
    std::optional<Error> run_error_;
};

} // namespace romp::look
