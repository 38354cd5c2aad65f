// Options that take a number within a range.
#pragma once

#include "base/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <charconv>

namespace romp {

/// Plain decimal numbers only: no "nan", no octal for a leading zero, nothing left over.
template <class Number>
std::optional<Number> number_within(std::string_view text, Number low, Number high) {
    Number value{};
    const char* end = std::to_address(text.end());
    const auto read = std::from_chars(std::to_address(text.begin()), end, value);
    const bool good = read.ec == std::errc() && read.ptr == end && value >= low && value <= high;
    return good ? std::optional(value) : std::nullopt;
}

template <class Number>
void add_number(CLI::App& app, const std::string& name, auto& into, Number low, Number high,
                const std::string& help) {
    const auto read = [=, &into](const std::string& text) {
        const std::optional<Number> value = number_within(text, low, high);
        if (!value) {
            throw CLI::ValidationError(
                fmt::format("{} takes a {}number from {:.0f} to {:.0f}, not {}", name,
                            std::is_integral_v<Number> ? "whole " : "", static_cast<double>(low),
                            static_cast<double>(high), in_quotes(text)));
        }
        into = Number{*value};
    };
    app.add_option_function<std::string>(name, read, help)->type_name("N");
}

} // namespace romp
