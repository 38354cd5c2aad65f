#include "operations/arguments.hpp"

namespace romp::console {
namespace {

struct Paint {
    Text name;
    Colour colour = 0;
};

constexpr auto paints = std::to_array<Paint>({
    {"red", 0xe8402f},
    {"orange", 0xff7a1f},
    {"yellow", 0xffc829},
    {"green", 0x3fb56a},
    {"blue", 0x2b86e0},
    {"purple", 0x9a5be0},
    {"pink", 0xff9db8},
    {"brown", 0x96562b},
    {"white", 0xfff6e3},
    {"grey", 0x9aa0a8},
    {"gray", 0x9aa0a8},
    {"black", 0x2e2a33},
    {"gold", 0xf2b52b},
    {"warm", 0xffd596},
});

Maybe<Colour> colour_in_hex(Text digits) {
    constexpr Text all = "0123456789abcdef";
    Colour colour = 0;
    for (const char digit : digits) {
        const std::size_t value = all.find(static_cast<char>(digit | ' '));
        if (value == Text::npos) {
            return {};
        }
        colour = colour << 4 | static_cast<Colour>(value);
    }
    return colour;
}

Line to_three_places(Number number) {
    const auto size =
        static_cast<Whole>((std::int64_t{abs(number).raw()} * 1000 + Number::one / 2) >> 16);
    return Line(number < 0 ? "-" : "") + size / 1000 + "." + size / 100 % 10 + size / 10 % 10 +
           size % 10;
}

} // namespace

std::size_t choice_of(Maybe<Text> name, std::span<const Text> names, Text parameter) {
    const auto found = name ? std::ranges::find(names, *name) : names.begin();
    if (found == names.end()) {
        fault(Line("There is no `") + parameter + "` called \"" + name.value_or("") + "\".");
        return 0;
    }
    return found - names.begin();
}

Maybe<Colour> colour_of(Maybe<Text> name) {
    if (!name) {
        return {};
    }
    const Paint* paint = std::ranges::find(paints, *name, &Paint::name);
    const Maybe<Colour> colour = paint != paints.end() ? paint->colour
                                 : name->size() == 7 && name->front() == '#'
                                     ? colour_in_hex({name->data() + 1, 6})
                                     : std::nullopt;
    if (!colour) {
        fault(Line("There is no colour called \"") + *name + "\".");
    }
    return colour;
}

Number total_of(Number a, Number b) {
    constexpr std::int64_t most = Number(INT16_MAX).raw();
    return Number::from_raw(
        static_cast<std::int32_t>(std::clamp(std::int64_t{a.raw()} + b.raw(), -most, most)));
}

Line words_of(const Value& value) {
    const abi::Cell& cell = value.cell();
    switch (value.kind()) {
    case Value::Kind::nil:
        return "nil";
    case Value::Kind::flag:
        return cell.whole != 0 ? "true" : "false";
    case Value::Kind::whole:
        return Line() + cell.whole;
    case Value::Kind::number:
        return Line() + cell.x;
    case Value::Kind::text:
        return value.as<Text>();
    case Value::Kind::vector:
        return Line("Vec(") + to_three_places(cell.x) + ", " + to_three_places(cell.y) + ", " +
               to_three_places(cell.z) + ")";
    default:
        return Scratch::callback_in(value) != nullptr ? "function" : "table";
    }
}

Player& player_of(Maybe<Whole> number) {
    const bool is_valid = !number || (*number >= 1 && *number <= most_players);
    if (!is_valid) {
        fault("The console has players 1 to 4.");
    }
    return world().players[number && is_valid ? *number - 1 : world().scripts.acting_player()];
}

} // namespace romp::console
