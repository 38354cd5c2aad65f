#include "game/panels.hpp"

namespace romp {

bool Panels::put(Panel::Side side, Panel::Row row) {
    Panel* panel = state_.find(side);
    if (panel == nullptr) {
        return false;
    }
    if (const auto known = std::ranges::find(panel->rows, row.name, &Panel::Row::name);
        known != panel->rows.end()) {
        *known = std::move(row);
    } else if (panel->rows.size() < most_rows) {
        panel->rows.push_back(std::move(row));
    } else {
        return false;
    }
    return true;
}

void Panels::close_those_of(RunId run) {
    for (const Panel::Side side : state_.ids()) {
        if (state_.at(side).opened_by == run) {
            close(side);
        }
    }
}

void Panels::press(const command::Press& press) {
    const auto kind = press.step == 0 ? Panel::Row::Kind::button : Panel::Row::Kind::stepper;
    const auto is_it = [&](const Panel::Row& row) {
        return row.name == press.row && row.kind == kind;
    };
    if (std::ranges::any_of(state_, [&](const auto& each) {
            return std::ranges::any_of(each.second.rows, is_it);
        })) {
        journal_.raise({.kind = Event::Kind::pressed,
                        .push = x_axis * static_cast<float>(press.step),
                        .text = press.row});
    }
}

} // namespace romp
