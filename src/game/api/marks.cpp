// Marks on the lawn and on things, and sprites.
#include "base/text.hpp"
#include "game/api/topics.hpp"
#include "world/paint_names.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr std::size_t longest_sprite_words = 40;
constexpr float usual_sprite_size = 0.5f;
/// In the order of `mark_names`.
constexpr std::array usual_mark_sizes{1.5f, 0.2f, 0.6f, 0.6f};

std::size_t one_called(std::span<const std::string_view> names, std::string_view name,
                       std::string_view what) {
    const std::optional<std::size_t> index = index_among(names, name);
    if (!index) {
        refuse(fmt::format("There is no {} called {}. There are: {}.", what, in_quotes(name),
                           listed(names)));
    }
    return *index;
}

ShowId place_mark(Runtime& game, std::string_view name, Vec3 pos, std::optional<Vec3> normal,
                  std::optional<float> size, std::optional<ThingId> thing,
                  std::optional<Colour> colour) {
    charge(making_cost / 4);
    const std::size_t kind = one_called(mark_names, name, "mark");
    const Show::Manner manner =
        manner_of(game, pos, thing, size.value_or(usual_mark_sizes.at(kind)), colour);
    return game.systems.show.mark(
        {static_cast<Mark::Kind>(kind), manner.size, manner.colour, manner.owner}, manner.thing,
        pos, normal.value_or(y_axis));
}

bool remove_mark(Runtime& game, ShowId mark) {
    return game.systems.show.marks().contains(mark) && game.systems.show.remove(mark);
}

void clear_marks(Runtime& game) {
    game.systems.show.clear_marks();
}

std::int64_t count_marks(Runtime& game) {
    return std::ssize(game.systems.show.marks());
}

Datum list_marks(Runtime& /*game*/) {
    return list_of_names(mark_names);
}

ShowId show_picture(Runtime& game, std::string_view name, std::optional<Vec3> pos,
                    std::optional<ThingId> thing, std::optional<float> size,
                    std::optional<Colour> colour) {
    const auto picture =
        static_cast<SpritePicture>(one_called(sprite_picture_names, name, "picture"));
    return game.systems.show.add_sprite(
        picture, "", pos, manner_of(game, pos, thing, size.value_or(usual_sprite_size), colour));
}

ShowId show_words(Runtime& game, Words text, std::optional<Vec3> pos, std::optional<ThingId> thing,
                  std::optional<float> size, std::optional<Colour> colour) {
    charge(making_cost);
    return game.systems.show.add_sprite(
        std::nullopt, cut_text(text.text, longest_sprite_words), pos,
        manner_of(game, pos, thing, size.value_or(usual_sprite_size), colour));
}

bool move_sprite(Runtime& game, ShowId sprite, Vec3 pos) {
    checked_point(pos, "pos");
    return game.systems.show.sprites().contains(sprite) && game.systems.show.move(sprite, pos);
}

bool remove_sprite(Runtime& game, ShowId sprite) {
    return game.systems.show.sprites().contains(sprite) && game.systems.show.remove(sprite);
}

std::int64_t count_sprites(Runtime& game) {
    return std::ssize(game.systems.show.sprites());
}

} // namespace

void register_marks(Registry& api) {
    api.topic("Effects");
    const Pin pos{"pos", "Vec(0, 1, 0)"};
    const Pin size{.name = "size", .step = 0.25};
    const Pin colour{"colour", "", one_of("colour", paint_names).choices};

    api.action<place_mark>(
        "decal.place", "leave a mark",
        "Leaves a mark `size` metres across on the lawn under `pos`, or on `thing` where it faces "
        "`normal`. Past 256, or 24 on one thing, the oldest goes.",
        {one_of("name", mark_names), {"pos", "Vec(0, 0, 0)"}, {"normal"}, size, {"thing"}, colour},
        {"mark"});
    api.action<remove_mark>("decal.remove", "wipe a mark", "False if it has gone.", {{"mark"}},
                            {"ok"});
    api.action<clear_marks>("decal.clear", "wipe all marks", "Whoever left them.");
    api.action<show_picture>(
        "sprite.picture", "float a picture",
        "Shows a picture `size` metres high that faces the camera, until its script or `thing` "
        "goes. It moves with `thing`, and with no `pos` floats above it. Nil past 256.",
        {one_of("name", sprite_picture_names), pos, {"thing"}, size, colour}, {"sprite"});
    api.action<show_words>("sprite.words", "float words",
                           "The same for one line of up to 40 bytes.",
                           {{"text", "\"Hello!\""}, pos, {"thing"}, size, colour}, {"sprite"});
    api.action<move_sprite>("sprite.move", "move a sprite", "False if it has gone.",
                            {{"sprite"}, pos}, {"ok"});
    api.action<remove_sprite>("sprite.remove", "remove a sprite", "False if it has gone.",
                              {{"sprite"}}, {"ok"});
    api.value<count_marks>("decal.count", "marks left", "How many marks there are.", {}, {"count"});
    api.value<list_marks>("decal.textures", "kinds of mark", "A list of their names.", {},
                          {"names"});
    api.value<count_sprites>("sprite.count", "sprites showing", "How many sprites there are.", {},
                             {"count"});
}

} // namespace romp
