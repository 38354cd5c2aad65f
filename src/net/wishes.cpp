#include "net/wishes.hpp"

#include "base/text.hpp"

namespace romp::net {
namespace {

using namespace command;

// The members of each command that can travel. One with no members needs no line here.
// clang-format off
auto parts(LookFrom& it) { return std::tie(it.eye, it.target, it.device); }
auto parts(Press& it) { return std::tie(it.row, it.step); }
auto parts(Walk& it) { return std::tie(it.on, it.position, it.yaw); }
auto parts(Stroll& it) { return std::tie(it); }
auto parts(command::Deed& it) { return std::tie(it.kind, it.tool); }
auto parts(command::Place& it) { return std::tie(it.block, it.asset, it.position, it.yaw, it.variant); }
auto parts(Tap& it) { return std::tie(it.thing, it.point); }
auto parts(Grab& it) { return std::tie(it.thing, it.point, it.pointer); }
auto parts(Carry& it) { return std::tie(it.pointer); }
auto parts(Remove& it) { return std::tie(it.thing); }
auto parts(Swing& it) { return std::tie(it.target, it.point, it.heading, it.leftward, it.tool); }
auto parts(Use& it) { return std::tie(it.tool, it.thing, it.point, it.normal, it.other, it.other_point, it.gesture); }
auto parts(Throw& it) { return std::tie(it.from, it.velocity); }
auto parts(SetScript& it) { return std::tie(it.key, it.script); }
auto parts(Try& it) { return std::tie(it.key, it.line); }
auto parts(Revise& it) { return std::tie(it.things, it.joints, it.scripts, it.settings, it.gesture, it.land); }
auto parts(Sculpt& it) { return std::tie(it.brush, it.gesture); }
auto parts(Abandon& it) { return std::tie(it.gesture); }
auto parts(Topple& it) { return std::tie(it.thing); }
auto parts(BeginRound& it) { return std::tie(it.on, it.style, it.carried); }
auto parts(Act& it) { return std::tie(it.name, it.value); }
auto parts(Steer& it) { return std::tie(it.stick, it.pointer); }
auto parts(Interact& it) { return std::tie(it.interaction); }
auto parts(Point& it) { return std::tie(it.pointing); }
auto parts(Chat& it) { return std::tie(it.text); }
// clang-format on

template <class Bare>
    requires(std::is_empty_v<Bare> && !std::same_as<Bare, Stay>)
auto parts(Bare& /*it*/) {
    return std::tie();
}

template <class Kind>
concept Travels = requires(Kind& wish) { parts(wish); };

/// Makes all that is in it fit to be written to a level's file.
template <class T>
void tidy(T& value, std::string_view name = {}) {
    if constexpr (std::same_as<T, std::string>) {
        value = name == "unknown" ? "" : cut_text(value, value.size());
    } else if constexpr (std::same_as<T, Unknown>) {
        value = {};
    } else if constexpr (snapshot::Listed<T>) {
        value.fields([](const char* field, auto& member) { tidy(member, field); });
    } else if constexpr (snapshot::Optional<T>) {
        if (value) {
            tidy(*value);
        }
    } else if constexpr (requires { value.ids(); }) {
        T tidied;
        for (auto [key, entry] : std::vector(std::from_range, value)) {
            auto own_key = key;
            tidy(own_key);
            tidy(entry);
            tidied.set(own_key, std::move(entry));
        }
        value = std::move(tidied);
    } else if constexpr (std::ranges::range<T>) {
        std::ranges::for_each(value, [](auto& item) { tidy(item); });
    }
}

template <std::size_t Index = 0>
Command read_wish(SnapshotReader& in, std::size_t index) {
    if constexpr (Index < std::variant_size_v<Command>) {
        using Kind = std::variant_alternative_t<Index, Command>;
        if constexpr (Travels<Kind>) {
            if (index == Index) {
                Kind wish;
                std::apply([&](auto&... part) { ((in.read(part), tidy(part)), ...); }, parts(wish));
                return wish;
            }
        }
        return read_wish<Index + 1>(in, index);
    } else {
        throw Failure({.sentence = "That is no command that a player may send."});
    }
}

void restore_each(auto& changes, const auto& entries) {
    for (auto& [id, entry] : changes) {
        if (const auto* old = entries.find(id); entry && old != nullptr) {
            entry->unknown = old->unknown;
        }
    }
}

} // namespace

bool can_travel(const Command& command) {
    return std::visit([]<class Kind>(const Kind& /*wish*/) { return Travels<Kind>; }, command);
}

void write_wishes(SnapshotWriter& out, std::span<const Command> wishes) {
    out.write(static_cast<std::uint16_t>(std::ranges::count_if(wishes, can_travel)));
    for (Command wish : wishes | std::views::filter(can_travel)) {
        out.write(static_cast<std::uint8_t>(wish.index()));
        std::visit(
            [&]<class Kind>(Kind& each) {
                if constexpr (Travels<Kind>) {
                    std::apply([&](const auto&... part) { (out.write(part), ...); }, parts(each));
                }
            },
            wish);
    }
}

PooledList<Command> read_wishes(SnapshotReader& in) {
    PooledList<Command> wishes;
    for (auto left = in.expect_items(in.read<std::uint16_t>()); left > 0; --left) {
        wishes.push_back(read_wish(in, in.read<std::uint8_t>()));
    }
    return wishes;
}

void restore_unknown(Command& wish, const Level& level) {
    if (auto* revise = std::get_if<Revise>(&wish)) {
        restore_each(revise->things, level.things);
        restore_each(revise->joints, level.joints);
        restore_each(revise->scripts, level.scripts);
        restore_each(revise->land.terrains, level.land.terrains);
    } else if (auto* set = std::get_if<SetScript>(&wish); set != nullptr && set->script) {
        const Script* old = level.scripts.find(set->key);
        set->script->unknown = old != nullptr ? old->unknown : "";
    }
}

} // namespace romp::net
