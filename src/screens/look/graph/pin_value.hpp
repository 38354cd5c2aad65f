// The value on an input that has no wire: how it reads, and what −, + and typing make of it.
#pragma once

#include "base/error.hpp"
#include "script/graph/describe.hpp"

#include <span>

namespace romp::look {

class PinValue {
public:
    enum class Form : std::uint8_t { number, vector, flag, choice, text, lua };

    PinValue(const graph::Node& node, const graph::Socket& socket);

    Form form() const { return form_; }
    bool is_empty() const { return lua_.empty(); }
    bool steps() const { return form_ != Form::text && form_ != Form::lua; }
    bool takes_only_numbers() const {
        return form_ == Form::vector || (form_ == Form::number && pin_.type != ValueType::any);
    }
    /// Three for a vector, and otherwise one.
    int parts() const { return form_ == Form::vector ? 3 : 1; }

    /// As its block shows it.
    std::string shown() const;
    /// One part, as it would be typed.
    std::string words(int part) const;

    /// These two give the Lua for `graph::set_value`. `direction` is 1 or -1.
    std::string stepped(int part, int direction, std::span<const std::string> block_ids) const;
    Result<std::string> typed(int part, std::string_view words) const;

private:
    std::array<double, 3> numbers() const;
    std::string with_number(int part, double number) const;

    Pin pin_;
    std::string lua_;
    Form form_;
};

} // namespace romp::look
