// How two ends come to share keys. It reads and writes streams, and knows nothing of sockets.
//
//     joiner: greeting →   ← host: greeting   joiner: proof →   ← host: proof, or a refusal
#pragma once

#include "wire/cipher.hpp"
#include "wire/records.hpp"
#include "wire/station.hpp"

#include <future>
#include <map>

namespace romp::wire {

/// Its start, up to the version, must never change: that is how a mismatch gets explained.
struct Greeting {
    static constexpr std::size_t longest_version = 40;

    std::uint64_t dialect = 0;
    std::string version;
    Key public_key{};
    bool has_password = false;
    Salt salt{};

    Bytes pack() const;
    static std::optional<Greeting> unpack(View bytes);
};

/// `Terms::dialect`, with this layer's own mixed in.
std::uint64_t full_dialect(const Terms& terms);

/// A station's password, and the guesses that have been made at it.
class Doorkeeper {
public:
    /// Nothing in it if the password couldn't be stretched.
    using Stretched = std::shared_future<std::optional<Key>>;

    Doorkeeper(Terms terms, const Limits& limits);

    const Terms& terms() const { return terms_; }
    const Salt& own_salt() const { return own_salt_; }
    /// Worked out on a thread, and once for each salt.
    Stretched stretched(const Salt& salt);

    bool may_guess(const std::string& who, double now) const;
    void note_wrong_guess(const std::string& who, double now);

private:
    Terms terms_;
    Salt own_salt_{};
    std::map<Salt, Stretched> stretched_;
    Rate each_rate_;
    Allowance guesses_;
    std::map<std::string, Allowance> guesses_by_;
};

class Handshake {
public:
    /// A host knows the other end by its address alone, and a joiner by how it was written.
    Handshake(Role role, Doorkeeper& doorkeeper, std::string who);

    /// Goes as far as it can. It leaves in `in` whatever follows the handshake.
    void advance(Stream& in, Stream& out, double now);

    /// Once it has succeeded. The first reliable count has been used each way.
    const std::optional<Cipher>& cipher() const { return agreed_; }
    const std::optional<Ending>& ending() const { return ending_; }

private:
    enum class Step : std::uint8_t { starting, greeting, stretching, proving };

    std::optional<View> next_record(Stream& in);
    void greet(Stream& out);
    void take_greeting(View body, Stream& out);
    void make_keys(Stream& out);
    void prove(const Cipher& cipher, Stream& out) const;
    void judge_joiner(View record, const Cipher& cipher, Stream& out, double now);
    void judge_host(View record, const Cipher& cipher);
    void refuse(std::string sentence);
    void refuse_stranger();

    Role role_;
    Doorkeeper& doorkeeper_;
    std::string who_;
    Step step_ = Step::starting;
    KeyExchange exchange_;
    Key their_key_{};
    Bytes transcript_; ///< Both greetings.
    Doorkeeper::Stretched stretched_;
    std::optional<Cipher> unproven_;
    std::optional<Cipher> agreed_;
    std::optional<Ending> ending_;
};

} // namespace romp::wire
