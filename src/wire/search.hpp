// Finds the hosts on this machine's own networks, by asking them all once a second.
#pragma once

#include "wire/station.hpp"

namespace romp::wire {

inline constexpr std::uint16_t search_port = 27666;

struct Found {
    Address address;
    Poster poster; ///< Anyone can say anything here. Its name is at least short and printable.
    std::string version;
    bool version_matches = false;

    bool operator==(const Found&) const = default;
};

class Search {
public:
    /// It opens its socket at the first pump. The password isn't used.
    explicit Search(const Terms& terms, Stopwatch watch = real_stopwatch());
    ~Search();
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    void pump();
    /// In the order that they first answered. One that has stopped goes after a few seconds.
    std::vector<Found> found() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace romp::wire
