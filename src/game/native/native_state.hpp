// The components and singletons of a game's C++, as the bytes of its structs.
#pragma once

#include "base/ids.hpp"
#include "base/snapshot.hpp"

#include <map>

namespace romp {

class NativeState {
public:
    static constexpr std::size_t most_bytes = std::size_t{64} << 20;

    struct Kind {
        /// A byte for each of the struct's, with its bits clear where that has padding.
        Bytes mask;
        /// A singleton's thing is none. Each stays at its address while the game's code runs.
        std::map<ThingId, Bytes> held;
    };

    /// Its memory can't be trusted any more, so none of it runs again.
    bool has_crashed = false;

    /// Null until it has been registered.
    Kind* find(std::string_view name);
    Kind& register_kind(std::string_view name, Bytes mask);

    /// Zeroed. Null past the limit.
    std::byte* add(Kind& kind, ThingId thing);
    void remove(Kind& kind, ThingId thing);
    void forget(ThingId thing);
    /// Zeroed bytes that last until `tidy_up`, for a game that must be given something to write to.
    std::byte* scrap(std::size_t size) { return removed_.emplace_back(size).data(); }
    /// Call when none of the game's code is running.
    void tidy_up() { removed_.clear(); }

    void save(SnapshotWriter& out) const;
    void load(SnapshotReader& in);

private:
    std::map<std::string, Kind, std::less<>> kinds_;
    std::size_t bytes_ = 0;
    /// The game may still have a reference to one.
    std::vector<Bytes> removed_;
};

} // namespace romp
