// Works out which control a player means, from what they press while it listens.
#pragma once

#include "input/readings.hpp"

namespace romp {

class BindingCapture {
public:
    /// Gives the binding as soon as something is let go. What was down first is its chord.
    std::optional<InputBinding> hear(const Reading& flip);
    /// What it would be if it were let go now.
    std::optional<InputBinding> so_far() const;

private:
    std::vector<InputSource> down_;
};

} // namespace romp
