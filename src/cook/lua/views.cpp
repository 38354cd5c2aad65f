// `Writer`: views of lists. The console has no cache for data, so finding a list's items and its
// length afresh for each item would cost several times what the item does.
#include "cook/lua/writer.hpp"

namespace romp::cook::lua {
namespace {

/// There are registers for no more.
constexpr std::size_t most_views = 6;
constexpr std::size_t most_changes = 16;

} // namespace

void Writer::open_views(const Loop& loop) {
    for (const Variable* list : loop.lists) {
        const Shape& shape = types_.shape(list->type);
        const auto spoils_it = [&](const auto& change) {
            return change.second != list && &types_.shape(change.first) == &shape;
        };
        if (!loop.calls_out && !list->is_changed && !list->type.can_be_untrue() &&
            shape.kind() == Shape::Kind::list && views_.size() < most_views &&
            !views_.contains(list) && std::ranges::none_of(loop.changes, spoils_it)) {
            views_[list] = temporary();
            put(fmt::format("auto {} = {}->view();", views_[list], list->name));
        }
    }
}

std::string Writer::view_of(const Code& list) {
    const Variable* variable = list.variable;
    if (variable == nullptr || types_.shape(list.type).kind() != Shape::Kind::list) {
        return list.tight();
    }
    const std::size_t outside = variable->owner == &routine_ ? variable->loops_round_it : 0;
    for (Loop* loop : loops_ | std::views::drop(outside)) {
        if (loop->lists.size() < most_views && !std::ranges::contains(loop->lists, variable)) {
            loop->lists.push_back(variable);
            types_.learn();
        }
    }
    return views_.contains(variable) ? views_[variable] : list.tight();
}

void Writer::note_change(const Code& list, bool is_through_its_view) {
    const Variable* variable = is_through_its_view ? list.variable : nullptr;
    const auto is_this = [&](const auto& change) {
        return change.second == variable && &types_.shape(change.first) == &types_.shape(list.type);
    };
    program_.spend(loops_.size());
    for (Loop* loop : loops_) {
        if (loop->changes.size() == most_changes) {
            types_.learn(loop->calls_out);
        } else if (std::ranges::none_of(loop->changes, is_this)) {
            loop->changes.emplace_back(list.type, variable);
            types_.learn();
        }
    }
}

void Writer::note_call() {
    for (Loop* loop : loops_) {
        types_.learn(loop->calls_out);
    }
}

} // namespace romp::cook::lua
