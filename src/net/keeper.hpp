// Whoever saves a shared level. Nobody is told of an edit until it is safe.
#pragma once

#include <cstdint>

namespace romp::net {

class Keeper {
public:
    virtual ~Keeper() = default;
    /// How many saves will have finished, once the level as it is now has been.
    virtual std::uint64_t saves_needed() const = 0;
    virtual std::uint64_t saves_finished() const = 0;
    /// The last try went wrong, as on a full disk.
    virtual bool is_failing() const { return false; }
};

} // namespace romp::net
