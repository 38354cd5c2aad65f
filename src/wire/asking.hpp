// What a search asks and a host replies. Neither is sealed, and no reply is bigger than its
// question.
#pragma once

#include "wire/packing.hpp"
#include "wire/station.hpp"

namespace romp::wire {

/// The `token` comes back in replies, which shows that they answer this search.
Bytes pack_question(std::uint64_t token);
std::optional<std::uint64_t> unpack_question(View bytes);

struct Reply {
    static constexpr std::size_t longest_name = 64;

    std::uint64_t token = 0;
    std::uint64_t host = 0; ///< The same on each of its networks.
    std::uint64_t dialect = 0;
    std::string version;
    Poster poster;

    Bytes pack() const;
    static std::optional<Reply> unpack(View bytes);
};

} // namespace romp::wire
