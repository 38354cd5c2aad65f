// What a model's name says about the creature that it is.
#pragma once

#include <optional>
#include <string_view>

namespace romp::rigs {

struct Species {
    std::string_view word;
    std::string_view block; ///< The built-in animal that it is most like.
    float back_height = 0;  ///< In metres.
};

/// By the last part of an asset's id.
std::optional<Species> species_named(std::string_view asset);

/// Whether its name or its pack's makes it worth reading, to see if it is a person or an animal.
bool may_be_alive(std::string_view asset);

} // namespace romp::rigs
