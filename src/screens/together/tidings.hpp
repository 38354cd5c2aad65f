// What has been said in the chat, who has come and gone, and what was refused.
#pragma once

#include "app/modules/simulation.hpp"

#include <deque>

namespace romp {

class Tidings final : public Module, public TickWatcher {
public:
    struct Line {
        enum class Kind : std::uint8_t { chat, news, refusal };

        Kind kind = Kind::chat;
        /// Whom it is from or about. A refusal is shown to them alone.
        PlayerId player = PlayerId::none;
        std::string name;
        /// A player's own, so never to be read as anything but letters.
        std::string text;
        float age = 0;
    };

    Declaration declare() const override { return {"tidings", {"simulation"}}; }
    void start(Modules& modules) override { modules_ = &modules; }
    void after_tick(const World& world) override;
    void advance(float seconds) override;

    /// Oldest first.
    const std::deque<Line>& lines() const { return lines_; }
    void add(Line line);
    void refuse(PlayerId player, std::string why) {
        add({Line::Kind::refusal, player, "", std::move(why)});
    }

private:
    void tell_of_new_rights(const World& world);

    Modules* modules_ = nullptr;
    std::deque<Line> lines_;
    std::optional<Right> own_right_;
    /// A rewind or another level seats everyone again, which is no news.
    std::map<PlayerId, Event::Kind> last_seen_;
};

} // namespace romp
