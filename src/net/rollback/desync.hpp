// Where two peers' worlds have parted.
#pragma once

#include "net/rollback/guesswork.hpp"

namespace romp::net::rollback {

struct Desync {
    /// The first that differs, or unless it `is_exact`, the check that found it.
    Tick tick = 0;
    /// Running those ticks again made it happen again.
    bool is_exact = false;
    /// In tick order, so the first is most likely the cause.
    std::vector<std::string> systems;

    /// `world` only gives the systems' names.
    static Desync between(const World& world, Tick tick, const Hashes& ours, const Hashes& theirs);
    /// With both peers' trails to its check.
    void narrow(const World& world, std::span<const Hashes> ours, std::span<const Hashes> theirs);

    std::string sentence(std::string_view guest) const;
};

} // namespace romp::net::rollback
