// `Child`: the pastimes that change levels, scripts and settings.
#include "app/modules/level_files.hpp"
#include "screens/build/build_screen.hpp"
#include "screens/look/look_screen.hpp"
#include "screens/look/panel/panel.hpp"
#include "screens/shell/shell.hpp"
#include "sturdy/child.hpp"
#include "world/level_file.hpp"

#include <thread>

namespace romp::test {

void Child::press_any_of(const ui::Form& form, std::string_view prefix,
                         std::span<const std::string_view> off_limits) {
    std::vector<std::string> ids;
    for (const ui::Control& control : form.controls()) {
        const auto bars = [&](std::string_view start) { return control.id.starts_with(start); };
        if (!control.id.empty() && std::ranges::none_of(off_limits, bars)) {
            ids.push_back(fmt::format("{}{}", prefix, control.id));
        }
    }
    if (!ids.empty()) {
        hands_.press(random_.pick(ids));
    }
}

void Child::build() {
    // These lead to files anywhere on the computer, or to other programs.
    constexpr auto off_limits = std::to_array<std::string_view>(
        {"play", "file", "models.add", "land.import", "land.export"});
    hands_.ask("F2", "", "build");
    for (int deeds = 0; deeds < 12 && sitting_.place() == "build"; ++deeds) {
        const auto& screen = sitting_.modules().get<BuildScreen>();
        const int choice = random_.below(10);
        if (screen.has_dialog()) {
            hands_.press("build.file.cancel");
        } else if (choice < 2) {
            hands_.press(
                random_.pick(std::array{"shape.box", "shape.ramp", "light", "crate", "dog"}));
            hands_.press(somewhere());
        } else if (choice < 4) {
            hands_.drag({something(), somewhere()}, random_.chance(0.2f));
        } else if (choice == 4) {
            hands_.press(something());
            const Fidget::Spot handle = hands_.picture(random_.pick(std::array{
                "build.handle:move.x", "build.handle:rotate.y", "build.handle:scale.all"}));
            hands_.drag({handle, somewhere()});
        } else if (choice == 5) {
            hands_.ask("Ctrl+D", "y", "build.another");
        } else {
            press_any_of(screen.form(), "build.", off_limits);
        }
    }
}

void Child::save_and_load() {
    const std::string file = sitting_.scratch / fmt::format("saved-{}.romp.json", ++saves_);
    const auto choose = [&](const char* row) {
        hands_.press("build.file");
        hands_.press(row);
        if (hands_.device != Device::mouse) {
            hands_.press("build.file.name");
        }
        hands_.perform({"key Ctrl+A", "text " + file, "key Return", "", ""});
    };
    hands_.ask("F2", "", "build");
    const std::string saved = level_to_text(sitting_.world().level());
    choose("build.menu:save_as");
    if (!std::filesystem::exists(file)) {
        return;
    }
    ++sitting_.seen["save"];
    // Most worlds live on, so that whatever one of them leaks has time to show.
    if (saves_ % 4 != 1) {
        return;
    }
    hands_.press("build.file");
    hands_.press("build.menu:new_level");
    sitting_.run(2);
    choose("build.menu:open");
    if (sitting_.modules().get<LevelFiles>().file() == file) {
        ++sitting_.seen["load"];
        if (level_to_text(sitting_.world().level()) != saved) {
            throw std::runtime_error("The level that was opened isn't the one that was saved.");
        }
    }
}

void Child::look_inside() {
    // Only these are changed, so that a mistake in any other script still counts.
    const std::string block = random_.pick(std::array{"bat", "bell", "door", "fan"});
    sitting_.meddled_with.insert(block);
    hands_.press("look");
    hands_.press(block);
    sitting_.run(25);
    const auto& screen = sitting_.modules().get<LookScreen>();
    hands_.press(
        random_.pick(std::array{"look.add:play.say", "look.add:play.addScore", "look.add:wait"}));
    for (int deeds = 0; deeds < 5 && sitting_.place() == "look"; ++deeds) {
        const look::Panel& panel = *screen.panel();
        const look::Targets targets =
            random_.chance(0.7f) ? panel.pane().targets() : panel.list().targets();
        const auto any = [&] {
            return hands_.picture(look::id_of(random_.pick(targets), panel.document().graph()));
        };
        const int choice = random_.below(8);
        if (choice == 0 || targets.empty()) {
            hands_.press(random_.pick(std::array{"look.undo", "look.tidy", "look.show_blocks"}));
        } else if (choice == 1 && hands_.press("look.show_lua")) {
            hands_.press("look.lua");
            hands_.perform({random_.chance(0.5f) ? "text x" : "key Backspace"});
            sitting_.run(30);
            hands_.press("look.show_blocks");
        } else {
            choice < 4 ? hands_.drag({any(), any()}) : hands_.press(any());
        }
    }
    sitting_.seen["script edit"] += sitting_.world().level().scripts.empty() ? 0 : 1;
    if (random_.chance(0.7f)) {
        hands_.press("look.put_back");
    }
}

void Child::edit_a_file() {
    sitting_.meddled_with.insert("watched");
    const std::string working = fmt::format(R"(
        local taps = 0
        local pet = play.spawn("{}", Vec(1, 2, 0))
        hook.Add("Clicked", "count", function()
          taps = taps + 1
          store.save("taps", taps)
          wait(0.5)
          play.push(pet, Vec(0, 3, 0))
        end)
        play.say("Reloaded in frame {}"))",
                                            random_.pick(blocks_), sitting_.frames());
    for (const std::string& text : {std::string("play.say("), working}) {
        sitting_.scratch.write("watched.lua", text);
        sitting_.scratch.write("blocks/pebble.lua",
                               fmt::format("block.define({{ mass = {} }})", 1 + random_.below(50)));
        // Files are looked at by the real clock, and taken once they have been the same twice.
        for (int looks = 0; looks < 2; ++looks) {
            std::this_thread::sleep_for(std::chrono::milliseconds(110));
            sitting_.run(1);
        }
        sitting_.run(5);
    }
    const std::string text = sitting_.world().scripts().text_of({.name = "watched"});
    sitting_.seen["reload"] += text == working ? 1 : 0;
    try_block(sitting_.world().blocks().find("pebble") != nullptr ? "pebble" : "crate");
}

void Child::browse_menus() {
    // These leave the program, take the controls away, or make a copy of it.
    constexpr auto off_limits = std::to_array<std::string_view>(
        {"quit", "share", "shelf", "together", "toy_box", "rebind", "left_handed", "tab.grown",
         "digit", "toy.", "interface_scale", "fullscreen", "quality.grand", "record"});
    hands_.ask("Escape", "start", "menu.pause");
    if (random_.chance(0.7f)) {
        hands_.press("menu.settings");
    }
    for (int presses = 0; presses < 6 && sitting_.place() == "menus"; ++presses) {
        press_any_of(sitting_.modules().get<Shell>().page()->sheet().form(), "menu.", off_limits);
    }
}

} // namespace romp::test
