// How a script names a model of a pack: in quotes and in full, as "PACK/NAME".
#pragma once

#include "assets/catalog.hpp"

namespace romp {

/// The quoted texts that have that form, each once. Any of them may mean something else.
std::vector<std::string> ids_quoted_in(std::string_view script);

/// Null unless it is in the very pack that `id` names.
const Asset* find_in_its_pack(const Catalog& catalog, std::string_view id);

} // namespace romp
