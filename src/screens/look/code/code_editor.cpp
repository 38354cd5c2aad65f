#include "screens/look/code/code_editor.hpp"

#include "screens/look/code/indenting.hpp"
#include "screens/look/code/page_drawing.hpp"
#include "script/syntax/parser.hpp"
#include "ui/text_keys.hpp"

#include <utility>

namespace romp::look {
namespace {

constexpr struct {
    float settle_seconds = 0.4f;
    float lines_per_wheel_step = 3;
} editor_tuning;

} // namespace

CodeEditor::CodeEditor(const Api& api, Clipboard& clipboard) : api_(&api), clipboard_(&clipboard) {}

void CodeEditor::place(const Rect& rect, float dp, Device device) {
    const bool shrank = rect.size().y < rect_.size().y;
    rect_ = {rect.low, glm::max(rect.high, rect.low)};
    dp_ = dp;
    device_ = device;
    lay_out();
    // The on-screen keyboard must not hide the place that was tapped.
    if (shrank && in_script_) {
        page_.reveal_caret();
        lay_out();
    }
}

void CodeEditor::open(std::string_view text) {
    stop_typing();
    has_settled_ = false;
    agreed_ = text;
    page_.buffer().reset(agreed_);
    page_.scroll_to_top();
    run_error_.reset();
    check_syntax();
    lay_out();
}

// The owner may hand back what it was given, and that must not undo what has been typed since.
void CodeEditor::set_text(std::string_view text) {
    if (text == agreed_) {
        return;
    }
    agreed_ = text;
    page_.buffer().become(agreed_);
    seconds_to_settle_.reset();
    has_settled_ = false;
    card_.hide();
    check_syntax();
    lay_out();
}

void CodeEditor::set_block_ids(std::vector<std::string> ids) {
    block_ids_ = std::move(ids);
}

void CodeEditor::set_run_error(const Error* error) {
    run_error_ = error != nullptr ? std::optional(*error) : std::nullopt;
}

void CodeEditor::set_output(std::vector<ConsoleLine> lines) {
    console_.set_output(std::move(lines));
}

bool CodeEditor::handle(const Happening& happening) {
    const bool is_key = happening.kind == Happening::Kind::action;
    const ui::TextBuffer& in_use = buffer_in_use();
    const std::size_t script_before = page_.buffer().revision();
    const std::size_t in_use_before = in_use.revision();

    const bool for_card = card_.handle(happening, buffer_in_use());
    const bool taken = for_card || (is_key ? on_key(happening) : on_pointer(happening));
    if (!is_key && happening.kind != Happening::Kind::moved) {
        has_press_ = taken && happening.kind == Happening::Kind::pressed;
    }
    if (!taken) {
        return false;
    }
    if (page_.buffer().revision() != script_before) {
        seconds_to_settle_ = editor_tuning.settle_seconds;
    }
    if (for_card && in_use.revision() != in_use_before) {
        suggest(in_use.text({0, in_use.caret()}).ends_with('.'), false);
    } else if (!for_card && is_key) {
        const bool asked = happening.is(Action::suggest);
        const bool narrowing =
            happening.is(Action::erase_back) && !card_.completion().suggestions.empty();
        suggest(asked || narrowing || happening.is(Action::type), asked);
    }
    if (in_script_ && (is_key || for_card)) {
        page_.reveal_caret();
    }
    still_seconds_ = 0;
    lay_out();
    return true;
}

bool CodeEditor::on_pointer(const Happening& happening) {
    const bool pressed = happening.kind == Happening::Kind::pressed;
    if (pressed && !rect_.contains(happening.position)) {
        stop_typing();
        return false;
    }
    if (!pressed && !has_press_) {
        return false;
    }
    if (pressed) {
        card_.hide();
        wanted_x_.reset();
    }
    if (pressed ? page_.rect().contains(happening.position) : pointer_.is_down()) {
        if (pointer_.handle(happening, device_, page_)) {
            start_typing();
        }
    } else {
        console_.handle(happening, *clipboard_);
        in_script_ = in_script_ && !console_.field().is_open();
    }
    return true;
}

bool CodeEditor::on_key(const Happening& happening) {
    if (!is_typing()) {
        return false;
    }
    if (happening.is(Action::suggest)) {
        return true;
    }
    return in_script_ ? edit_script(happening) : console_.handle(happening, *clipboard_);
}

bool CodeEditor::edit_script(const Happening& happening) {
    ui::TextBuffer& buffer = page_.buffer();
    const int lines_shown = static_cast<int>(page_.rect().size().y / page_.line_height());
    const int page_lines = std::max(lines_shown - 1, 1);
    ui::KeyEffect effect = ui::KeyEffect::done;
    switch (happening.action) {
    case Action::caret_up:
    case Action::caret_down:
        step_lines(happening.is(Action::caret_up) ? -1 : 1, happening.shift);
        return true;
    case Action::page_up:
    case Action::page_down:
        step_lines(happening.is(Action::page_up) ? -page_lines : page_lines, happening.shift);
        return true;
    case Action::enter:
        effect = break_line(buffer) ? ui::KeyEffect::done : ui::KeyEffect::too_long;
        break;
    case Action::tab:
        shift_lines(buffer, happening.shift);
        break;
    case Action::close:
        stop_typing();
        break;
    default:
        effect = ui::apply_key(buffer, happening, *clipboard_);
        break;
    }
    wanted_x_.reset();
    if (effect == ui::KeyEffect::too_long) {
        settle();
        own_error_ = Error{.sentence = "There is no room for that. A script is at most 1 MB.",
                           .place = {static_cast<int>(buffer.line_of(buffer.caret())) + 1}};
    } else if (happening.is(Action::type)) {
        align_closing_word(buffer);
    }
    return effect != ui::KeyEffect::none;
}

void CodeEditor::step_lines(int lines, bool selecting) {
    ui::TextBuffer& buffer = page_.buffer();
    const std::size_t from = buffer.line_of(buffer.caret());
    if (!wanted_x_) {
        wanted_x_ = page_.width_of({buffer.line(from).from, buffer.caret()});
    }
    const int last = static_cast<int>(buffer.line_count()) - 1;
    const ui::TextRange to = buffer.line(std::clamp(static_cast<int>(from) + lines, 0, last));
    const std::size_t along =
        ui::offset_at(buffer.text(to), *wanted_x_, page_.text_size(), ui::Face::mono);
    buffer.move_to(to.from + along, selecting);
}

void CodeEditor::suggest(bool words, bool asked) {
    const ui::TextBuffer& buffer = buffer_in_use();
    Completion completion;
    if (is_typing() && buffer.selection().empty()) {
        completion = complete(buffer.text(), buffer.caret(), *api_, block_ids_, asked);
    }
    if (!words) {
        completion.suggestions.clear();
    }
    card_.show(std::move(completion));
}

void CodeEditor::advance(const InputFrame& input, float seconds) {
    still_seconds_ += seconds;
    console_.field().advance(seconds);
    if (pointer_.advance(seconds, page_)) {
        start_typing();
    }
    // The pad's ring is on the keys while it types, and the stick should still scroll.
    const bool is_pointed_at = rect_.contains(input.pinch_centre.value_or(input.pointer));
    if (is_pointed_at || (in_script_ && input.device == Device::pad)) {
        const float wheel = input.wheel * editor_tuning.lines_per_wheel_step * page_.line_height();
        const Vec2 slide = input.slide + (input.shift ? Vec2(wheel, 0) : Vec2(0, wheel));
        if (slide != Vec2(0)) {
            page_.scroll_by(-slide);
            card_.hide();
        }
    }
    if (seconds_to_settle_) {
        *seconds_to_settle_ -= seconds;
        if (*seconds_to_settle_ <= 0) {
            settle();
        }
    }
    lay_out();
}

void CodeEditor::draw(Canvas& canvas, const Activity* activity, Tick now) const {
    // Line numbers are those of the text that is running, which an edit may have moved.
    const bool is_running = !seconds_to_settle_ && !own_error_;
    draw_page(canvas, page_,
              {.error = error(),
               .activity = is_running ? activity : nullptr,
               .now = now,
               .in_use = in_script_,
               .caret_shows = in_script_ && ui::caret_shows(still_seconds_)});
    console_.draw(canvas);
    card_.draw(canvas);
}

std::optional<std::string> CodeEditor::take_settled() {
    return std::exchange(has_settled_, false) ? std::optional(agreed_) : std::nullopt;
}

std::optional<std::string> CodeEditor::take_tried() {
    return console_.take_tried();
}

void CodeEditor::go_to_line(int line) {
    ui::TextBuffer& buffer = page_.buffer();
    const int last = static_cast<int>(buffer.line_count());
    buffer.move_to(buffer.line(std::clamp(line, 1, last) - 1).from);
    page_.reveal_caret();
    lay_out();
}

void CodeEditor::start_typing() {
    console_.field().close();
    card_.hide();
    in_script_ = true;
    still_seconds_ = 0;
}

void CodeEditor::stop_typing() {
    console_.field().close();
    card_.hide();
    in_script_ = false;
    settle();
}

bool CodeEditor::is_typing() const {
    return in_script_ || console_.field().is_open();
}

const Error* CodeEditor::error() const {
    const std::optional<Error>& marked = own_error_ ? own_error_ : run_error_;
    const bool mid_edit = seconds_to_settle_ || !card_.completion().suggestions.empty();
    return marked && !mid_edit ? &*marked : nullptr;
}

ui::TextBuffer& CodeEditor::buffer_in_use() {
    return console_.field().is_open() ? console_.field().buffer() : page_.buffer();
}

void CodeEditor::settle() {
    if (!std::exchange(seconds_to_settle_, std::nullopt)) {
        return;
    }
    if (agreed_ != text()) {
        agreed_ = text();
        has_settled_ = true;
    }
    check_syntax();
}

void CodeEditor::check_syntax() {
    const Result<syntax::Tree> tree = syntax::parse(text());
    own_error_ = tree ? std::nullopt : std::optional(tree.error());
}

void CodeEditor::lay_out() {
    console_.place(rect_, dp_);
    page_.place({rect_.low, {rect_.high.x, std::max(console_.rect().low.y, rect_.low.y)}}, dp_);
    Rect caret = console_.field().rect();
    if (in_script_) {
        const Vec2 at = page_.position_of(page_.buffer().caret());
        caret = {at, at + Vec2(0, page_.line_height())};
    }
    card_.place(caret, rect_, dp_, device_);
}

} // namespace romp::look
