// The kinds of model file that Romp reads.
#pragma once

#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>

namespace romp {

/// Best first: glTF says exactly what its units and materials mean, and OBJ hardly at all.
enum class ModelFormat : std::uint8_t { gltf, glb, fbx, obj };

constexpr bool is_gltf(ModelFormat format) {
    return format == ModelFormat::gltf || format == ModelFormat::glb;
}

inline std::optional<ModelFormat> model_format_of(const std::filesystem::path& path) {
    constexpr std::array<std::string_view, 4> extensions{".gltf", ".glb", ".fbx", ".obj"};
    const auto* found = std::ranges::find(extensions, lower_case(path.extension().string()));
    if (found == extensions.end()) {
        return std::nullopt;
    }
    return static_cast<ModelFormat>(found - extensions.begin());
}

} // namespace romp
