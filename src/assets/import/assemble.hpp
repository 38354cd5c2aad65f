// Makes a model of a draft and its pictures.
#pragma once

#include "assets/import/draft.hpp"
#include "assets/import/import_limits.hpp"

namespace romp {

/// `pictures` has one for each of the draft's, which is null if it couldn't be had.
Result<ModelRef> assemble(ModelDraft draft, std::span<const ImageRef> pictures,
                          const ImportLimits& limits);

} // namespace romp
