// Values that are saved between runs.
#include "base/text.hpp"
#include "game/api/answers.hpp"
#include "game/api/topics.hpp"

namespace romp {
namespace {

void set_stored(Runtime& game, std::string_view key, Datum value) {
    const std::string name = checked_name(key, "key");
    const Datum* old = game.store.all().find(name);
    charge(old != nullptr ? old->size() : 0);
    if (!game.store.set(name, std::move(value))) {
        refuse("The store is full: it holds 1 MB in all, in tables up to 15 deep.");
    }
}

void save(Runtime& game, std::string_view key, LuaValue value) {
    set_stored(game, key, Datum::of(value));
}

void forget(Runtime& game, std::string_view key) {
    set_stored(game, key, {});
}

Datum load(Runtime& game, std::string_view key, std::optional<LuaValue> otherwise) {
    const Datum* value = game.store.all().find(checked_name(key, "key"));
    if (value == nullptr) {
        return otherwise ? Datum::of(*otherwise) : Datum();
    }
    charge(value->size() / 16);
    return *value;
}

Count add(Runtime& game, std::string_view key, std::optional<double> amount) {
    const Datum* old = game.store.all().find(checked_name(key, "key"));
    if (old != nullptr && !old->number()) {
        refuse(in_quotes(key) + " holds something that isn't a number, so it can't be added to.");
    }
    const double sum = (old != nullptr ? *old->number() : 0) + amount.value_or(1);
    const bool is_whole = sum == std::floor(sum) && std::abs(sum) < 1e15;
    set_stored(game, key, is_whole ? Datum{static_cast<std::int64_t>(sum)} : Datum{sum});
    return {sum};
}

Datum keys(Runtime& game) {
    Datum::Entries list;
    for (const auto& [key, value] : game.store.all()) {
        append(list, Datum{key});
    }
    charge(bind::value_cost * list.size());
    return {std::move(list)};
}

} // namespace

void register_store(Registry& api) {
    const Pin key{"key", "\"best\""};
    api.topic("Saved values");
    api.action<save>(
        "store.save", "save",
        "Keeps a number, text, flag, Vec or table of them for the next time this level is played.",
        {key, {"value", "0"}});
    api.action<add>("store.add", "add to saved",
                    "Adds `amount`, or 1, to a saved number that starts at 0.",
                    {key, {"amount", "1"}}, {"total"});
    api.action<forget>("store.remove", "forget", "Forgets a saved value.", {key});
    api.value<load>("store.load", "saved value",
                    "A copy of what was saved, or else of `otherwise`.", {key, {"otherwise", "0"}},
                    {"value"});
    api.at_reload(AtReload::recall);
    api.value<keys>("store.keys", "saved keys", "A list of the keys that have values, in order.",
                    {}, {"keys"})
        .outputs[0]
        .type = ValueType::table;
}

} // namespace romp
