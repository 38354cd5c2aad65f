#include "play/show.hpp"

#include "play/world.hpp"

namespace romp::console {
namespace {

constexpr struct {
    Tick speech = 4 * ticks_per_second;
    Tick pop_up = 70;
    Tick fault = 8 * ticks_per_second;
    Number over_the_head = 0.45;
    Number full_volume_within = 7;
    Number widest_pan = 0.6;
} show_tuning;

std::optional<Vec> place_of(const Whereabouts& where) {
    const std::optional<Vec> base = where.thing ? world().position_of(where.thing) : std::nullopt;
    return base ? *base + where.point.value_or(Vec{}) : where.point;
}

Figure figure_of(const Actor& actor) {
    const Kind& kind = *actor.kind;
    Figure figure{.look = kind.look,
                  .yaw = actor.is(Kind::rolls) ? actor.rolling_yaw : actor.yaw,
                  .pitch = actor.pitch,
                  .clip_loops = actor.clip_loops,
                  .has_shadow = actor.is(Kind::loose),
                  .pivot = kind.box.high.y / 2,
                  .position = actor.position,
                  .floor = actor.floor.height,
                  .clip = actor.clip_name,
                  .clip_seconds = seconds_in(world().now - actor.clip_began) * actor.clip_speed};
    if (actor.creature != nullptr) {
        actor.creature->pose(figure);
    }
    return figure;
}

} // namespace

bool Show::set_row(Name name, const HudRow* row) {
    auto& rows = hud().rows;
    int index = 0;
    while (index < rows.size() && row_names_[index] != name) {
        ++index;
    }
    if (row == nullptr && index < rows.size()) {
        std::shift_left(row_names_.begin() + index, row_names_.end(), 1);
        std::shift_left(rows.begin() + index, rows.end(), 1);
        rows.drop_last();
    } else if (row != nullptr && index < rows.size()) {
        rows[index] = *row;
    } else if (row != nullptr) {
        if (rows.add(*row) == nullptr) {
            return false;
        }
        row_names_[index] = name;
    }
    return true;
}

void Show::add_passing(const Sprite& sprite) {
    const Sprite* oldest = passing_.is_full() ? passing_.begin() : nullptr;
    passing_.remove_if([&](const Sprite& each) {
        return &each == oldest || (sprite.where.thing && each.where.thing == sprite.where.thing);
    });
    passing_.add(sprite)->sign.began = world().now;
}

void Show::say(Thing speaker, const Line& words) {
    const Tick until = world().now + show_tuning.speech;
    if (const Actor* actor = world().actors.find(speaker)) {
        const Vec above{0, actor->height() + show_tuning.over_the_head, 0};
        add_passing({{.kind = Sign::Kind::speech}, words, {speaker, above}, until});
    } else {
        hud().said = words;
        said_until_ = until;
    }
}

void Show::pop_up(const Line& words, const Vec& place, Colour colour) {
    add_passing({{.kind = Sign::Kind::pop_up, .colour = colour},
                 words,
                 {.point = place},
                 world().now + show_tuning.pop_up});
}

void Show::burst(const Burst& burst) {
    const Burst* oldest = sight_.bursts.is_full() ? sight_.bursts.begin() : nullptr;
    sight_.bursts.remove_if([&](const Burst& each) { return &each == oldest; });
    sight_.bursts.add(burst)->began = world().now;
}

void Show::fade_to(Number amount, Tick ticks, Colour colour) {
    fade_to_ = std::clamp<Number>(amount, 0, 1);
    sight_.fade = fade_from_ = ticks <= 0 ? fade_to_ : sight_.fade;
    fade_began_ = world().now;
    fade_ticks_ = ticks;
    // What is fading away keeps its colour.
    sight_.fade_colour = fade_to_ > 0 ? colour : sight_.fade_colour;
}

void Show::sound(Name sound, const std::optional<Vec>& place, Number volume, Number pitch,
                 std::uint16_t loop) {
    volume = std::clamp<Number>(volume, 0, 1);
    Number leftward;
    if (place) {
        const Vec way = *place - world().camera.eye();
        const Number distance = std::max<Number>(way.length(), 1);
        volume *= std::min<Number>(show_tuning.full_volume_within / distance, 1);
        leftward =
            unturned(way, direction_of(world().camera.yaw())).x / distance * show_tuning.widest_pan;
    }
    noises_.add({sound, loop, volume * std::min<Number>(1 + leftward, 1),
                 volume * std::min<Number>(1 - leftward, 1), std::clamp<Number>(pitch, 0.25, 4)});
}

void Show::print(Text line) {
    if (printed_.size() + static_cast<int>(line.size()) < printed_.most) {
        for (const char letter : line) {
            printed_.add(letter);
        }
        printed_.add('\n');
    }
}

void Show::fault(const Line& words) {
    if (hud().fault != Text(words)) {
        print(words);
    }
    hud().fault = words;
    fault_until_ = world().now + show_tuning.fault;
}

void Show::forget(Thing thing) {
    const auto is_its = [thing](const auto& each) { return each.where.thing == thing; };
    sprites_.remove_if(is_its);
    passing_.remove_if(is_its);
    loops_.remove_if(is_its);
}

void Show::forget(const Run& run) {
    const auto is_its = [&](const auto& each) { return each.run == &run; };
    sprites_.remove_if(is_its);
    loops_.remove_if(is_its);
}

void Show::begin_tick() {
    noises_.clear();
    printed_.clear();
}

void Show::tick() {
    const Tick now = world().now;
    for (const Loop& loop : loops_) {
        sound(loop.sound, place_of(loop.where), loop.volume, loop.pitch,
              static_cast<std::uint16_t>(loop.id % 0xffff + 1));
    }
    sight_.bursts.remove_if([now](const Burst& each) { return now - each.began >= Burst::lasts; });
    passing_.remove_if([now](const Sprite& each) { return now >= each.until; });
    sight_.fade = mixed(fade_from_, fade_to_, share_of(now + 1 - fade_began_, fade_ticks_));
    const auto end_at = [now](Tick until, Line& words) {
        if (now == until) {
            words = {};
        }
    };
    if (now > 0) {
        end_at(said_until_, hud().said);
        end_at(fault_until_, hud().fault);
        end_at(hud().toast_began + Hud::toast_lasts, hud().toast);
    }
}

const Sight& Show::compose() {
    const Camera::View& view = world().camera.view();
    sight_.now = world().now;
    sight_.eye = view.eye;
    sight_.target = view.target;
    sight_.field_of_view = angle_of(view.degrees);
    sight_.figures.clear();
    for (const Actor* actor : world().actors.all()) {
        if (actor->kind != nullptr && actor->kind->look != format::no_look) {
            sight_.figures.add(figure_of(*actor));
        }
    }
    sight_.signs.clear();
    for (const std::span<const Sprite> list : {std::span<const Sprite>(sprites_), {passing_}}) {
        for (const Sprite& sprite : list) {
            Sign& sign = *sight_.signs.add(sprite.sign);
            sign.words = &sprite.words;
            sign.position = place_of(sprite.where).value_or(Vec{});
        }
    }
    return sight_;
}

} // namespace romp::console
