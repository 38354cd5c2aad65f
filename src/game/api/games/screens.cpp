// A game's own screens, and the quick ways to show a word or a bar without one.
#include "base/text.hpp"
#include "game/api/topics.hpp"
#include "world/paint_names.hpp"

namespace romp {
namespace {

constexpr std::size_t longest_readout = 120;

void define_screen(Runtime& game, std::string_view name, LuaTable definition) {
    Datum table = Datum::of(definition);
    charge(10 * table.size());
    game.systems.interface.define(checked_name(name, "screen"), std::move(table), game.current());
}

void open_screen(Runtime& game, std::string_view name) {
    Interface& interface = game.systems.interface;
    if (!interface.open(checked_name(name, "screen"))) {
        refuse(interface.now().sheets.contains(std::string(name))
                   ? fmt::format("Only {} screens can be open at once.", Interface::most_open)
                   : "There is no screen called " + in_quotes(name) + ". ui.define makes one.");
    }
}

bool close_screen(Runtime& game, std::string_view name) {
    return game.systems.interface.close(name);
}

bool is_screen_open(Runtime& game, std::string_view name) {
    return game.systems.interface.is_open(name);
}

void set_value(Runtime& game, std::string_view key, std::optional<LuaValue> value) {
    Interface& interface = game.systems.interface;
    const std::string name = checked_name(key, "key");
    const Datum* old = interface.now().values.all().find(name);
    charge(old != nullptr ? old->size() : 0);
    if (!interface.set(name, value ? Datum::of(*value) : Datum())) {
        refuse("The screens' values are full: they hold 1 MB in all, in tables up to 15 deep.");
    }
}

Datum get_value(Runtime& game, std::string_view key) {
    const Datum* value = game.systems.interface.now().values.all().find(checked_name(key, "key"));
    charge(value != nullptr ? value->size() / 16 : 0);
    return value != nullptr ? *value : Datum();
}

bool show_label(Runtime& game, std::string_view name, std::optional<Words> text) {
    if (!text) {
        game.systems.interface.hide(name);
        return true;
    }
    return game.systems.interface.show(
        {checked_name(name, "name"), cut_text(text->text, longest_readout)});
}

bool show_meter(Runtime& game, std::string_view name, std::optional<float> amount,
                std::optional<Colour> colour) {
    if (!amount) {
        game.systems.interface.hide(name);
        return true;
    }
    return game.systems.interface.show({checked_name(name, "name"), cut_text(name, longest_readout),
                                        std::clamp(*amount, 0.0f, 1.0f),
                                        colour ? colour->linear : paint_named("green").value()});
}

void toast(Runtime& game, Words text) {
    game.raise({.kind = Event::Kind::toasted, .text = cut_text(text.text, longest_readout)});
}

void pop_up(Runtime& game, Words text, Vec3 pos, std::optional<Colour> colour) {
    game.raise({.kind = Event::Kind::floated,
                .point = checked_point(pos, "pos"),
                .text = cut_text(text.text, longest_readout),
                .colour = colour.transform([](Colour each) { return each.linear; })});
}

} // namespace

void register_screens(Registry& api) {
    const Pin screen{"screen", R"("menu")"};
    const Pin key{"key", R"("coins")"};
    api.topic("Screens");
    api.action<show_label>("ui.label", "show a label",
                           "Shows a line in the corner, in place of the one with that `name`. Nil "
                           "takes it away. There is room for 8.",
                           {{"name", R"("tip")"}, {"text", R"("Find the flag!")"}}, {"ok"});
    api.action<show_meter>("ui.meter", "show a meter",
                           "The same for a bar that is filled from 0 to 1, with its `name` on it.",
                           {{"name", R"("Health")"},
                            {.name = "amount", .sample = "1", .step = 0.1},
                            one_of("colour", paint_names)},
                           {"ok"});
    api.action<toast>("ui.toast", "show a toast", "Slides in some news for 3 seconds.",
                      {{"text", R"("Well done!")"}});
    api.action<pop_up>(
        "ui.popUp", "pop up", "A number or a word leaps from a point of the world.",
        {{"text", R"("+1")"}, {"pos", "Vec(0, 1, 0)"}, one_of("colour", paint_names)});
    api.action<define_screen>(
        "ui.define", "describe a screen",
        "Describes a screen as a tree of widgets. One that is open changes where it stands.",
        {screen, {"widgets", R"({ text = "Hello" })"}});
    api.at_reload(AtReload::repeat);
    api.action<open_screen>("ui.open", "open a screen", "Shows a screen, in front of the others.",
                            {screen});
    api.action<close_screen>("ui.close", "close a screen", "False if it wasn't open.", {screen},
                             {"ok"});
    api.action<set_value>(
        "ui.set", "set a screen's value",
        "Sets what `{key}` stands for on every screen: a number, text, flag, Vec or table of them.",
        {key, {"value", "0"}});
    api.value<get_value>(
        "ui.get", "screen's value",
        "A copy of that value, which a widget that is bound to it may have changed.", {key},
        {"value"});
    api.value<is_screen_open>("ui.isOpen", "screen is open", "Whether it is.", {screen}, {"yes"});
}

} // namespace romp
