// Show Lua: a script's text to read and change, with a console under it for trying a line.
#pragma once

#include "base/error.hpp"
#include "input/clipboard.hpp"
#include "input/input_frame.hpp"
#include "script/activity.hpp"
#include "script/api.hpp"
#include "ui/rect.hpp"

namespace romp {
class Canvas;
}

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
    void set_output(std::vector<std::string> lines);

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

    void start_typing();
    /// An edit that was waiting to settle does so at once.
    void stop_typing();
    /// For `Controls::set_typing` and the on-screen keyboard.
    bool is_typing() const;
    const std::string& text() const;
};

} // namespace romp::look
