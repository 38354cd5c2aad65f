// `Child`: the pastimes of Play and Walk.
#include "screens/play/play_screen.hpp"
#include "screens/sofa/sofa.hpp"
#include "sturdy/child.hpp"

#include <SDL3/SDL_events.h>

namespace romp::test {

void Child::try_blocks() {
    // Nine turns of a deal get through them all.
    for (std::size_t count = blocks_.size() / 9 + 1; count > 0; --count) {
        if (blocks_left_.empty()) {
            blocks_left_ = blocks_;
        }
        const auto next =
            blocks_left_.begin() + random_.below(static_cast<int>(blocks_left_.size()));
        const std::string id = std::move(*next);
        blocks_left_.erase(next);
        const int before = sitting_.seen["block " + id];
        for (int tries = 0; tries < 4 && sitting_.seen["block " + id] == before; ++tries) {
            come_home();
            try_block(id);
        }
    }
}

void Child::try_block(const std::string& id) {
    const Block& block = *sitting_.world().blocks().find(id);
    const bool is_tool = block.kind == Block::Kind::tool;
    const bool is_drawn =
        block.gesture == Block::Gesture::link || block.gesture == Block::Gesture::rub;
    if (!is_tool && random_.chance(0.5f)) {
        const Fidget::Spot to = random_.chance(0.4f) ? something() : somewhere();
        hands_.drag({hands_.picture(id), to, to}, random_.chance(0.1f));
    } else if (hands_.press(id)) {
        const Fidget::Spot first = is_tool ? something() : somewhere();
        is_drawn ? hands_.drag({first, somewhere(), something()}) : hands_.press(first);
    }
    linger(8);
}

void Child::rummage() {
    for (int gestures = 0; gestures < 10; ++gestures) {
        come_home();
        const int choice = random_.below(12);
        if (choice < 4) {
            hands_.drag({something(), somewhere(), something()}, random_.chance(0.4f));
        } else if (choice < 7) {
            hands_.press(something());
        } else if (choice == 7) {
            hands_.press("throw");
            hands_.press(something());
        } else if (choice == 8) {
            hands_.drag({something(), somewhere(), hands_.picture("grab")});
        } else if (choice == 9) {
            hands_.turn_the_view();
        } else {
            hands_.press(random_.pick(std::array{"undo", "undo", "redo", "getup"}));
        }
        linger(10);
    }
}

void Child::rewind() {
    linger(30);
    if (hands_.device != Device::finger && random_.chance(0.5f)) {
        const bool by_pad = hands_.device == Device::pad;
        hands_.hold(by_pad ? "pad button x 1" : "key down Z", 10 + random_.below(30),
                    by_pad ? "pad button x 0" : "key up Z");
        return;
    }
    hands_.press("rewind");
    sitting_.run(20);
    for (int presses = random_.below(4); presses > 0; --presses) {
        hands_.press(random_.pick(
            std::array{"rewind.pause", "rewind.back", "rewind.forward", "rewind.slow"}));
    }
    const Fidget::Spot handle = hands_.picture("rewind.handle");
    const auto back = [&](Vec2 pixel) { return pixel - Vec2(random_.between(20, 120), 0); };
    hands_.drag({handle, handle.transform(back), handle.transform(back)});
    hands_.press("rewind.close");
}

void Child::walk() {
    hands_.ask("F3", "", "walk");
    sitting_.run(5);
    if (random_.chance(0.7f)) {
        hands_.press(random_.pick(blocks_));
    }
    romp_about(5);
}

void Child::romp_about(int gestures) {
    for (; gestures > 0 && sitting_.place() != "menus"; --gestures) {
        const int frames = 5 + random_.below(25);
        const int choice = random_.below(6);
        if (choice < 2 && hands_.device == Device::mouse) {
            const char key = random_.pick(std::array{'W', 'A', 'S', 'D'});
            hands_.hold(fmt::format("key down {}", key), frames, fmt::format("key up {}", key));
        } else if (choice < 2 && hands_.device == Device::pad) {
            hands_.hold(fmt::format("pad axis lefty {}", random_.between(-1, 1)), frames,
                        "pad axis lefty 0");
        } else if (choice < 2) {
            hands_.hold("finger down 1 0.15 0.6\n0 finger move 1 0.17 0.5", frames, "finger up 1");
        } else if (choice == 2) {
            hands_.ask("Space", "a", "action.jump");
        } else if (choice == 3) {
            hands_.ask("E", "y", "action.pick_up");
        } else if (choice == 4) {
            hands_.turn_the_view();
        } else if (hands_.device == Device::pad) {
            hands_.hold("pad axis rt 1", 1, "pad axis rt 0");
        } else {
            hands_.press(something());
        }
    }
}

void Child::play_with_a_friend() {
    hands_.perform({"pad 2 attach", "pad 2 button a 1", "pad 2 button a 0", ""});
    sitting_.seen["friend"] += static_cast<int>(sitting_.modules().get<Sofa>().seats().size());
    hands_.device = Device::pad;
    hands_.pad = 2;
    for (int toys = 0; toys < 3; ++toys) {
        try_block(random_.pick(blocks_));
    }
    hands_.pad = 1;
}

void Child::play_a_round() {
    hands_.ask("Pause", "select", "menu.pause");
    hands_.press("menu.play");
    sitting_.run(10);
    sitting_.seen["round"] += sitting_.world().systems().rules.is_on() ? 1 : 0;
    romp_about(5);
}

void Child::visit_a_game() {
    hands_.ask("Pause", "select", "menu.pause");
    hands_.press("menu.shelf");
    hands_.press(random_.pick(std::array{"menu.play.skittles", "menu.play.lava-dash",
                                         "menu.play.round-up", "menu.play.sheep-hop"}));
    sitting_.run(10);
    hands_.press("menu.play");
    romp_about(30);
    hands_.ask("Pause", "select", "menu.pause");
    hands_.press("menu.toy_box");
    sitting_.run(10);
}

void Child::visit_a_level() {
    std::vector<std::filesystem::path> levels(
        std::from_range, std::filesystem::directory_iterator(ROMP_SOURCE_DIR "/content/levels"));
    std::ranges::sort(levels);
    const std::filesystem::path level = sitting_.scratch / "example.romp.json";
    std::filesystem::copy_file(random_.pick(levels), level,
                               std::filesystem::copy_options::overwrite_existing);
    const SDL_Event dropped{.drop = {.type = SDL_EVENT_DROP_FILE, .data = level.c_str()}};
    sitting_.modules().each<DeviceWatcher>(
        [&](DeviceWatcher& watcher) { watcher.on_device_event(dropped); });
    sitting_.run(120);
    for (int toys = 0; toys < 10 && sitting_.place() == "play"; ++toys) {
        try_block(random_.pick(blocks_));
    }
    come_home();
    hands_.ask("F2", "", "build");
    hands_.press("build.file");
    hands_.press("build.menu:new_level");
    sitting_.run(3);
}

} // namespace romp::test
