#include "game/scripts/hooks.hpp"

#include <cstring>

namespace romp {

void Hooks::add(const Name& name, ThingId about, LuaRef function) {
    saved_.clear();
    const auto [entry, is_new] = hooks_.try_emplace(name, about, last_order_ + 1);
    vm_.release(std::exchange(entry->second.function, function));
    if (is_new) {
        ++last_order_;
        index(*entry);
    }
}

void Hooks::remove(const Name& name) {
    if (const auto found = hooks_.find(name); found != hooks_.end()) {
        saved_.clear();
        vm_.release(found->second.function);
        by_topic_.erase(topic_of(*found));
        by_order_.erase(found->second.order);
        hooks_.erase(found);
    }
}

void Hooks::remove_all(RunId run) {
    while (!of(run).empty()) {
        remove(of(run).front().first);
    }
}

Hooks::Range Hooks::of(RunId run) const {
    return {hooks_.lower_bound({run}), hooks_.lower_bound({RunId{std::to_underlying(run) + 1}})};
}

bool Hooks::has(std::string_view event, ThingId about) const {
    return by_topic_.lower_bound({event, about, 0}) !=
           by_topic_.upper_bound({event, about, last_order_});
}

PooledList<Hooks::Listener> Hooks::listeners(std::string_view event, ThingId about) const {
    PooledList<Listener> found;
    const auto gather = [&](ThingId thing) {
        const auto end = by_topic_.upper_bound({event, thing, last_order_});
        for (auto each = by_topic_.lower_bound({event, thing, 0}); each != end; ++each) {
            found.push_back({std::get<std::uint64_t>(each->first), each->second});
        }
    };
    gather(ThingId::none);
    if (about != ThingId::none) {
        gather(about);
        std::ranges::sort(found, {}, &Listener::order);
    }
    return found;
}

LuaRef Hooks::function_of(Listener listener) const {
    const auto found = by_order_.find(listener.order);
    return found == by_order_.end() ? LuaRef::none : found->second->function;
}

void Hooks::save(SnapshotWriter& out) const {
    if (saved_.empty()) {
        SnapshotWriter fresh;
        fresh.write(last_order_);
        fresh.write(hooks_.size());
        for (const auto& [name, hook] : hooks_) {
            fresh.write(name);
            fresh.write(hook);
        }
        saved_ = std::move(fresh).bytes();
    }
    out.write_bytes(saved_.data(), saved_.size());
}

void Hooks::load(SnapshotReader& in) {
    if (!saved_.empty() && saved_.size() <= in.rest().size() &&
        std::memcmp(saved_.data(), in.rest().data(), saved_.size()) == 0) {
        in = SnapshotReader(in.rest().subspan(saved_.size()));
        return;
    }
    saved_.clear();
    by_topic_.clear();
    by_order_.clear();
    hooks_.clear();
    in.read(last_order_);
    for (auto left = in.read<std::size_t>(); left > 0; --left) {
        auto name = in.read<Name>();
        index(*hooks_.emplace_hint(hooks_.end(), std::move(name), in.read<Hook>()));
    }
}

void Hooks::index(const Entry& entry) {
    by_topic_.emplace(topic_of(entry), entry.first.run);
    by_order_.emplace(entry.second.order, &entry.second);
}

} // namespace romp
