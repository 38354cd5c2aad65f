#include "screens/shell/settings/binding_page.hpp"

#include "base/text.hpp"
#include "input/binding_text.hpp"
#include "screens/shell/draw/painter.hpp"
#include "screens/shell/settings/action_labels.hpp"
#include "screens/shell/settings/actions_page.hpp"

namespace romp::menu {
namespace {

/// Esc and B can be chosen like any other control, so waiting is how to choose none.
constexpr float listening_seconds = 6;

constexpr std::array trigger_notes{
    "It works for as long as it is down.", "It works once it has been down for a moment.",
    "It works when a short press ends.", "It works on the second of two quick presses.",
    "One press turns it on, and the next turns it off."};

} // namespace

BindingPage::BindingPage(Host& host, ActionSet set, Action action, std::size_t index)
    : Page(host), set_(set), action_(action), index_(index), before_(controls().keymap()) {
    focus_ = "change";
    if (const Bindings all = before_.bindings_of(set, action); index < all.size()) {
        binding_ = all[index];
        device_ = binding_->source.device;
    } else {
        listen();
    }
}

void BindingPage::listen() {
    capture_.emplace();
    seconds_left_ = listening_seconds;
}

void BindingPage::back() {
    capture_&& binding_ ? capture_.reset() : host_.pop();
}

bool BindingPage::react(const InputFrame& input, float seconds) {
    if (!capture_) {
        return false;
    }
    const bool cancels = std::ranges::any_of(input.happenings, [&](const Happening& each) {
        return each.kind == Happening::Kind::pressed && sheet_.form().at(each.position) != nullptr;
    });
    seconds_left_ -= capture_->so_far() ? 0 : seconds;
    if (cancels || seconds_left_ <= 0) {
        back();
        return true;
    }
    for (const Reading& flip : controls().input().flips()) {
        if (const std::optional<InputBinding> heard = capture_->hear(flip)) {
            take(*heard);
            break;
        }
    }
    return true;
}

void BindingPage::take(InputBinding heard) {
    capture_.reset();
    host_.sound(Cue::pop);
    heard.action = action_;
    // The wheel is never down for long enough to be held.
    const bool keeps_trigger = binding_ && heard.source.kind != InputSource::Kind::wheel;
    heard.trigger = keeps_trigger ? binding_->trigger : InputBinding::Trigger::press;
    device_ = heard.source.device;
    // Two joysticks seldom have their buttons in the same places, and two pads do.
    if (heard.source.is_on_pad()) {
        heard.source.device = 0;
    }
    if (heard.chord && heard.chord->is_on_pad()) {
        heard.chord->device = 0;
    }
    apply(heard);
    sheet_.form().focus("done");
}

void BindingPage::apply(std::optional<InputBinding> binding) {
    binding_ = binding;
    Bindings all = before_.bindings_of(set_, action_);
    if (index_ < all.size()) {
        all.erase(all.begin() + static_cast<std::ptrdiff_t>(index_));
    }
    taken_from_.clear();
    if (binding) {
        const auto is_same = [&](const InputBinding& each) { return each.feels_like(*binding); };
        std::erase_if(all, is_same);
        all.insert(all.begin() + static_cast<std::ptrdiff_t>(std::min(index_, all.size())),
                   *binding);
        for (const Action other : before_.actions_of(set_)) {
            if (other != action_ &&
                std::ranges::any_of(before_.bindings_of(set_, other), is_same)) {
                taken_from_ = label_of(other, set_, before_);
            }
        }
    }
    host_.preferences().rebindings = before_.with(set_, action_, all);
}

void BindingPage::list() {
    const Rect paper =
        sheet_.add_board({820, 480}, going_back(), label_of(action_, set_, before_), "keys").paper;
    capture_ || !binding_ ? list_listening(paper) : list_options(paper, *binding_);
}

void BindingPage::list_listening(Rect paper) {
    const float dp = sheet_.dp();
    const Rect foot = paper.cut_bottom(sheet_.target(), 2 * sheet_.gap());
    sheet_.add_row(
        Rect::around(foot.centre(), {240 * dp, foot.size().y}),
        {{.id = "cancel", .text = "Cancel", .icon = ui::Icon::cross, .colours = tints::peach}});
    sheet_.add(
        {.rect = paper.cut_bottom(14 * dp, sheet_.gap()),
         .draw = [left = seconds_left_ / listening_seconds](Painter& painter, const Rect& rect) {
             painter.meter(rect, left, theme::chosen.face);
         }});
    const std::optional<InputBinding> so_far = capture_ ? capture_->so_far() : std::nullopt;
    sheet_.add({.kind = Widget::Kind::text,
                .rect = paper.cut_top(0.55f * paper.size().y),
                .text = so_far ? words_for(*so_far) : "Press it now",
                .text_dp = 52,
                .centred = true});
    sheet_.add_note(paper,
                    "Any key, button, stick, paddle or tilt will do. For two together, hold the "
                    "first and press the second.",
                    aside_ink, true);
}

void BindingPage::list_options(Rect paper, const InputBinding& binding) {
    const float dp = sheet_.dp();
    sheet_.add_row(paper.cut_bottom(sheet_.target(), sheet_.gap()),
                   {{.id = "remove",
                     .text = "Remove",
                     .icon = ui::Icon::bin,
                     .colours = tints::peach,
                     .click =
                         [this] {
                             apply(std::nullopt);
                             host_.pop();
                         }},
                    {.id = "change",
                     .text = "Change",
                     .icon = ui::Icon::redo,
                     .colours = tints::sand,
                     .click = [this] { listen(); }},
                    {.id = "done",
                     .text = "Done",
                     .icon = ui::Icon::tick,
                     .colours = tints::go,
                     .click = going_back()}});
    sheet_.add_list("options", paper, [&](Rect& rest) {
        Widget key = key_for(binding);
        key.text_dp = 36;
        const Rect top = rest.cut_top(76 * dp, 2 * sheet_.gap());
        const float width =
            std::max(ui::text_width(key.text, key.text_dp * dp) + 50 * dp, top.size().y);
        key.rect = Rect::around(top.centre(), {std::min(width, top.size().x), top.size().y});
        sheet_.add(std::move(key));

        std::vector<Widget> triggers;
        for (std::size_t index = 0; index < trigger_notes.size(); ++index) {
            InputBinding other = binding;
            other.trigger = static_cast<InputBinding::Trigger>(index);
            const std::string_view word = words_for(other.trigger);
            triggers.push_back({.id = "trigger." + lower_case(word),
                                .text = std::string(word),
                                .lit = other == binding,
                                .dim = other.trigger == InputBinding::Trigger::hold &&
                                       binding.source.kind == InputSource::Kind::wheel,
                                .click = [this, other] { apply(other); }});
        }
        sheet_.add_row(rest.cut_top(sheet_.target(), sheet_.gap()), std::move(triggers));
        sheet_.add_note(rest, trigger_notes.at(std::to_underlying(binding.trigger)), aside_ink,
                        true);
        if (device_ > 0) {
            InputBinding other = binding;
            other.source.device = binding.source.device == 0 ? device_ : 0;
            sheet_.add(
                {.kind = Widget::Kind::toggle,
                 .rect = rest.cut_top(sheet_.target(), sheet_.gap()),
                 .id = "only",
                 .text = fmt::format("Only on {} {}",
                                     binding.source.is_on_pad() ? "pad" : "joystick", device_),
                 .lit = binding.source.device != 0,
                 .click = [this, other] { apply(other); }});
        }
        if (!taken_from_.empty()) {
            sheet_.add_note(rest, fmt::format("“{}” no longer has this control.", taken_from_),
                            theme::caret, true);
        }
    });
}

} // namespace romp::menu
