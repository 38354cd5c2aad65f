// Turns the level into a game, a .romp file and a program, in a folder to give away. The lawn has
// no name, so it asks for one first.
#pragma once

#include "base/errands.hpp"
#include "screens/shell/page.hpp"
#include "ship/shelf.hpp"

namespace romp::menu {

class SharePage final : public Page {
public:
    /// With no game it shares the one that is open, or else the level.
    explicit SharePage(Host& host, std::optional<Game> game = {});

    void list() override;
    bool is_still() const override { return errands_.pending() == 0; }
    bool react(const InputFrame& input, float seconds) override;
    /// The work starts here, since the banner is a picture of that frame.
    void after_composing() override;

private:
    /// Nothing while it is being made.
    using Outcome = std::optional<Result<>>;

    void name_it(std::string title);
    void take_banner();
    void wrap_level();
    void pack(const Game& game);
    std::vector<std::filesystem::path> packs() const;
    void list_cover(Rect& paper);
    void list_naming(Rect paper);
    void list_step(Rect& rest, std::string words, const Outcome& outcome);

    std::optional<Game> game_;
    bool is_level_ = false;
    std::string title_;
    std::string first_title_; ///< What an emptied field stands for.
    std::shared_ptr<const Image> banner_;
    std::filesystem::path folder_;
    bool is_naming_ = false;
    /// Whether something of this name has been shared before.
    bool replaces_ = false;
    bool has_started_ = false;
    Outcome wrapped_;
    Outcome archived_;
    Outcome exported_;
    std::string trouble_;
    /// It is last, so that it stops first.
    Errands errands_;
};

} // namespace romp::menu
