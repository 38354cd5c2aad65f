// What reloading needs to know about a script before running it.
#pragma once

#include "base/error.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace romp::syntax {

struct Outline {
    /// A top-level `local`, or the first top-level assignment to a global. Those that are const,
    /// to be closed, or initialised with a function expression are left out.
    struct Variable {
        std::string name;
        bool is_local = false;
        /// The offset just past its statement.
        std::size_t end = 0;
        /// Of its initialiser, and of the earlier top-level variables that this mentions. Spacing,
        /// comments and the style of quotes make no difference.
        std::uint64_t fingerprint = 0;
    };

    struct Range {
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    std::vector<Variable> variables;
    /// The first top-level `block.define(...)` statement.
    std::optional<Range> definition;
    /// Whether there is any statement but that.
    bool does_more = false;
    /// The literal names passed to `require`, once each.
    std::vector<std::string> required;
};

Result<Outline> outline(std::string_view text);

} // namespace romp::syntax
