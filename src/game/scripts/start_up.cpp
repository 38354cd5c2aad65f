#include "game/scripts/start_up.hpp"

#include "game/api/gameplay_registry.hpp"
#include "script/vm/plain_words.hpp"

namespace romp {
namespace {

constexpr std::size_t most_deeds = 5000;
constexpr std::size_t largest_results = 1000;

template <class Id>
Id id_in(const Datum& datum) {
    const auto* whole = std::get_if<std::int64_t>(&datum.value);
    return whole != nullptr ? static_cast<Id>(*whole) : Id::none;
}

bool makes(const Deed& deed, ValueType type) {
    const Operation& operation = gameplay_registry().api().operations[deed.operation];
    return !deed.results.empty() && operation.outputs.front().type == type;
}

bool starts_a_tween(const Deed& deed) {
    const Operation& operation = gameplay_registry().api().operations[deed.operation];
    return makes(deed, ValueType::whole) && operation.outputs.front().name == "tween";
}

bool puts_on_show(const Deed& deed) {
    constexpr std::array exhibits{"emitter", "mark", "sprite"};
    const Operation& operation = gameplay_registry().api().operations[deed.operation];
    return makes(deed, ValueType::whole) &&
           std::ranges::contains(exhibits, operation.outputs.front().name);
}

std::uint64_t hash_of_text(std::string_view text) {
    return hash_of(std::as_bytes(std::span(text)));
}

} // namespace

StartUp::StartUp(Runtime& runtime, RunId fresh, RunId earlier)
    : runtime_(runtime), fresh_(runtime.runs().at(fresh)), earlier_(earlier),
      is_watched_(runtime.spotlight.is_on(fresh_)) {
    if (earlier != RunId::none) {
        for (Deed& deed : runtime.runs().at(earlier).deeds) {
            unclaimed_.push_back(&deed);
        }
    }
}

Deed* StartUp::claim(const auto& fits) {
    const auto found = std::ranges::find_if(
        unclaimed_, [&](const Deed* old) { return old != nullptr && fits(*old); });
    return found == unclaimed_.end() ? nullptr : std::exchange(*found, nullptr);
}

std::optional<int> StartUp::before(lua_State* lua, int operation) {
    under_way_ = deed_for(lua, operation);
    if (!under_way_) {
        return {};
    }
    const Deed& deed = *under_way_;
    // What was done to a thing that has been made anew must be done again.
    const bool is_stale = std::ranges::find_first_of(deed.subjects, remade_) != deed.subjects.end();
    const Deed* same = claim([&](const Deed& old) {
        return !is_stale && old.operation == operation && old.arguments == deed.arguments;
    });
    is_recalling_ = same != nullptr;
    if (is_recalling_) {
        for (const Datum& result : same->results) {
            Marshal<Datum>::push(lua, result);
        }
        return same->results.size();
    }
    if (Deed* edited = gameplay_registry().way_of(operation) == AtReload::remake
                           ? claim_edited(deed)
                           : nullptr) {
        // The earlier run may yet be the one that goes on.
        edited->arguments = deed.arguments;
        runtime_.made_before = remade_.emplace_back(id_in<ThingId>(edited->results.front()));
    }
    return {};
}

void StartUp::after(lua_State* lua, int operation, int arguments, int results) {
    runtime_.made_before = ThingId::none;
    if (auto deed = std::exchange(under_way_, {}); deed && deed->operation == operation) {
        std::size_t size = 0;
        for (int index = -results; index < 0; ++index) {
            size += deed->results.emplace_back(Datum::of({lua, index})).size();
        }
        if (size <= largest_results) {
            if (!is_recalling_ && !makes(*deed, ValueType::thing) &&
                !makes(*deed, ValueType::joint) && !puts_on_show(*deed) && !starts_a_tween(*deed)) {
                lasting_.push_back(fresh_.deeds.size());
            }
            fresh_.deeds.push_back(*std::move(deed));
        }
    }
    if (is_watched_) {
        runtime_.spotlight.after(lua, operation, arguments, results);
    }
}

std::optional<Deed> StartUp::deed_for(lua_State* lua, int operation) {
    const Registry& registry = gameplay_registry();
    runtime_.made_before = ThingId::none;
    if (registry.way_of(operation) == AtReload::repeat || fresh_.deeds.size() == most_deeds) {
        return {};
    }
    Deed deed{operation};
    SnapshotWriter spelling;
    try {
        for (const auto& [index, pin] :
             std::views::enumerate(registry.api().operations[operation].inputs)) {
            const Datum argument = Datum::of({lua, static_cast<int>(index) + 1});
            spelling.write(argument);
            if (pin.type == ValueType::thing) {
                deed.subjects.push_back(id_in<ThingId>(argument));
            }
        }
    } catch (const Failure&) {
        return {};
    }
    deed.arguments = hash_of(spelling.bytes());
    if (registry.way_of(operation) == AtReload::remake) {
        const std::size_t line = whereabouts(lua).place.line;
        deed.line = line > 0 && line <= line_hashes().size() ? line_hashes()[line - 1] : 0;
    }
    return deed;
}

Deed* StartUp::claim_edited(const Deed& deed) {
    const auto on_line = [&](const auto& is_right) {
        return claim(
            [&](const Deed& old) { return old.operation == deed.operation && is_right(old.line); });
    };
    // One from the very same line, or else from a line that is no longer there.
    Deed* old = on_line([&](std::uint64_t line) { return line == deed.line; });
    return old != nullptr ? old : on_line([&](std::uint64_t line) {
        return !std::ranges::contains(line_hashes(), line);
    });
}

const std::vector<std::uint64_t>& StartUp::line_hashes() {
    if (line_hashes_.empty()) {
        for (const auto each :
             std::views::split(runtime_.sources.find(fresh_.source)->text, '\n')) {
            const std::string_view line(each);
            line_hashes_.push_back(
                hash_of_text(line.substr(std::min(line.find_first_not_of(" \t"), line.size()))));
        }
    }
    return line_hashes_;
}

void StartUp::keep_leftovers() {
    for (const Deed* deed : unclaimed_) {
        if (deed != nullptr && fresh_.deeds.size() < most_deeds) {
            fresh_.deeds.push_back(*deed);
        }
    }
}

void StartUp::clear_leftovers() {
    const auto is_earliers = [this](auto id) {
        const Belongings::Maker* maker = runtime_.belongings.maker_of(id);
        return maker != nullptr && maker->run == earlier_;
    };
    for (const Deed* deed : unclaimed_) {
        if (deed != nullptr && makes(*deed, ValueType::thing)) {
            if (const auto thing = id_in<ThingId>(deed->results.front()); is_earliers(thing)) {
                runtime_.doom(thing);
            }
        } else if (deed != nullptr && makes(*deed, ValueType::joint)) {
            if (const auto joint = id_in<JointId>(deed->results.front()); is_earliers(joint)) {
                runtime_.systems.joints.remove(joint);
            }
        } else if (deed != nullptr && puts_on_show(*deed)) {
            runtime_.systems.show.remove(id_in<ShowId>(deed->results.front()));
        } else if (deed != nullptr && starts_a_tween(*deed)) {
            runtime_.systems.tweens.remove(id_in<TweenId>(deed->results.front()));
        }
    }
}

void StartUp::pass_deeds_back() {
    PooledList<Deed>& deeds = runtime_.runs().at(earlier_).deeds;
    unclaimed_.clear();
    for (const std::size_t index : std::exchange(lasting_, {})) {
        if (deeds.size() < most_deeds) {
            deeds.push_back(fresh_.deeds[index]);
        }
    }
}

} // namespace romp
