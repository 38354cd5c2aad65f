// What a bone's name says about how it should swing.
#pragma once

#include "assets/jiggle/jiggle_rig.hpp"

#include <optional>
#include <string>

namespace romp {

struct ChainKind {
    JiggleFeel feel = jiggle_feels::tail;
    /// For a rigid piece with no bones, which can only turn as a whole.
    JiggleFeel rigid_feel = jiggle_feels::springy;
    bool hangs = false; ///< Such a piece hinges at its top, and not where it meets its bearer.
};

/// It goes by whole words, so "Ear.L" and "b_Tail01" tell, and "Forearm" and "Detail" don't.
std::optional<ChainKind> chain_kind_named(std::string_view name);

// A list has names with commas between them.

/// Whether that name is in it, whatever its capitals.
bool is_in_list(std::string_view list, std::string_view name);
/// With the name added, or taken out.
std::string list_with(std::string_view list, std::string_view name, bool wanted);

} // namespace romp
