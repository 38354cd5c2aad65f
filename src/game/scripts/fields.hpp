// Reads a definition that a script gave as a table, field by field, and says what is wrong with it.
#pragma once

#include "base/math.hpp"
#include "script/vm/datum.hpp"

#include <span>

namespace romp {

/// Each reader gives nothing for a field that isn't there, and throws `Failure` for a wrong value.
class Fields {
public:
    using Names = std::span<const std::string_view>;

    /// `what` names the table in messages.
    Fields(const Datum& table, std::string what);

    const Datum* find(std::string_view key);
    std::optional<float> number(std::string_view key, float low, float high);
    /// One number, or a list of two.
    std::optional<Vec2> range(std::string_view key, float low, float high);
    std::optional<bool> flag(std::string_view key);
    std::optional<std::string> text(std::string_view key, std::size_t most_letters = 40);
    template <class Choice>
    std::optional<Choice> choice(std::string_view key, Names names) {
        return index(key, names).transform([](std::size_t at) { return static_cast<Choice>(at); });
    }
    std::optional<Vec3> vector(std::string_view key, float low, float high);
    Vec3 vector_in(const Datum& value, std::string_view key, float low, float high) const;
    std::optional<Vec3> colour(std::string_view key);
    Vec3 colour_in(const Datum& value, std::string_view key) const;
    const Datum::Entries* list(std::string_view key, std::size_t least, std::size_t most);

    /// Call last, so that a misspelt field isn't quietly ignored.
    void refuse_the_rest() const;
    [[noreturn]] void must_be(std::string_view key, const std::string& wanted) const;

private:
    float number_in(const Datum& value, std::string_view key, float low, float high) const;
    std::optional<std::size_t> index(std::string_view key, Names names);

    const Datum& table_;
    std::string what_;
    std::vector<std::string_view> asked_;
};

} // namespace romp
