// Draws a page of code: coloured words, line numbers, the caret, running lines and an error.
#pragma once

#include "base/error.hpp"
#include "screens/look/code/code_page.hpp"
#include "script/activity.hpp"

namespace romp {
class Canvas;
}

namespace romp::look {

/// The pointers may be null.
struct PageMarks {
    const Error* error = nullptr;
    const Activity* activity = nullptr;
    Tick now = 0;
    bool in_use = false;
    bool caret_shows = false;
};

void draw_page(Canvas& canvas, const CodePage& page, const PageMarks& marks);

} // namespace romp::look
