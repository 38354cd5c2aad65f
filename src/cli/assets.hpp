// `romp assets`: loads every model in a folder of packs, and says what it found.
#pragma once

#include "base/log.hpp"

#include <filesystem>
#include <optional>

namespace romp {

struct AssetsOptions {
    std::filesystem::path source;
    bool json = false;
    std::optional<std::filesystem::path> sheet;
};

/// A model that can't be read has its row, and is an error in the log too.
void list_assets(const AssetsOptions& options, Log& log);

} // namespace romp
