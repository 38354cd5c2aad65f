// Settings, in four tabs. Each control changes the preferences themselves, so it applies at once.
#pragma once

#include "app/settings/preferences_file.hpp"
#include "screens/shell/page.hpp"

namespace romp::menu {

class SettingsPage final : public Page {
public:
    explicit SettingsPage(Host& host);

    void list() override;
    void turn(int step) override;

private:
    enum class Tab : std::uint8_t { picture, sound, controls, grown_ups };

    void show(Tab tab);
    void list_picture(Rect& rest);
    void list_sound(Rect& rest);
    void list_controls(Rect& rest);
    void list_grown_ups(Rect& rest);
    void list_footer(Rect rect);
    /// Its value is shown times `factor`, with `unit` after it.
    void add_slider(Rect& rest, const char* id, const char* label, float& value, SettingRange range,
                    const char* unit = "%", float factor = 100);
    /// `others`, with the locks and whatever is only remembered as they are now.
    Preferences with_kept(Preferences others) const;

    Preferences& now_;
    Preferences opened_with_;
    Tab tab_ = Tab::picture;
    bool has_passed_gate_ = false;
};

} // namespace romp::menu
