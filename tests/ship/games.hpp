// Small games for tests.
#pragma once

#include "ship/folders.hpp"
#include "ship/game.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>

namespace romp::test {

/// `more` is members of its manifest, each after a comma.
inline std::string manifest_with(std::string_view more = {}) {
    return fmt::format(R"({{"id": "org.example.hop", "title": "Hop"{}}})", more);
}

inline std::string level_with(std::string_view things = {}) {
    return fmt::format(R"({{"format": "romp.level", "version": 3, "things": [{}]}})", things);
}

/// Its headline, or "fine".
template <class T>
std::string fault_of(const Result<T>& result) {
    return result ? "fine" : result.error().headline();
}

/// Hidden ones too.
inline std::size_t entries_in(const std::filesystem::path& folder) {
    std::error_code none;
    return std::ranges::distance(std::filesystem::directory_iterator(folder, none));
}

} // namespace romp::test
