#include "game/widgets/interface.hpp"

#include "base/text.hpp"
#include "game/widgets/widget.hpp"
#include "script/registry.hpp"

#include <cstring>

namespace romp {
namespace {

/// What its `bind` is to hold. Nothing if that can't be done to it.
std::optional<Datum> outcome_of(const Interaction& done, const widgets::Widget& widget) {
    using enum widgets::Widget::Kind;
    switch (done.kind) {
    case Interaction::Kind::changed:
        return widget.kind == slider  ? std::optional(Datum{double{done.amount}})
               : widget.kind == check ? std::optional(Datum{done.amount > 0})
                                      : std::nullopt;
    case Interaction::Kind::typed:
        return widget.kind == field ? std::optional(Datum{done.text}) : std::nullopt;
    default:
        return Datum{};
    }
}

} // namespace

void Interface::define(const std::string& name, Datum table, RunId by) {
    if (!state_.sheets.contains(name) && state_.sheets.size() == most_sheets) {
        refuse(fmt::format("A game can have only {} screens.", most_sheets));
    }
    auto sheet = std::make_shared<const widgets::Sheet>(widgets::Sheet::from(table, name));
    const SheetDefinition* old = state_.sheets.find(name);
    std::vector<RunId> owners = old != nullptr ? old->defined_by : std::vector<RunId>();
    std::erase(owners, by);
    owners.push_back(by);
    state_.sheets.set(name, {std::move(table), std::move(owners), std::move(sheet)});
}

void Interface::forget_those_of(RunId run) {
    for (const std::string& name : state_.sheets.ids()) {
        std::vector<RunId>& owners = state_.sheets.at(name).defined_by;
        if (std::erase(owners, run) > 0 && owners.empty()) {
            state_.sheets.erase(name);
            close(name);
        }
    }
}

bool Interface::open(const std::string& name) {
    close(name);
    if (!state_.sheets.contains(name) || state_.open.size() == most_open) {
        return false;
    }
    state_.open.push_back(name);
    return true;
}

bool Interface::set(const std::string& key, Datum value) {
    return state_.values.set(key, std::move(value));
}

bool Interface::show(Readout readout) {
    const auto known = std::ranges::find(state_.readouts, readout.name, &Readout::name);
    if (known != state_.readouts.end()) {
        *known = std::move(readout);
    } else if (state_.readouts.size() < most_readouts) {
        state_.readouts.push_back(std::move(readout));
    } else {
        return false;
    }
    return true;
}

void Interface::hide(std::string_view name) {
    std::erase_if(state_.readouts, [&](const Readout& each) { return each.name == name; });
}

void Interface::obey(const Interaction& interaction) {
    if (!is_open(interaction.screen)) {
        return;
    }
    const widgets::Sheet& sheet = *state_.sheets.at(interaction.screen).sheet;
    Interaction done = interaction;
    done.text = cut_text(done.text, Interaction::longest_text);
    if (done.kind != Interaction::Kind::backed_out) {
        const widgets::Widget* widget =
            done.widget.empty() ? nullptr : sheet.root.find(done.widget);
        const std::optional<Datum> outcome =
            widget != nullptr ? outcome_of(done, *widget) : std::nullopt;
        if (!outcome) {
            return;
        }
        if (!outcome->is_nil() && !widget->bind.empty()) {
            set(widget->bind, *outcome);
        }
    } else if (!sheet.closes || !close(done.screen)) {
        return;
    }
    const int first = std::to_underlying(Event::Kind::widget_pressed);
    journal_.raise({.kind = static_cast<Event::Kind>(first + std::to_underlying(done.kind)),
                    .interaction = std::move(done)});
}

void Interface::load(SnapshotReader& in) {
    // Reading screens from their tables is slow, and they are seldom different.
    SnapshotWriter present;
    present.write(state_.sheets);
    if (const std::span same = present.bytes();
        same.size() <= in.rest().size() &&
        std::memcmp(same.data(), in.rest().data(), same.size()) == 0) {
        in = SnapshotReader(in.rest().subspan(same.size()));
        state_.fields([&]<class T>(const char* /*name*/, T& member) {
            if constexpr (!std::same_as<T, decltype(state_.sheets)>) {
                in.read(member);
            }
        });
        return;
    }
    in.read(state_);
    for (auto& [name, definition] : state_.sheets) {
        definition.sheet =
            std::make_shared<const widgets::Sheet>(widgets::Sheet::from(definition.table, name));
    }
}

} // namespace romp
