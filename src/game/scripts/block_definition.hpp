// From the table given to `block.define` to a `Block`. docs/toys.md lists the fields.
#pragma once

#include "base/error.hpp"
#include "script/vm/datum.hpp"
#include "world/blocks.hpp"

namespace romp {

/// `like` may name any of `known`. An error has only its sentence.
Result<Block> block_from(const Datum& definition, std::string id, const Blocks& known);

} // namespace romp
