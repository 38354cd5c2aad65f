// The materials of a world, and which of them each prop is made of.
#pragma once

#include "game/editor.hpp"
#include "matter/stuff.hpp"

namespace romp {

struct StuffsState {
    std::vector<Stuff> stuffs = built_in_stuffs();

    void fields(this auto& self, auto&& field) { field("stuffs", self.stuffs); }
};

class Stuffs final : public SystemWith<StuffsState> {
public:
    static constexpr std::size_t most = 256;
    /// A model with a longer side than this gets no material from its name.
    static constexpr float longest_prop = 4.5f;

    /// What may harm a prop. Knocks and sparks harm only one that has a material. A tool or a
    /// script can also harm one whose name says nothing, unless it is a floor or the like.
    enum class Harm : std::uint8_t { by_chance, on_purpose };

    /// A prop's material, and its own way of breaking.
    struct MakeUp {
        const Stuff& stuff;
        Breakable own;

        Breakable::Pattern pattern() const { return own.pattern.value_or(stuff.pattern); }
    };

    Stuffs(Things& things, const Editor& editor) : things_(things), editor_(editor) {}

    std::span<const Stuff> all() const { return state_.stuffs; }
    const Stuff* called(std::string_view id) const;
    /// Takes the place of the one with its id. False if there is no room for another.
    bool define(Stuff stuff);

    /// Any id will do. What it gives is good until a material is defined.
    std::optional<MakeUp> of(ThingId id, Harm harm = Harm::by_chance) const;
    /// How it has been cut, or would be. A radial cut has yet to be told where it was hit.
    Cut cut_for(ThingId id, const MakeUp& make_up) const;

    void adopt(ThingId id) override { review(id); }
    void review(ThingId id) override;

private:
    Things& things_;
    const Editor& editor_;
};

} // namespace romp
