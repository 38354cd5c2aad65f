#include "screens/shell/playstation/console_page.hpp"

#include "app/modules.hpp"
#include "app/modules/picture.hpp"
#include "app/modules/speakers.hpp"
#include "audio/sound_list.hpp"
#include "screens/shell/draw/painter.hpp"
#include "screens/shell/playstation/console_pads.hpp"

namespace romp::menu {
namespace {

constexpr struct {
    int most_ticks_a_frame = 4;
    /// Each of its pixels is sent as this many across, so that they stay square when it is
    /// enlarged.
    int enlargement = 3;
    Ink cabinet{0x2e2a33};
} television_tuning;

Image enlarged(const Image& small, int times) {
    Image big{small.width * times, small.height * times};
    big.rgba.resize(small.rgba.size() * times * times);
    for (std::size_t at = 0; at < big.rgba.size() / 4; ++at) {
        const std::size_t from = at / big.width / times * small.width + at % big.width / times;
        std::copy_n(&small.rgba[4 * from], 4, &big.rgba[4 * at]);
    }
    return big;
}

} // namespace

ConsolePage::~ConsolePage() {
    if (auto* owner = canvas_ != nullptr ? host_.modules().find<Picture>() : nullptr) {
        owner->canvas().remove_picture(picture_);
    }
}

bool ConsolePage::react(const InputFrame& input, float seconds) {
    const Input& devices = controls().input();
    std::vector<Vec2> presses = devices.touches();
    if (input.pointer_down && input.device == Device::mouse) {
        presses.push_back(input.pointer);
    }
    shows_pad_ = input.device != Device::pad &&
                 (shows_pad_ || !presses.empty() || input.device == Device::finger);
    cook::PadStates pads = console_pads(devices, presses, DrawnPad(sheet_.view(), sheet_.dp()));
    const bool wants_out = asks_to_leave(devices, pads);
    has_let_go_ |= !wants_out && pads[0].held == 0;
    if (wants_out && has_let_go_) {
        back();
        return true;
    }
    pads[0].held = has_let_go_ ? pads[0].held : 0;
    first_pad_ = pads[0];
    for (auto [pad, unseen] : std::views::zip(pads, unseen_)) {
        unseen = pad.held |= unseen;
    }
    run(pads, seconds);
    // A pad's A is the game's, and not a press on the Back button.
    return input.device == Device::pad;
}

void ConsolePage::run(const cook::PadStates& pads, float seconds) {
    owed_ticks_ = std::min(owed_ticks_ + seconds * ticks_per_second,
                           static_cast<float>(television_tuning.most_ticks_a_frame));
    auto* speakers = host_.modules().find<Speakers>();
    const bool draws = host_.modules().find<Picture>() != nullptr;
    // A frame of a sixtieth is always one tick, however it was rounded.
    for (long left = std::lround(owed_ticks_); left > 0; --left, --owed_ticks_) {
        if (const Result<> stepped = console_->step(pads, draws && left == 1); !stepped) {
            host_.modules().log().error(stepped.error());
            return back();
        }
        unseen_ = {};
        if (speakers != nullptr) {
            speakers->list().feed.append_range(console_->sound());
        }
    }
    const std::string& printed = console_->printed();
    if (printed.size() > printed_) {
        host_.modules().log().note(printed.substr(printed_, printed.size() - printed_ - 1));
        printed_ = printed.size();
    }
}

void ConsolePage::list() {
    const Rect view = sheet_.view();
    const float dp = sheet_.dp();
    Rect room = view.grown(-12 * dp);
    const Rect foot = room.cut_bottom(30 * dp);
    const float height = std::min(room.size().y, room.size().x * 3 / 4);
    const Rect screen = Rect::around(room.centre(), {height * 4 / 3, height});
    sheet_.add({.rect = view, .draw = [this, screen](Painter& painter, const Rect& all) {
                    painter.canvas.box(all.grown(all.size().x), 0, television_tuning.cabinet);
                    draw_screen(painter, screen);
                }});
    const Device device = controls().unhushed_frame().device;
    sheet_.add({.kind = Widget::Kind::text,
                .rect = foot,
                .text = device == Device::pad ? "Start and Select together go back to Build"
                        : device == Device::finger
                            ? "L1 and R1 turn the camera"
                            : "WASD walks · Space jumps · Shift runs · F presses · Q and E look · "
                              "Enter pauses · Esc leaves",
                .text_dp = 17,
                .ink = theme::paper,
                .centred = true});
    sheet_.add({.kind = Widget::Kind::round,
                .rect = {Vec2(12 * dp), Vec2(12 * dp + sheet_.target())},
                .id = "back",
                .icon = ui::Icon::cross,
                .colours = tints::peach,
                .click = going_back()});
    if (shows_pad_) {
        sheet_.add(
            {.rect = view,
             .draw = [pad = DrawnPad(view, dp), held = first_pad_](Painter& painter, const Rect&) {
                 pad.draw(painter.canvas, held);
             }});
    }
}

void ConsolePage::draw_screen(Painter& painter, const Rect& rect) {
    if (console_->picture().rgba.empty()) {
        return;
    }
    if (std::exchange(canvas_, &painter.canvas) != nullptr) {
        canvas_->remove_picture(picture_);
    }
    picture_ = canvas_->add_picture(enlarged(console_->picture(), television_tuning.enlargement));
    canvas_->picture(picture_, rect);
}

} // namespace romp::menu
