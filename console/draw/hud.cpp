// All that is drawn over the world. It keeps clear of the edges, which a television hides.
#include "draw/pen.hpp"
#include "draw/world.hpp"

#include <algorithm>

namespace romp::console::draw {
namespace {

using format::Sticker;

constexpr struct {
    int side = 16;
    int top = 14;
    int meter_width = 84;
    int most_hearts = 5;
    Tick sliding = 12;
    Tick hurry = 10 * ticks_per_second;
    Rgb gold = rgb_of(0xffc829);
    Rgb red = rgb_of(0xe8402f);
    Rgb dark = rgb_of(0x4a2f1e);
    Rgb edge = rgb_of(0xdcb87e);
} hud_tuning;

constexpr int screen_middle = Pen::width / 2;

/// How much of `distance` it has still to slide.
int still_to_slide(Tick age, int distance) {
    const int left = std::clamp(hud_tuning.sliding - age, 0, hud_tuning.sliding);
    return distance * left * left / (hud_tuning.sliding * hud_tuning.sliding);
}

class HudPainter {
public:
    HudPainter(Frame& frame, const View& view, const Sight& sight)
        : frame_(frame), view_(view), pen_(frame, view), hud_(sight.hud), now_(sight.now),
          small_{view.part.small}, large_{view.part.large},
          printed_{.face = view.part.small, .is_on_paper = true},
          heading_{.face = view.part.large, .is_on_paper = true} {}

    void paint() {
        paint_rows();
        paint_score_and_lives();
        paint_clock();
        if (hud_.phase != Phase::playing) {
            paint_ending();
        } else if (hud_.is_paused) {
            paint_pause();
        } else if (!Text(hud_.toast).empty()) {
            paint_toast();
        }
        if (!Text(hud_.fault).empty()) {
            paint_note(hud_.fault, Pen::height, hud_tuning.red);
        } else if (!Text(hud_.said).empty() && hud_.phase == Phase::playing) {
            paint_note(hud_.said, Pen::height);
        }
    }

private:
    void paint_rows() {
        int top = hud_tuning.top;
        for (const HudRow& row : hud_.rows) {
            const int left = hud_tuning.side;
            pen_.write(row.text, small_, left, top);
            top += small_.face.height;
            if (row.is_a_meter) {
                const int full = hud_tuning.meter_width - 4;
                const int filled = (std::clamp<Number>(row.amount, 0, 1) * full).round();
                pen_.fill_rounded({left, top, left + full + 4, top + 8}, hud_tuning.dark);
                pen_.fill({left + 2, top + 2, left + 2 + filled, top + 6}, rgb_of(row.colour));
                top += 10;
            }
        }
    }

    void paint_score_and_lives() {
        const int right = Pen::width - hud_tuning.side;
        int top = hud_tuning.top - 2;
        const auto count = [&](Sticker sticker, Rgb colour, const Line& number) {
            const int left = right - pen_.width_of(number, large_);
            pen_.stick(sticker, left - 13, top + 12, 12, colour);
            pen_.write(number, large_, left, top);
            top += 24;
        };
        if (hud_.shows_score) {
            count(Sticker::star, hud_tuning.gold, Line() + hud_.score);
        }
        if (hud_.lives > hud_tuning.most_hearts) {
            count(Sticker::heart, hud_tuning.red, Line() + hud_.lives);
        }
        for (int life = 0; hud_.lives <= hud_tuning.most_hearts && life < hud_.lives; ++life) {
            pen_.stick(Sticker::heart, right - 8 - 17 * life, top + 10, 8, hud_tuning.red);
        }
    }

    void paint_clock() {
        if (hud_.time_left < 0) {
            return;
        }
        const int seconds = (hud_.time_left + ticks_per_second - 1) / ticks_per_second;
        const bool is_flashing = hud_.time_left < hud_tuning.hurry && hud_.time_left / 30 % 2 == 1;
        const Line words = Line() + seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
        pen_.stick(Sticker::clock, screen_middle - 24, hud_tuning.top + 10, 8, 0xff'ffff);
        pen_.write(words, {large_.face, is_flashing ? hud_tuning.red : large_.colour},
                   screen_middle - 13, hud_tuning.top - 2);
    }

    /// It rises from the bottom, unless something else is being said there.
    void paint_toast() {
        const Tick age = now_ - hud_.toast_began;
        const int slide = still_to_slide(std::min(age, Hud::toast_lasts - age), 100);
        const bool is_alone = Text(hud_.fault).empty() && Text(hud_.said).empty();
        paint_note(hud_.toast, is_alone ? Pen::height : 44, hud_tuning.edge,
                   is_alone ? slide : -slide);
    }

    /// It is moved up if it would be off the bottom, and then down by `slide`.
    void paint_note(Text words, int top, Rgb edge = hud_tuning.edge, int slide = 0) {
        const Pen::Lines lines = pen_.wrapped(words, printed_, 250);
        const int half = pen_.width_of(lines, printed_) / 2 + 10;
        const int tall = lines.size() * printed_.face.height + 7;
        top = std::min(top, Pen::height - hud_tuning.top - 4 - tall) + slide;
        pen_.card({screen_middle - half, top, screen_middle + half, top + tall}, edge);
        pen_.write_centred(lines, printed_, screen_middle, top + 3);
    }

    void paint_pause() {
        frame_.fill(Frame::overlay, {0, 0, view_.width, view_.height}, rgb_of(0x203050),
                    Blend::half);
        pen_.card({screen_middle - 80, 84, screen_middle + 80, 152});
        pen_.write_centred("Paused", heading_, screen_middle, 89);
        pen_.write_centred("Start goes on", printed_, screen_middle, 115);
        pen_.write_centred("Select starts again", printed_, screen_middle, 131);
    }

    void paint_ending() {
        const bool has_won = hud_.phase == Phase::won;
        const Pen::Lines lines = pen_.wrapped(hud_.last_words, printed_, 170);
        const int tall = 74 + (lines.size() + (hud_.shows_score ? 1 : 0)) * printed_.face.height;
        int top = (Pen::height - tall) / 2 + still_to_slide(now_ - hud_.ended, 170);
        pen_.card({screen_middle - 96, top, screen_middle + 96, top + tall},
                  has_won ? hud_tuning.gold : rgb_of(0x86b5dc));
        for (int star = -1; star <= 1 && has_won; ++star) {
            const int bob = sine(plus(0, now_ * 900 + star * 14'000)).raw() * 2 >> 16;
            pen_.stick(Sticker::star, screen_middle + 30 * star, top - (star == 0 ? 6 : 0) + bob,
                       star == 0 ? 16 : 12, hud_tuning.gold);
        }
        pen_.write_centred(has_won ? "You did it!" : "Oh no!", heading_, screen_middle, top + 14);
        top = pen_.write_centred(lines, printed_, screen_middle, top + 42);
        if (hud_.shows_score) {
            pen_.write_centred(Line("Score: ") + hud_.score, printed_, screen_middle, top);
            top += printed_.face.height;
        }
        const Text next = !has_won              ? "Try again"
                          : hud_.has_next_level ? "Next level"
                                                : "Play again";
        const int left = screen_middle - pen_.width_of(next, printed_) / 2 + 10;
        pen_.stick(Sticker::button, left - 12, top + 16, 8, 0xff'ffff);
        pen_.write(next, printed_, left, top + 8);
    }

    Frame& frame_;
    const View& view_;
    Pen pen_;
    const Hud& hud_;
    Tick now_;
    Pen::Style small_;
    Pen::Style large_;
    Pen::Style printed_;
    Pen::Style heading_;
};

/// The GPU can't mix by any share but a half, so it takes some away and then adds some.
void draw_fade(Frame& frame, const View& view, const Sight& sight) {
    const int share = std::clamp(sight.fade.raw() >> 8, 0, 256);
    const Rectangle screen{0, 0, view.width, view.height};
    const Rgb colour = rgb_of(sight.fade_colour);
    if (share == 256) {
        frame.fill(Frame::overlay, screen, colour);
    } else if (share > 0) {
        const Rgb taken = mixed_colour(0, ~mixed_colour(colour, 0, share), share);
        frame.fill(Frame::overlay, screen, taken, Blend::subtract);
        if (colour != 0) {
            frame.fill(Frame::overlay, screen, mixed_colour(0, colour, share), Blend::add);
        }
    }
}

} // namespace

void draw_hud(Frame& frame, const View& view, const Sight& sight) {
    draw_fade(frame, view, sight);
    HudPainter(frame, view, sight).paint();
}

} // namespace romp::console::draw
