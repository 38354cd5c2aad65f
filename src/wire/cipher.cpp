#include "wire/cipher.hpp"

#include <sodium.h>

namespace romp::wire {
namespace {

static_assert(sizeof(Key) == crypto_kx_PUBLICKEYBYTES);
static_assert(sizeof(Key) == crypto_kx_SECRETKEYBYTES);
static_assert(sizeof(Key) == crypto_kx_SESSIONKEYBYTES);
static_assert(sizeof(Key) == crypto_aead_chacha20poly1305_ietf_KEYBYTES);
static_assert(sizeof(Salt) == crypto_pwhash_SALTBYTES);
static_assert(Cipher::tag_size == crypto_aead_chacha20poly1305_ietf_ABYTES);

void start_sodium() {
    if (sodium_init() < 0) {
        throw Failure({.sentence = "This machine can't encrypt, so it can't play over a network.",
                       .source = "libsodium"});
    }
}

unsigned char* chars(std::span<std::byte> bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

const unsigned char* read_only(View bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

auto nonce_of(Lane lane, std::uint64_t count) {
    std::array<unsigned char, crypto_aead_chacha20poly1305_ietf_NPUBBYTES> nonce{};
    for (std::size_t at = 0; at < sizeof count; ++at) {
        nonce[at] = static_cast<unsigned char>(count >> (8 * at));
    }
    nonce.back() = std::to_underlying(lane);
    return nonce;
}

/// BLAKE2b of the password and the transcript, keyed by `key`, takes that key's place.
void mix_into(Key& key, const Key& stretched, View transcript) {
    crypto_generichash_state state;
    crypto_generichash_init(&state, chars(key), key.size(), key.size());
    crypto_generichash_update(&state, read_only(stretched), stretched.size());
    crypto_generichash_update(&state, read_only(transcript), transcript.size());
    crypto_generichash_final(&state, chars(key), key.size());
}

} // namespace

void fill_at_random(std::span<std::byte> bytes) {
    start_sodium();
    randombytes_buf(bytes.data(), bytes.size());
}

std::uint64_t random_number() {
    std::uint64_t number = 0;
    fill_at_random(std::as_writable_bytes(std::span(&number, 1)));
    return number;
}

std::optional<Key> stretch(std::string_view password, const Salt& salt) {
    start_sodium();
    Key key{};
    if (crypto_pwhash(chars(key), key.size(), password.data(), password.size(), read_only(salt),
                      crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                      crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE,
                      crypto_pwhash_ALG_ARGON2ID13) != 0) {
        return std::nullopt;
    }
    return key;
}

Cipher::Secret::~Secret() {
    sodium_memzero(key.data(), key.size());
}

void Cipher::seal(Lane lane, std::uint64_t count, View plain, Bytes& out,
                  std::size_t header) const {
    const std::size_t start = out.size();
    out.resize(start + plain.size() + tag_size);
    crypto_aead_chacha20poly1305_ietf_encrypt(
        chars(out) + start, nullptr, read_only(plain), plain.size(), chars(out) + header,
        start - header, nullptr, nonce_of(lane, count).data(), read_only(sending_.key));
}

std::optional<Bytes> Cipher::open(Lane lane, std::uint64_t count, View header, View sealed) const {
    if (sealed.size() < tag_size) {
        return std::nullopt;
    }
    Bytes plain(sealed.size() - tag_size);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(
            chars(plain), nullptr, nullptr, read_only(sealed), sealed.size(), read_only(header),
            header.size(), nonce_of(lane, count).data(), read_only(receiving_.key)) != 0) {
        return std::nullopt;
    }
    return plain;
}

KeyExchange::KeyExchange() {
    start_sodium();
    crypto_kx_keypair(chars(public_), chars(secret_.key));
}

std::optional<Cipher> KeyExchange::agree(Role role, const Key& theirs, const Key& stretched,
                                         View transcript) const {
    Cipher cipher;
    const auto session_keys =
        role == Role::host ? crypto_kx_server_session_keys : crypto_kx_client_session_keys;
    if (session_keys(chars(cipher.receiving_.key), chars(cipher.sending_.key), read_only(public_),
                     read_only(secret_.key), read_only(theirs)) != 0) {
        return std::nullopt;
    }
    mix_into(cipher.receiving_.key, stretched, transcript);
    mix_into(cipher.sending_.key, stretched, transcript);
    Key digest{};
    crypto_generichash(chars(digest), digest.size(), read_only(transcript), transcript.size(),
                       nullptr, 0);
    cipher.name_ = Unpacker(digest).number<std::uint64_t>();
    return cipher;
}

bool ReplayWindow::is_new(std::uint64_t count) const {
    return count >= next_ || (next_ - count <= size && !seen_[next_ - 1 - count]);
}

void ReplayWindow::mark(std::uint64_t count) {
    if (count >= next_) {
        seen_ <<= count + 1 - next_;
        next_ = count + 1;
    }
    seen_[next_ - 1 - count] = true;
}

} // namespace romp::wire
