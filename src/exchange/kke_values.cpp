#include "exchange/kke_values.hpp"

#include "base/text.hpp"
#include "exchange/yaml_file.hpp"
#include "world/level.hpp"

#include <fmt/format.h>

#include <charconv>

namespace romp::kke {

std::optional<double> number_in(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t+"), text.size()));
    text = text.substr(0, text.find_last_not_of(" \t") + 1);
    double number = 0;
    const auto [end, fault] = std::from_chars(text.begin(), text.end(), number);
    return fault == std::errc() && end == text.end() && std::isfinite(number)
               ? std::optional(number)
               : std::nullopt;
}

std::string Values::text(const Json& object, const char* key) const {
    const Json* value = member(object, key);
    if (value == nullptr) {
        return {};
    }
    // YAML takes a name such as 2048 for a number.
    std::string read = value->is_number() && std::string_view(key) != "mood"
                           ? value->dump()
                           : file.text(*value, key);
    if (read.size() > Level::longest_text / 4) {
        file.refuse(*value, fmt::format(R"("{}" is too long; the limit is {} bytes.)", key,
                                        Level::longest_text / 4));
    }
    return read;
}

// And it takes a number such as 1.50 for text.
double Values::number(const Json& value, std::string_view name) const {
    constexpr double largest = 1e12;
    const auto spelt = value.is_string() ? number_in(file.text(value, name)) : std::nullopt;
    if (!spelt && !value.is_number()) {
        file.refuse(value, fmt::format(R"("{}" must be a number.)", name));
    }
    return std::clamp(spelt ? *spelt : value.get<double>(), -largest, largest);
}

float Values::number(const Json& object, const char* key, float otherwise) const {
    const Json* value = member(object, key);
    return value != nullptr ? static_cast<float>(number(*value, key)) : otherwise;
}

std::uint32_t Values::seed(const Json& object, const char* key) const {
    const Json* value = member(object, key);
    if (value == nullptr) {
        return 0;
    }
    constexpr std::uint32_t most = std::numeric_limits<std::uint32_t>::max();
    const double read = number(*value, key);
    if (read < 0 || read > most || read != std::floor(read)) {
        file.refuse(*value, fmt::format(R"("{}" must be a whole number from 0 to {}.)", key, most));
    }
    return static_cast<std::uint32_t>(read);
}

std::optional<Vec3> Values::numbers(const Json& object, const char* key, std::size_t count) {
    const Json* value = member(object, key);
    if (value == nullptr) {
        return std::nullopt;
    }
    if (!value->is_array() || value->size() != count) {
        note(*value,
             fmt::format(R"("{}" isn't a list of {} numbers, so it is ignored.)", key, count));
        return std::nullopt;
    }
    Vec3 parts{};
    for (std::size_t index = 0; index < count; ++index) {
        parts[static_cast<int>(index)] = static_cast<float>(number((*value)[index], key));
    }
    return parts;
}

Vec3 Values::point(const Json& object, const char* key) {
    const Vec3 read = numbers(object, key).value_or(Vec3());
    if (!within_level(read)) {
        file.refuse(object[key],
                    fmt::format(R"("{}" is more than {} metres out.)", key, Level::reach));
    }
    return read;
}

std::optional<Vec3> Values::colour(const Json& object, const char* key) {
    return numbers(object, key).transform([&](Vec3 read) {
        const Vec3 kept = glm::clamp(read, 0.0f, 1.0f);
        if (kept != read) {
            note(object[key], "A colour's parts go from 0 to 1, so this is as near as it gets.");
        }
        return kept;
    });
}

float Values::strength(const Json& light, float most) {
    const float read = number(light, "intensity", 1);
    if (read < 0 || read > most) {
        note(light["intensity"],
             fmt::format("This light goes from 0 to {}, so this is as near as it gets.", most));
    }
    return std::clamp(read, 0.0f, most);
}

const Json* Values::group(const Json& object, const char* key) {
    const Json* value = member(object, key);
    if (value != nullptr && !value->is_object()) {
        note(*value, fmt::format(R"("{}" isn't in curly brackets, so it is ignored.)", key));
        return nullptr;
    }
    return value;
}

Unknown Values::rest_of(const Json& object, std::initializer_list<std::string_view> known,
                        Json extra) {
    for (const auto& [key, value] : object.items()) {
        if (std::ranges::contains(known, key)) {
            continue;
        }
        extra[key] = value;
        if (const auto* meant = std::ranges::find(known, lower_case(key), lower_case);
            meant != known.end()) {
            note(value, fmt::format(R"({} does nothing, as in KKE. Write it as "{}".)",
                                    in_quotes(key), *meant));
        } else if (key == "<<") {
            note(value, R"("<<" merges nothing, as in KKE. Write its members out.)");
        }
    }
    Unknown rest;
    if (!extra.empty()) {
        rest.set("", kept_as("kke", extra));
    }
    return rest;
}

std::string kept_as(std::string_view key, const Json& value) {
    // A level can't hold what YAML can nest, so what goes deep is kept as text.
    const std::string text = value.dump(-1, ' ', false, Json::error_handler_t::replace);
    return fmt::format(R"("{}": {})", key,
                       depth_of(value) < JsonFile::deepest_nesting / 2 ? text : Json(text).dump());
}

void Values::note(const Json& about, std::string sentence) {
    if (notes.size() < most_notes) {
        notes.push_back({std::move(sentence), file.source(), file.place_of(about)});
    } else if (notes.size() == most_notes) {
        notes.push_back({"There is more like this, which isn't listed.", file.source()});
    }
}

} // namespace romp::kke
