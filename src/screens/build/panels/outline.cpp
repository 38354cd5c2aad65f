#include "screens/build/panels/outline.hpp"

#include "base/text.hpp"

namespace romp::build {
namespace {

std::size_t place_among_siblings(const World& world, ThingId id) {
    const auto& siblings = world.editor().children_of(world.level().things.at(id).parent);
    return std::ranges::distance(siblings.begin(), siblings.find(id));
}

} // namespace

void Outline::refresh(const World& world) {
    const std::uint64_t revision = world.editor().outline_revision();
    if (std::exchange(listed_at_, revision) == revision) {
        return;
    }
    if (filter_.empty()) {
        return list_runs(world);
    }
    found_.clear();
    const std::string wanted = lower_case(filter_);
    for (const auto& [id, placement] : world.level().things) {
        if (lower_case(name_of(world, placement)).contains(wanted)) {
            found_.push_back(id);
        }
    }
}

void Outline::list_runs(const World& world) {
    std::set<std::pair<ThingId, ThingId>> open_children;
    for (const ThingId id : unfolded_) {
        if (const Placement* placement = world.level().things.find(id)) {
            open_children.emplace(placement->parent, id);
        }
    }
    runs_.clear();
    size_ = 0;
    // A run ends with a child that is unfolded, and its siblings go on after all that is in it.
    for (std::vector<Run> waiting{{}}; !waiting.empty();) {
        Run run = waiting.back();
        waiting.pop_back();
        std::size_t end = world.editor().children_of(run.parent).size();
        if (const auto open = open_children.lower_bound({run.parent, ThingId::none});
            open != open_children.end() && open->first == run.parent) {
            end = place_among_siblings(world, open->second) + 1;
            waiting.push_back({0, run.parent, end, run.depth});
            waiting.push_back({0, open->second, 0, run.depth + 1});
            open_children.erase(open);
        }
        if (end > run.first_child) {
            run.first_row = std::exchange(size_, size_ + end - run.first_child);
            runs_.push_back(run);
        }
    }
}

Outline::Row Outline::at(const World& world, std::size_t index) const {
    if (!filter_.empty()) {
        return {found_.at(index)};
    }
    const Run& run = *std::prev(std::ranges::upper_bound(runs_, index, {}, &Run::first_row));
    const auto place = static_cast<std::ptrdiff_t>(run.first_child + index - run.first_row);
    return {*std::next(world.editor().children_of(run.parent).begin(), place), run.depth};
}

std::optional<std::size_t> Outline::reveal(const World& world, ThingId id) {
    const auto& things = world.level().things;
    const ThingId parent = things.at(id).parent;
    for (ThingId above = parent; above != ThingId::none; above = things.at(above).parent) {
        if (!is_unfolded(above)) {
            flip_fold(above);
        }
    }
    refresh(world);
    if (!filter_.empty()) {
        const auto found = std::ranges::find(found_, id);
        return found != found_.end() ? std::optional(found - found_.begin()) : std::nullopt;
    }
    const std::size_t place = place_among_siblings(world, id);
    const auto run = std::ranges::find_last_if(
        runs_, [&](const Run& each) { return each.parent == parent && each.first_child <= place; });
    return run.front().first_row + place - run.front().first_child;
}

void Outline::set_filter(std::string words) {
    filter_ = std::move(words);
    listed_at_.reset();
}

void Outline::flip_fold(ThingId id) {
    if (unfolded_.erase(id) == 0) {
        unfolded_.insert(id);
    }
    listed_at_.reset();
}

} // namespace romp::build
