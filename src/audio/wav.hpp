// Sound as a WAV file.
#pragma once

#include "base/error.hpp"

#include <cstdint>
#include <filesystem>
#include <span>

namespace romp {

/// `stereo` is left and right in turn, at `sample_rate`.
Result<> write_wav(const std::filesystem::path& path, std::span<const std::int16_t> stereo);

} // namespace romp
