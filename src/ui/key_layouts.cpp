#include "ui/key_layouts.hpp"

namespace romp::ui {
namespace {

/// Fills a layout from left to right, and row by row.
struct Typesetter {
    KeyLayout layout;
    Vec2 at{0, 0};

    Typesetter& key(ScreenKey key, float width) {
        key.cells = {at, at + Vec2(width, 1)};
        layout.keys.push_back(key);
        at = at.x + width < layout.grid.x ? at + Vec2(width, 0) : Vec2(0, at.y + 1);
        return *this;
    }
    Typesetter& letters(std::string_view plain, std::string_view shifted, float width = 1) {
        for (std::size_t index = 0; index < plain.size(); ++index) {
            key({.plain = plain.substr(index, 1), .shifted = shifted.substr(index, 1)}, width);
        }
        return *this;
    }
};

constexpr struct {
    ScreenKey erase{Action::erase_back, "Erase"};
    ScreenKey enter{Action::enter, "Enter"};
    ScreenKey shift{.plain = "Shift", .is_shift = true};
    ScreenKey close{Action::close, "Close"};
    ScreenKey tab{Action::tab, "Tab"};
    ScreenKey left{Action::caret_left, "Left"};
    ScreenKey right{Action::caret_right, "Right"};
    ScreenKey up{Action::caret_up, "Up"};
    ScreenKey down{Action::caret_down, "Down"};
} named;

} // namespace

const KeyLayout& wide_keys() {
    static const KeyLayout layout = [] {
        Typesetter set{{.grid = {14, 5}, .pitch = {68, 52}, .first = "g"}};
        set.letters("1234567890-+", "!@#$%^&|[]~?").key(named.erase, 2);
        set.letters("qwertyuiop()=*", "QWERTYUIOP{}=*");
        set.letters("asdfghjkl\"_/", "ASDFGHJKL'`\\").key(named.enter, 2);
        set.key(named.shift, 2).letters("zxcvbnm,.<", "ZXCVBNM;:<");
        set.key(named.up, 1).letters(">", ">");
        set.key(named.close, 2).key(named.tab, 2).letters(" ", " ", 7);
        set.key(named.left, 1).key(named.down, 1).key(named.right, 1);
        return set.layout;
    }();
    return layout;
}

const KeyLayout& narrow_keys() {
    static const KeyLayout layout = [] {
        Typesetter set{{.grid = {10, 7}, .pitch = {68, 40}, .first = "g"}};
        set.letters("-+=*/()<>\"", "_~?`\\{}<>'");
        set.letters("1234567890", "!@#$%^&|[]");
        set.letters("qwertyuiop", "QWERTYUIOP");
        set.letters("asdfghjkl,", "ASDFGHJKL;");
        set.letters("zxcvbnm.", "ZXCVBNM:").key(named.erase, 2);
        set.key(named.shift, 2).letters(" ", " ", 6).key(named.enter, 2);
        set.key(named.close, 3).key(named.tab, 3);
        set.key(named.left, 1).key(named.up, 1).key(named.down, 1).key(named.right, 1);
        return set.layout;
    }();
    return layout;
}

const KeyLayout& number_keys() {
    static const KeyLayout layout = [] {
        Typesetter set{{.grid = {5, 4}, .pitch = {76, 54}, .first = "5"}};
        set.letters("789", "789").key(named.erase, 2);
        set.letters("456", "456").key(named.left, 1).key(named.right, 1);
        set.letters("123", "123").key(named.close, 1).key(named.tab, 1);
        set.letters("-0.", "-0.").key(named.enter, 2);
        return set.layout;
    }();
    return layout;
}

} // namespace romp::ui
