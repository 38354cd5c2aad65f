#include "game/show/effect.hpp"

#include "base/text.hpp"
#include "game/scripts/data_file.hpp"
#include "script/registry.hpp"
#include "world/paint_names.hpp"
#include "world/show_names.hpp"

#include <fmt/format.h>

namespace romp {

namespace embedded {
extern const std::span<const unsigned char> effects_file;
} // namespace embedded

namespace {

constexpr std::size_t longest_effect_id = 64;
/// A layer that says only how many are in a burst, or only how many come in a second.
constexpr float seconds_in_a_burst = 0.5f;
constexpr float usual_count = 12;

/// Reads the members of one table. `where` names that in messages.
class EffectReader {
public:
    EffectReader(const Datum& table, std::string where) : table_(table), where_(std::move(where)) {
        if (table.entries() == nullptr) {
            refuse(where_ + " must be a table.");
        }
    }

    template <class Part>
    Part read() {
        Part part;
        part.fields([this](const Field& field, auto& member) {
            if (const Datum* given = find(field.key)) {
                take(*given, field, member);
            }
        });
        return part;
    }

    bool has(std::string_view key) const { return table_.find(key) != nullptr; }
    const Datum* find(std::string_view key) {
        keys_.push_back(key);
        return table_.find(key);
    }

    /// Call once every key has been asked for.
    void refuse_other_keys() const {
        for (const Datum::Entry& entry : *table_.entries()) {
            const std::string* key = entry.key.text();
            if (key == nullptr || !std::ranges::contains(keys_, *key)) {
                refuse(fmt::format("{} has no key called {}. There are: {}.", where_,
                                   in_quotes(key != nullptr ? *key : entry.key.as_lua()),
                                   listed(keys_)));
            }
        }
    }

    [[noreturn]] void must_be(std::string_view key, std::string_view wanted) const {
        refuse(fmt::format("{}: `{}` must be {}.", where_, key, wanted));
    }

    std::size_t choice(const Datum& given, const Field& field) const {
        const auto found =
            std::ranges::find(field.choices, given.text() != nullptr ? *given.text() : "");
        if (found == field.choices.end()) {
            must_be(field.key, "one of: " + listed(field.choices));
        }
        return found - field.choices.begin();
    }

private:
    void take(const Datum& given, const Field& field, float& value) const {
        const std::optional<double> number = given.number();
        value = static_cast<float>(std::clamp(number.value_or(0), -1e9, 1e9));
        if (!number || !(value >= field.low && value <= field.high)) {
            must_be(field.key, fmt::format("a number from {} to {}", field.low, field.high));
        }
    }

    void take(const Datum& given, const Field& field, Vec2& range) const {
        const Datum::Entries* ends = given.entries();
        if (ends != nullptr && ends->size() != 2) {
            must_be(field.key, "one number, or a range such as { 1, 2 }");
        }
        take(ends != nullptr ? ends->front().value : given, field, range.x);
        take(ends != nullptr ? ends->back().value : given, field, range.y);
        range = {std::min(range.x, range.y), std::max(range.x, range.y)};
    }

    void take(const Datum& given, const Field& field, bool& flag) const {
        if (!std::holds_alternative<bool>(given.value)) {
            must_be(field.key, "true or false");
        }
        flag = std::get<bool>(given.value);
    }

    void take(const Datum& given, const Field& field, ParticleStyle::Shape& shape) const {
        shape = static_cast<ParticleStyle::Shape>(choice(given, field));
    }

    void take(const Datum& given, const Field& field, Vec3& colour) const {
        const auto paint = given.text() != nullptr ? paint_named(*given.text()) : std::nullopt;
        if (!paint) {
            must_be(field.key, R"(written as "red", "gold" or "#ff8800")");
        }
        colour = *paint;
    }

    void take(const Datum& given, const Field& field, std::vector<Vec3>& colours) const {
        const Datum::Entries* list = given.entries();
        if (list == nullptr || list->empty() || list->size() > ParticleStyle::most_colours) {
            must_be(field.key, fmt::format(R"(a list of 1 to {} colours, such as {{ "red" }})",
                                           ParticleStyle::most_colours));
        }
        colours.clear();
        for (const Datum::Entry& entry : *list) {
            take(entry.value, field, colours.emplace_back());
        }
    }

    const Datum& table_;
    std::string where_;
    std::vector<std::string_view> keys_;
};

Effect::Layer read_layer(EffectReader& reader) {
    const bool has_count = reader.has("count");
    const bool has_rate = reader.has("rate");
    auto layer = reader.read<Effect::Layer>();
    if (!has_count) {
        layer.count = has_rate ? layer.rate * seconds_in_a_burst : usual_count;
    }
    if (!has_rate) {
        layer.rate = layer.count;
    }
    reader.refuse_other_keys();
    return layer;
}

std::vector<EffectRef> read_built_in_effects() {
    const std::string text(std::from_range, embedded::effects_file);
    std::vector<EffectRef> effects;
    for (const Datum& table : or_throw(DataReader().effects(text, "effects.lua"))) {
        effects.push_back(std::make_shared<const Effect>(read_effect(table)));
    }
    return effects;
}

} // namespace

float Effect::longest_seconds() const {
    float longest = light ? light->seconds : 0;
    for (const Layer& layer : layers) {
        longest = std::max(longest, layer.longest_seconds());
    }
    return longest;
}

Effect read_effect(const Datum& table) {
    const Datum* id = table.find("id");
    if (id == nullptr || id->text() == nullptr || id->text()->empty() ||
        id->text()->size() > longest_effect_id) {
        refuse(fmt::format(R"(An effect needs an `id` of up to {} letters, such as "snow".)",
                           longest_effect_id));
    }
    Effect effect{.id = *id->text()};
    const std::string name = in_quotes(effect.id);
    EffectReader reader(table, "The effect " + name);
    reader.find("id");
    if (const Datum* sound = reader.find("sound")) {
        effect.sound = lasting_sound_names.at(
            reader.choice(*sound, {.key = "sound", .choices = lasting_sound_names}));
    }
    if (const Datum* light = reader.find("light")) {
        EffectReader lamp(*light, "The light of " + name);
        effect.light = lamp.read<Effect::Lamp>();
        lamp.refuse_other_keys();
    }
    const Datum* layers = reader.find("layers");
    if (layers == nullptr) {
        effect.layers.push_back(read_layer(reader));
        return effect;
    }
    reader.refuse_other_keys();
    if (layers->entries() == nullptr || layers->entries()->size() > Effect::most_layers) {
        reader.must_be("layers", fmt::format("a list of up to {} tables", Effect::most_layers));
    }
    for (const Datum::Entry& entry : *layers->entries()) {
        EffectReader layer(entry.value,
                           fmt::format("Layer {} of {}", effect.layers.size() + 1, name));
        effect.layers.push_back(read_layer(layer));
    }
    return effect;
}

std::span<const EffectRef> built_in_effects() {
    static const std::vector<EffectRef> effects = read_built_in_effects();
    return effects;
}

} // namespace romp
