// Cooks what is open for the PlayStation, and then plays it or says where its disc is.
#pragma once

#include "base/errands.hpp"
#include "cook/cooking.hpp"
#include "screens/shell/page.hpp"

#include <mutex>

namespace romp::os {
class Process;
}

namespace romp::menu {

class CookingPage final : public Page {
public:
    /// Unless it `exports`, it plays where Build has chosen.
    CookingPage(Host& host, bool exports);
    ~CookingPage() override;

    void list() override;
    bool is_still() const override { return served_ && !emulator_; }
    bool react(const InputFrame& input, float seconds) override;

private:
    enum class Purpose : std::uint8_t { runtime, emulator, disc };

    struct Served {
        cook::CookedGame game;
        std::filesystem::path folder;
        std::filesystem::path cue;
        std::optional<Error> trouble;
    };

    void serve(const Served& served);
    void list_outcome(Rect& rest, const Served& served);

    Purpose purpose_;
    std::mutex mutex_; ///< For the next two.
    std::string doing_ = "Reading the game";
    float share_ = 0;
    std::optional<Served> served_;
    std::unique_ptr<os::Process> emulator_;
    Errands errands_;
};

} // namespace romp::menu
