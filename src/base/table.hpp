// Values by id. Unlike a sparse set it always runs in id order, whatever was added and removed
// before, so equal contents give equal ticks and equal hashes.
#pragma once

#include "base/pool.hpp"
#include "base/snapshot.hpp"

namespace romp {

/// A pointer to a value stays valid until that value is erased.
template <class Id, class T>
class Table {
public:
    std::size_t size() const { return values_.size(); }
    bool empty() const { return values_.empty(); }
    bool contains(const Id& id) const { return values_.contains(id); }

    /// Null when there is none.
    auto* find(this auto& self, const Id& id) {
        const auto found = self.values_.find(id);
        return found == self.values_.end() ? nullptr : &found->second;
    }
    /// Throws when there is none.
    auto& at(this auto& self, const Id& id) { return self.values_.at(id); }

    /// Adds or replaces.
    T& set(const Id& id, T value) {
        return values_.insert_or_assign(id, std::move(value)).first->second;
    }
    void erase(const Id& id) { values_.erase(id); }

    /// Sets it, or with nothing, erases it.
    void put(const Id& id, const std::optional<T>& value) {
        value ? void(set(id, *value)) : erase(id);
    }

    /// Yields (id, value) pairs. To erase along the way, loop over `ids()` instead.
    auto begin(this auto& self) { return self.values_.begin(); }
    auto end(this auto& self) { return self.values_.end(); }
    PooledList<Id> ids() const { return {std::from_range, std::views::keys(values_)}; }

    bool operator==(const Table&) const = default;

    void save(SnapshotWriter& out) const {
        out.write(size());
        for (const auto& [id, value] : values_) {
            out.write(id);
            out.write(value);
        }
    }

    void load(SnapshotReader& in) {
        values_.clear();
        for (auto left = in.expect_items(in.read<std::size_t>()); left > 0; --left) {
            const auto id = in.read<Id>();
            values_.emplace_hint(values_.end(), id, in.read<T>());
        }
    }

private:
    PooledMap<Id, T> values_;
};

/// How many entries there will be, once each of `changes` has been `put`.
template <class Id, class T>
std::size_t count_after(const Table<Id, T>& entries, const Table<Id, std::optional<T>>& changes) {
    std::size_t count = entries.size();
    for (const auto& [id, entry] : changes) {
        count += entry ? 1 : 0;
        count -= entries.contains(id) ? 1 : 0;
    }
    return count;
}

} // namespace romp
