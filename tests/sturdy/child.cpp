#include "sturdy/child.hpp"

#include "app/modules/controls.hpp"
#include "screens/play/play_screen.hpp"
#include "screens/sofa/sofa.hpp"

namespace romp::test {
namespace {

/// Past this the child clears the lawn, as one would when it got slow.
constexpr std::size_t crowded = 60;

} // namespace

Child::Child(Sitting& sitting, std::uint64_t seed) : sitting_(sitting), random_(seed) {
    hands_.perform({"pad attach", "pad button ls 1", "pad button ls 0"});
    for (const Card& card : sitting.modules().get<PlayScreen>().palette().cards()) {
        if (card.block != nullptr && card.id == card.block->id) {
            blocks_.push_back(card.id);
        }
    }
}

void Child::deal() {
    for (const Device device : {Device::mouse, Device::finger, Device::pad}) {
        turns_left_.append_range(std::vector<Turn>{{"blocks", &Child::try_blocks, device},
                                                   {"blocks", &Child::try_blocks, device},
                                                   {"blocks", &Child::try_blocks, device},
                                                   {"rummage", &Child::rummage, device},
                                                   {"rewind", &Child::rewind, device},
                                                   {"walk", &Child::walk, device},
                                                   {"build", &Child::build, device},
                                                   {"look", &Child::look_inside, device},
                                                   {"menus", &Child::browse_menus, device}});
    }
    std::vector<Turn> rarer{{"file", &Child::edit_a_file},
                            {"save", &Child::save_and_load},
                            {"friend", &Child::play_with_a_friend},
                            {"round", &Child::play_a_round}};
    // These start the world afresh, which mustn't happen so often that nothing could pile up.
    if (++deals_ % 4 == 2) {
        rarer.push_back({"level", &Child::visit_a_level});
    } else if (deals_ % 8 == 3) {
        rarer.push_back({"game", &Child::visit_a_game});
    }
    for (Turn turn : rarer) {
        turn.device = static_cast<Device>(random_.below(3));
        turns_left_.push_back(turn);
    }
}

void Child::take_a_turn() {
    if (turns_left_.empty()) {
        deal();
    }
    std::swap(turns_left_[random_.below(static_cast<int>(turns_left_.size()))], turns_left_.back());
    const Turn turn = turns_left_.back();
    turns_left_.pop_back();
    diary_.push_back(fmt::format("frame {}: {} on device {}", sitting_.frames(), turn.name,
                                 std::to_underlying(turn.device)));
    if (diary_.size() > 5) {
        diary_.pop_front();
    }
    hands_.device = turn.device;
    come_home();
    (this->*turn.pastime)();
}

void Child::come_home() {
    const auto play = [this]() -> const PlayScreen& {
        return sitting_.modules().get<PlayScreen>();
    };
    const auto seats = [this] { return sitting_.modules().get<Sofa>().seats(); };
    const auto is_home = [&] {
        return sitting_.place() == "play" && play().has_empty_hands() &&
               !sitting_.world().systems().rules.is_on() && seats().empty();
    };
    for (int tries = 0; !is_home(); ++tries) {
        const std::string place = sitting_.place();
        if (tries == 20) {
            const Result<Vec2> asked = sitting_.modules().get<Controls>().locate_picture("menu.?");
            throw std::runtime_error(fmt::format("There is no way back to Play from {}. {}", place,
                                                 asked.error_or(Error{}).detail));
        }
        if (place == "menus" && tries >= 10) {
            // The page for trying the controls is left only by holding one of these.
            hands_.device == Device::pad ? hands_.hold("pad button b 1", 60, "pad button b 0")
                                         : hands_.hold("key down Escape", 60, "key up Escape");
        } else if (place == "menus") {
            // The first is on the pause menu, and the second on most other pages.
            if (!hands_.press("menu.fly") && !hands_.press("menu.back")) {
                hands_.perform({"key Escape"});
            }
        } else if (place == "look") {
            if (!hands_.press("look.close")) {
                hands_.perform({"key Escape"});
            }
        } else if (place != "build" && !seats().empty()) {
            const int pad = seats().back()->pad;
            hands_.perform({fmt::format("pad {} attach", pad),
                            fmt::format("pad {} button start 1", pad),
                            fmt::format("pad {} button start 0", pad)});
            hands_.press("menu.leave");
            hands_.perform({"pad 2 detach", "pad button ls 1", "pad button ls 0"});
        } else if (sitting_.world().systems().rules.is_on()) {
            hands_.ask("Pause", "select", "menu.pause");
        } else if (place == "build" && tries % 2 == 0) {
            hands_.ask("F2", "start", "build.play");
        } else if (place == "walk" && tries % 2 == 0) {
            hands_.ask("F3", "", "walk");
        } else {
            hands_.perform({place == "walk" ? "key F3" : "key Escape"});
        }
    }
    if (sitting_.world().things().all().size() > crowded) {
        hands_.press("clear");
    }
}

Fidget::Spot Child::somewhere() {
    const Vec3 middle = flat(sitting_.modules().get<Modes>().camera().target);
    return hands_.at(middle + Vec3{random_.between(-3, 3), 0, random_.between(-2.5f, 2.5f)});
}

Fidget::Spot Child::something() {
    const PooledList<ThingId> things = sitting_.world().things().all().ids();
    const Fidget::Spot spot =
        things.empty() ? std::nullopt
                       : hands_.at(sitting_.world().bounds(random_.pick(things)).centre());
    return spot ? spot : somewhere();
}

} // namespace romp::test
