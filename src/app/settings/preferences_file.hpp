// settings.json, which docs/menus.md describes.
#pragma once

#include "app/settings/preferences.hpp"
#include "base/error.hpp"

namespace romp {

/// How far each number may go, in the file and on its slider.
struct SettingRange {
    float low = 0;
    float high = 1;
    float step = 0.05f;
};

inline constexpr SettingRange field_of_view_range{30, 80, 2};
inline constexpr SettingRange brightness_range{0.5f, 1.5f};
inline constexpr SettingRange interface_scale_range{0.8f, 1.4f, 0.1f};
inline constexpr SettingRange sensitivity_range{0.2f, 3, 0.1f};
inline constexpr SettingRange volume_range{0, 1};

inline constexpr std::size_t largest_settings_file = std::size_t{1} << 20;

/// `source` names the text in errors.
Result<Preferences> parse_preferences(const std::string& text, const std::string& source);
/// Such a file isn't damaged, though it can't be read.
bool are_from_newer_romp(const Error& error);
/// `earlier` is empty, or else can be parsed. What it holds is kept if this Romp doesn't know it,
/// or if it is the same in `preferences` as in `before`: another Romp may have changed it.
std::string text_of(const Preferences& preferences, const std::string& earlier = {},
                    const Preferences& before = {});

} // namespace romp
