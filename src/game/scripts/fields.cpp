#include "game/scripts/fields.hpp"

#include "base/text.hpp"
#include "script/registry.hpp"
#include "script/vm/plain_words.hpp"
#include "world/paint_names.hpp"

#include <fmt/format.h>

namespace romp {

Fields::Fields(const Datum& table, std::string what) : table_(table), what_(std::move(what)) {
    if (table.entries() == nullptr) {
        refuse(what_ + " must be a table, in curly brackets.");
    }
}

const Datum* Fields::find(std::string_view key) {
    if (!std::ranges::contains(asked_, key)) {
        asked_.push_back(key);
    }
    return table_.find(key);
}

std::optional<float> Fields::number(std::string_view key, float low, float high) {
    const Datum* value = find(key);
    return value != nullptr ? std::optional(number_in(*value, key, low, high)) : std::nullopt;
}

float Fields::number_in(const Datum& value, std::string_view key, float low, float high) const {
    const auto number =
        static_cast<float>(std::clamp<double>(value.number().value_or(NAN), -1e9, 1e9));
    if (!(number >= low && number <= high)) {
        must_be(key, fmt::format("a number from {} to {}", low, high));
    }
    return number;
}

std::optional<Vec2> Fields::range(std::string_view key, float low, float high) {
    const Datum* value = find(key);
    if (value == nullptr) {
        return std::nullopt;
    }
    const Datum::Entries* ends = value->entries();
    if (ends != nullptr && ends->size() != 2) {
        must_be(key, "one number, or a range such as { 1, 2 }");
    }
    const float first = number_in(ends != nullptr ? ends->front().value : *value, key, low, high);
    const float last = number_in(ends != nullptr ? ends->back().value : *value, key, low, high);
    return Vec2(std::min(first, last), std::max(first, last));
}

std::optional<bool> Fields::flag(std::string_view key) {
    const Datum* value = find(key);
    if (value != nullptr && !std::holds_alternative<bool>(value->value)) {
        must_be(key, "true or false");
    }
    return value != nullptr ? std::optional(std::get<bool>(value->value)) : std::nullopt;
}

std::optional<std::string> Fields::text(std::string_view key, std::size_t most_letters) {
    const Datum* value = find(key);
    if (value != nullptr && (value->text() == nullptr || value->text()->size() > most_letters)) {
        must_be(key, fmt::format("text of at most {} letters", most_letters));
    }
    return value != nullptr ? std::optional(clean_text(*value->text())) : std::nullopt;
}

std::optional<std::size_t> Fields::index(std::string_view key, Names names) {
    return text(key).transform([&](const std::string& word) {
        const auto found = std::ranges::find(names, lower_case(word), lower_case);
        if (found == names.end()) {
            must_be(key, "one of: " + listed(names));
        }
        return static_cast<std::size_t>(found - names.begin());
    });
}

std::optional<Vec3> Fields::vector(std::string_view key, float low, float high) {
    const Datum* value = find(key);
    return value != nullptr ? std::optional(vector_in(*value, key, low, high)) : std::nullopt;
}

Vec3 Fields::vector_in(const Datum& value, std::string_view key, float low, float high) const {
    Vec3 vector;
    for (int axis = 0; axis < 3; ++axis) {
        const Datum* part = value.find(std::string_view("xyz").substr(axis, 1));
        const double number = part != nullptr ? part->number().value_or(NAN) : NAN;
        if (!(number >= low - 1e-6 && number <= high)) {
            must_be(key, fmt::format("a Vec of numbers from {} to {}", low, high));
        }
        vector[axis] = static_cast<float>(number);
    }
    return vector;
}

std::optional<Vec3> Fields::colour(std::string_view key) {
    const Datum* value = find(key);
    return value != nullptr ? std::optional(colour_in(*value, key)) : std::nullopt;
}

Vec3 Fields::colour_in(const Datum& value, std::string_view key) const {
    const std::optional<Vec3> paint =
        value.text() != nullptr ? paint_named(*value.text()) : std::nullopt;
    if (!paint) {
        must_be(key, "\"#rrggbb\" or one of: " + listed(paint_names));
    }
    return *paint;
}

const Datum::Entries* Fields::list(std::string_view key, std::size_t least, std::size_t most) {
    const Datum* value = find(key);
    const Datum::Entries* entries = value != nullptr ? value->entries() : nullptr;
    if (value != nullptr &&
        (entries == nullptr || entries->size() < least || entries->size() > most ||
         (!entries->empty() && entries->back().key.text() != nullptr))) {
        must_be(key, fmt::format("a list of {} to {} entries", least, most));
    }
    return entries;
}

void Fields::refuse_the_rest() const {
    for (const auto& [key, value] : *table_.entries()) {
        const std::string name = key.text() != nullptr ? *key.text() : key.as_lua();
        if (!std::ranges::contains(asked_, name)) {
            const std::string_view meant = likely_meant(name, asked_);
            refuse(fmt::format("{} has no field called {}. {}", what_, in_quotes(name),
                               meant.empty() ? "It has: " + listed(asked_) + "."
                                             : fmt::format("Did you mean {}?", meant)));
        }
    }
}

void Fields::must_be(std::string_view key, const std::string& wanted) const {
    refuse(fmt::format("`{}` of {} must be {}.", key, what_, wanted));
}

} // namespace romp
