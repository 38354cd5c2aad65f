// All of Romp's cryptography, which is all libsodium's: agreeing on keys, and sealing with them.
#pragma once

#include "wire/link.hpp"
#include "wire/packing.hpp"

#include <bitset>

namespace romp::wire {

using Key = std::array<std::byte, 32>;
using Salt = std::array<std::byte, 16>;

enum class Role : bool { joiner, host };

/// From the system, and so not for the tick.
void fill_at_random(std::span<std::byte> bytes);
std::uint64_t random_number();

/// Argon2id, which takes about a tenth of a second. Nothing if there isn't the memory for it.
std::optional<Key> stretch(std::string_view password, const Salt& salt);

/// One key for each direction. A lane and a count make the nonce, so none may be sealed twice.
class Cipher {
public:
    static constexpr std::size_t tag_size = 16;

    /// Adds `plain` to `out`, sealed. What is in `out` from `header` on is authenticated with it.
    void seal(Lane lane, std::uint64_t count, View plain, Bytes& out, std::size_t header) const;
    std::optional<Bytes> open(Lane lane, std::uint64_t count, View header, View sealed) const;

    /// The same at both ends, and no secret. It tells whose a datagram is.
    std::uint64_t name() const { return name_; }

private:
    friend class KeyExchange;

    struct Secret {
        Key key{};

        Secret() = default;
        Secret(const Secret&) = default;
        Secret& operator=(const Secret&) = default;
        ~Secret();
    };

    Secret sending_;
    Secret receiving_;
    std::uint64_t name_ = 0;
};

/// A key pair for one handshake.
class KeyExchange {
public:
    KeyExchange();

    const Key& public_key() const { return public_; }
    /// The ciphers of the two ends match only if their passwords and their transcripts do.
    std::optional<Cipher> agree(Role role, const Key& theirs, const Key& stretched,
                                View transcript) const;

private:
    Key public_{};
    Cipher::Secret secret_;
};

/// Which counts have been seen of late, as in IPsec.
class ReplayWindow {
public:
    static constexpr std::size_t size = 1024;

    /// False for one that has been seen, or is too old to tell.
    bool is_new(std::uint64_t count) const;
    void mark(std::uint64_t count);
    /// One more than the highest so far.
    std::uint64_t next() const { return next_; }

private:
    std::uint64_t next_ = 0;
    std::bitset<size> seen_; ///< By how far each is behind the highest.
};

} // namespace romp::wire
