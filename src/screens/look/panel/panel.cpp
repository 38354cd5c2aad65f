#include "screens/look/panel/panel.hpp"

#include <utility>

namespace romp::look {
namespace {

using Outcome = ui::TextField::Outcome;

constexpr struct {
    float remark_seconds = 3.5f;
    float repeat_seconds = 0.06f;
    float wheel_step_dp = 72;
    Vec2 offer_dp{230, 330};
} panel_tuning;

} // namespace

Panel::Panel(Owner owner, const Document::Source& source, const Api& api, Clipboard& clipboard)
    : owner_(std::move(owner)), clipboard_(clipboard), document_(owner_.key, source, api),
      editor_(api, clipboard), text_shown_(source.text) {
    editor_.open(source.text);
    wishes_.can_keep = owner_.can_keep;
    wishes_.shows_lua = document_.broken().has_value();
    catch_up();
}

void Panel::follow(const Document::Source& source, const Error* error) {
    const int revision = document_.revision();
    if (document_.follow(source, error)) {
        // The blocks in hand may have gone, or be others now.
        cancel_press();
        offer_.reset();
        dial_.reset();
    }
    // A mistake that has just been met is brought into view, unless the hands are busy.
    if (error != nullptr && document_.revision() != revision && !press_ && !is_typing()) {
        pane_.reveal(graph::node_at_line(document_.graph(), error->place.line));
        if (shows_lua()) {
            editor_.go_to_line(error->place.line);
        }
    }
    editor_.set_run_error(error);
    catch_up();
}

void Panel::set_block_ids(std::vector<std::string> ids) {
    editor_.set_block_ids(ids);
    block_ids_ = std::move(ids);
}

void Panel::place(const Rect& whole, Vec2 view, float dp, bool wide) {
    view_ = view;
    wishes_.whole = whole;
    wishes_.dp = dp;
    wishes_.wide = wide;
    arrange();
}

void Panel::react(const InputFrame& input, float seconds) {
    // The Lua takes a finger's press differently from a mouse's, so it must hear of it first.
    if (std::exchange(device_, input.device) != input.device && shows_lua()) {
        editor_.place(layout_.code, wishes_.dp, device_);
    }
    for (const Happening& happening : input.happenings) {
        const ui::OnScreenKeyboard::Reply reply = keyboard_.handle(happening);
        answers_.ring_to = reply.ring_to ? reply.ring_to : answers_.ring_to;
        if (reply.typed) {
            answers_.cues.push_back(Cue::tick);
        }
        if (reply.typed || !reply.taken) {
            handle(reply.typed.value_or(happening));
        }
    }
    if (const std::optional<Happening> repeated = keyboard_.advance(seconds)) {
        handle(*repeated);
    }
    if (press_) {
        press_->seconds_to_repeat -= seconds;
    }
    if (press_ && press_->target.repeats() && press_->seconds_to_repeat <= 0) {
        press_->seconds_to_repeat =
            std::max(press_->seconds_to_repeat + panel_tuning.repeat_seconds, 0.0f);
        click(press_->target, false);
    }

    const bool on_list = front_list().area().contains(input.pointer);
    const bool on_lua = layout_.code.contains(input.pointer);
    if (on_list) {
        front_list().scroll_by(-input.slide[front_list().axis()] -
                               input.wheel * panel_tuning.wheel_step_dp * wishes_.dp);
    }
    const bool steers = layout_.whole.contains(input.pointer) && !on_list && !on_lua && !dial_;
    pane_.advance(input, steers && !offer_, seconds);
    front_list().advance(seconds);
    if (dial_) {
        dial_->advance(seconds);
    }
    editor_.advance(input, seconds);
    if (answers_.remark) {
        answers_.remark->age += seconds;
    }
    if (answers_.remark && answers_.remark->age > panel_tuning.remark_seconds) {
        answers_.remark.reset();
    }
    catch_up();

    const bool hovers = input.has_pointer && !keyboard_.rect().contains(input.pointer);
    Target hovered = press_ ? press_->target : hovers ? target_at(input.pointer) : Target{};
    if (!hovered.is(hovered_) && !press_ && !hovered.in_graph() &&
        hovered.kind != Target::Kind::none) {
        answers_.cues.push_back(Cue::tick);
    }
    hovered_ = std::move(hovered);
}

void Panel::put_down() {
    cancel_press();
    type({.kind = Happening::Kind::pressed, .position = Vec2(-1)});
    editor_.stop_typing();
    list_.end_search();
    offer_.reset();
    dial_.reset();
    catch_up();
}

void Panel::answer(const Result<>& result, std::string success) {
    if (result) {
        answers_.say(std::move(success), Cue::cheer);
    } else {
        answers_.to(result, Cue::cheer);
    }
}

Panel::Requests Panel::take_requests() {
    requests_.cues = std::exchange(answers_.cues, {});
    requests_.ring_to = std::exchange(answers_.ring_to, std::nullopt);
    return std::exchange(requests_, {});
}

bool Panel::covers(Vec2 pixel) const {
    return layout_.whole.contains(pixel) || keyboard_.rect().contains(pixel);
}

bool Panel::is_typing() const {
    return editor_.is_typing() || front_list().search().is_open() ||
           (dial_ && dial_->field().is_open());
}

bool Panel::is_pressed(const Target& target) const {
    return press_ && press_->doing == Press::Doing::resting && press_->target.is(target);
}

const graph::Entry* Panel::entry_of(const Target& target) const {
    const std::span<const BlockList::Row> rows = front_list().rows();
    if (target.kind != Target::Kind::add || std::cmp_greater_equal(target.index, rows.size())) {
        return nullptr;
    }
    return rows[target.index].entry;
}

const graph::Entry* Panel::carried() const {
    return press_ && press_->doing == Press::Doing::carrying ? entry_of(press_->target) : nullptr;
}

void Panel::arrange() {
    const float dp = wishes_.dp;
    using Typing = ui::OnScreenKeyboard::Typing;
    const Typing typed = dial_ && dial_->is_typing_a_number() ? Typing::number : Typing::text;
    const bool had_keys = keyboard_.is_shown();
    keyboard_.place(view_, dp, is_typing() ? typed : Typing::nothing, device_);
    if (keyboard_.is_shown() && !had_keys && device_ == Device::pad) {
        answers_.ring_to = keyboard_.first_stop();
    }
    wishes_.floor = keyboard_.rect().low.y;
    wishes_.has_selection = !selection_.is_empty();
    layout_ = Layout(wishes_);
    pane_.place(layout_.graph, layout_.tools.size().y, dp);
    list_.place(layout_.list, dp, layout_.list_shape);
    if (shows_lua()) {
        editor_.place(layout_.code, dp, device_);
    }
    if (dial_) {
        dial_->place(layout_.room, dp);
    }
    if (offer_) {
        const Rect room = layout_.room.grown(-8 * dp);
        const Vec2 size = glm::min(panel_tuning.offer_dp * dp, room.size());
        const Vec2 wanted = pane_.view().on_screen(offer_->point) + Vec2(8, -78) * dp;
        const Vec2 corner = glm::max(glm::min(wanted, room.high - size), room.low);
        offer_->list.place({corner, corner + size}, dp);
    }
}

// After anything happens, this brings the parts and the world into line with the document.
void Panel::catch_up() {
    if (std::optional<std::string> typed = editor_.take_settled()) {
        text_shown_ = *typed;
        document_.write(*std::move(typed));
    }
    if (!press_) {
        document_.settle();
    }
    if (document_.source().text != text_shown_) {
        text_shown_ = document_.source().text;
        editor_.set_text(text_shown_);
    }
    // A line that is only half typed isn't a mistake yet.
    if (!document_.broken() || !editor_.is_typing()) {
        if (std::optional<command::SetScript> command = document_.take_command()) {
            requests_.commands.emplace_back(*std::move(command));
        }
    }
    if (std::optional<std::string> line = editor_.take_tried()) {
        requests_.commands.emplace_back(command::Try{owner_.key, *std::move(line)});
    }
    if (!press_ && std::exchange(revision_listed_, document_.revision()) != revision_listed_) {
        list_.fill(graph::catalogue(document_.graph(), document_.api()));
    }
    selection_.forget_the_gone();
    follow_caret();
    if (dial_ && dial_->is_over()) {
        answers_.ring_to =
            device_ == Device::pad ? std::optional(dial_->came_from()) : std::nullopt;
        dial_.reset();
    }
    if (view_ != Vec2(0)) {
        arrange();
    }
}

void Panel::follow_caret() {
    const ui::TextBuffer& text = editor_.page().buffer();
    if (!editor_.is_typing() || document_.broken() || text.text() != text_shown_) {
        return;
    }
    const int line = static_cast<int>(text.line_of(text.caret())) + 1;
    // On a blank line or an `end`, the step above is the one in mind.
    const graph::Node* latest = nullptr;
    for (const graph::Node& node : document_.graph().nodes) {
        if ((node.in_flow || node.stands_alone()) && node.lines.first > 0 &&
            node.lines.first <= line &&
            (latest == nullptr || node.lines.first >= latest->lines.first)) {
            latest = &node;
        }
    }
    if (latest != nullptr) {
        selection_.set({latest->id});
        pane_.reveal(latest->id);
    }
}

void Panel::handle(const Happening& happening) {
    answers_.pointer = happening.position;
    if (!type(happening)) {
        switch (happening.kind) {
        case Happening::Kind::moved:
            return on_move(happening.position);
        case Happening::Kind::pressed:
            on_press(happening);
            break;
        case Happening::Kind::released:
            on_release(happening.position);
            break;
        case Happening::Kind::cancelled:
            cancel_press();
            break;
        case Happening::Kind::action:
            on_action(happening);
            break;
        }
    }
    catch_up();
}

bool Panel::type(const Happening& happening) {
    if (dial_) {
        return dial_->type(happening, clipboard_);
    }
    BlockList& list = front_list();
    const Outcome outcome = list.type(happening, clipboard_);
    if (outcome == Outcome::applied && !list.search().text().empty() && !list.rows().empty()) {
        add(*list.rows().front().entry);
    } else if (outcome == Outcome::cancelled) {
        list.end_search();
        offer_.reset();
    }
    if (outcome != Outcome::ignored) {
        return outcome != Outcome::left;
    }
    return shows_lua() && !offer_ && !press_ && editor_.handle(happening);
}

} // namespace romp::look
