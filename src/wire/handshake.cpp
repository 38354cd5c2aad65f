#include "wire/handshake.hpp"

#include <fmt/format.h>

namespace romp::wire {
namespace {

constexpr std::uint32_t greeting_mark = 0x504d4f52; // "ROMP"
/// Goes up whenever a layout in this layer changes.
constexpr std::uint64_t wire_edition = 1;
constexpr std::size_t longest_handshake_record = 512;

/// Sent in the clear, since there are no keys to seal it with.
enum class Verdict : std::uint8_t { wrong_password = 1, too_many_guesses };

bool is_proof(View record, const Cipher& cipher) {
    return cipher
        .open(Lane::reliable, 0, record.first(record_header_size),
              record.subspan(record_header_size))
        .has_value();
}

std::string mismatch_sentence(const std::string& theirs, const std::string& ours) {
    if (theirs == ours) {
        return fmt::format("That game runs another build of version {}. Both need the same one.",
                           ours);
    }
    return fmt::format("That game runs version {}, and this is version {}. Both need the same one.",
                       theirs, ours);
}

} // namespace

std::uint64_t full_dialect(const Terms& terms) {
    return hash_of(std::as_bytes(std::span(terms.version)), terms.dialect + wire_edition);
}

Bytes Greeting::pack() const {
    return Packer()
        .number(greeting_mark)
        .number(dialect)
        .words(version, longest_version)
        .raw(public_key)
        .number<std::uint8_t>(has_password)
        .raw(salt)
        .done();
}

std::optional<Greeting> Greeting::unpack(View bytes) {
    Unpacker in(bytes);
    const bool is_ours = in.number<std::uint32_t>() == greeting_mark;
    Greeting greeting{.dialect = in.number<std::uint64_t>(), .version = in.words(longest_version)};
    if (!is_ours || !in.is_sound()) {
        return std::nullopt;
    }
    // Another version's may go on differently. A key that is left at zero is refused later.
    in.raw(greeting.public_key);
    greeting.has_password = in.number<std::uint8_t>() != 0;
    in.raw(greeting.salt);
    return greeting;
}

Doorkeeper::Doorkeeper(Terms terms, const Limits& limits)
    : terms_(std::move(terms)), each_rate_(limits.guesses_from_one),
      guesses_(limits.guesses_from_all) {
    fill_at_random(own_salt_);
}

Doorkeeper::Stretched Doorkeeper::stretched(const Salt& salt) {
    Stretched& known = stretched_[salt];
    if (!known.valid() && terms_.password.empty()) {
        std::promise<std::optional<Key>> nothing_to_do;
        nothing_to_do.set_value(Key{});
        known = nothing_to_do.get_future();
    } else if (!known.valid()) {
        known = std::async(std::launch::async, stretch, terms_.password, salt);
    }
    return known;
}

bool Doorkeeper::may_guess(const std::string& who, double now) const {
    const auto own = guesses_by_.find(who);
    return guesses_.left(now) >= 1 && (own == guesses_by_.end() || own->second.left(now) >= 1);
}

void Doorkeeper::note_wrong_guess(const std::string& who, double now) {
    std::erase_if(guesses_by_,
                  [&](const auto& each) { return each.second.left(now) >= each_rate_.burst; });
    guesses_by_.try_emplace(who, each_rate_).first->second.spend(1, now);
    guesses_.spend(1, now);
}

Handshake::Handshake(Role role, Doorkeeper& doorkeeper, std::string who)
    : role_(role), doorkeeper_(doorkeeper), who_(std::move(who)) {}

void Handshake::advance(Stream& in, Stream& out, double now) {
    if (step_ == Step::starting) {
        step_ = Step::greeting;
        if (role_ == Role::joiner) {
            greet(out);
        }
    }
    if (step_ == Step::greeting) {
        if (const auto record = next_record(in)) {
            take_greeting(record->subspan(record_header_size), out);
        }
    }
    if (step_ == Step::stretching &&
        stretched_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        make_keys(out);
    }
    const auto record = step_ == Step::proving ? next_record(in) : std::nullopt;
    if (record && unproven_ && role_ == Role::host) {
        judge_joiner(*record, *unproven_, out, now);
    } else if (record && unproven_) {
        judge_host(*record, *unproven_);
    }
}

std::optional<View> Handshake::next_record(Stream& in) {
    if (!agreed_ && !ending_ && in.next_length() > longest_handshake_record) {
        refuse_stranger();
    }
    return agreed_ || ending_ ? std::nullopt : in.take_record();
}

void Handshake::greet(Stream& out) {
    const Terms& terms = doorkeeper_.terms();
    const Bytes greeting = Greeting{.dialect = full_dialect(terms),
                                    .version = terms.version,
                                    .public_key = exchange_.public_key(),
                                    .has_password = !terms.password.empty(),
                                    .salt = doorkeeper_.own_salt()}
                               .pack();
    transcript_.append_range(greeting);
    out.add_record(greeting);
}

void Handshake::take_greeting(View body, Stream& out) {
    const auto theirs = Greeting::unpack(body);
    if (!theirs) {
        refuse_stranger();
        return;
    }
    transcript_.append_range(body);
    if (role_ == Role::host) {
        greet(out);
    }
    const Terms& terms = doorkeeper_.terms();
    if (theirs->dialect != full_dialect(terms)) {
        refuse(mismatch_sentence(theirs->version, terms.version));
    } else if (theirs->has_password && terms.password.empty()) {
        refuse("That game needs a password or a join code.");
    } else if (!theirs->has_password && !terms.password.empty()) {
        // Otherwise an impostor would only have to say that it has none.
        refuse("That game has no password. If it is the one you meant, join without one.");
    } else {
        their_key_ = theirs->public_key;
        stretched_ =
            doorkeeper_.stretched(role_ == Role::host ? doorkeeper_.own_salt() : theirs->salt);
        step_ = Step::stretching;
    }
}

void Handshake::make_keys(Stream& out) {
    step_ = Step::proving;
    const std::optional<Key>& stretched = stretched_.get();
    if (!stretched) {
        refuse("There isn't enough memory to check the password.");
        return;
    }
    unproven_ = exchange_.agree(role_, their_key_, *stretched, transcript_);
    if (!unproven_) {
        refuse_stranger();
    } else if (role_ == Role::joiner) {
        prove(*unproven_, out);
    }
}

void Handshake::prove(const Cipher& cipher, Stream& out) const {
    const std::size_t header = out.begin_record(Cipher::tag_size);
    cipher.seal(Lane::reliable, 0, {}, out.open_record(), header);
}

// A host seals nothing for a joiner that hasn't proved itself, so there is nothing to guess at.
void Handshake::judge_joiner(View record, const Cipher& cipher, Stream& out, double now) {
    const bool is_guess = !doorkeeper_.terms().password.empty();
    Verdict verdict = Verdict::wrong_password;
    if (is_guess && !doorkeeper_.may_guess(who_, now)) {
        verdict = Verdict::too_many_guesses;
    } else if (is_proof(record, cipher)) {
        prove(cipher, out);
        agreed_ = cipher;
        return;
    } else if (is_guess) {
        doorkeeper_.note_wrong_guess(who_, now);
    }
    out.add_record(Packer().number(std::to_underlying(verdict)).done());
    refuse("They didn't know the password.");
}

void Handshake::judge_host(View record, const Cipher& cipher) {
    const bool is_verdict = record.size() == record_header_size + sizeof(Verdict);
    if (is_proof(record, cipher)) {
        agreed_ = cipher;
    } else if (!is_verdict || doorkeeper_.terms().password.empty()) {
        refuse(fmt::format("What answered at {} couldn't prove that it is the host.", who_));
    } else if (static_cast<Verdict>(record.back()) == Verdict::too_many_guesses) {
        refuse("There have been too many wrong guesses. Wait a little, and try again.");
    } else {
        refuse("That password or join code is wrong.");
    }
}

void Handshake::refuse(std::string sentence) {
    ending_ = {Ending::Cause::refused, std::move(sentence)};
}

void Handshake::refuse_stranger() {
    refuse(fmt::format("What answered at {} isn't a Romp game.", who_));
}

} // namespace romp::wire
