// Turns plain data into bytes and back. A struct takes part by listing its members once:
//
//     void fields(this auto& self, auto&& field) { field("speed", self.speed); }
//
// Members are written one by one, so padding never reaches the bytes and they can be hashed.
#pragma once

#include "base/bytes.hpp"
#include "base/math.hpp"

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace romp {

std::uint64_t hash_of(std::span<const std::byte> bytes, std::uint64_t seed = 0);

namespace snapshot {

template <class T>
concept Raw = std::is_arithmetic_v<T> || std::is_enum_v<T> || std::same_as<T, Vec2> ||
              std::same_as<T, Vec3> || std::same_as<T, Vec4> || std::same_as<T, Quat>;

/// Copied in one go.
template <class T>
concept Run = std::same_as<T, std::string> || std::same_as<T, Bytes>;

template <class T>
concept Listed = requires(T& value) { value.fields([](const char*, auto&) {}); };

template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;

template <class T>
concept Pair = std::same_as<T, std::pair<typename T::first_type, typename T::second_type>>;

template <class T>
concept Variant = requires { std::variant_size<T>::value; };

} // namespace snapshot

class SnapshotWriter {
public:
    /// Bytes for hashing can't be read back: they leave out what may differ between equal worlds.
    enum class Purpose : std::uint8_t { restoring, hashing };

    /// It writes over `room`, which saves finding memory.
    explicit SnapshotWriter(Purpose purpose = Purpose::restoring, Bytes room = {})
        : purpose_(purpose), bytes_(std::move(room)) {}

    bool is_for_hashing() const { return purpose_ == Purpose::hashing; }

    void write_bytes(const void* data, std::size_t size) {
        if (size > bytes_.size() - used_) {
            make_room(size);
        }
        std::copy_n(static_cast<const std::byte*>(data), size, bytes_.data() + used_);
        used_ += size;
    }

    template <class T>
    void write(const T& value) {
        if constexpr (snapshot::Raw<T>) {
            write_bytes(&value, sizeof value);
        } else if constexpr (snapshot::Listed<T>) {
            value.fields([this](const char*, const auto& member) { write(member); });
        } else if constexpr (snapshot::Optional<T>) {
            write(value.has_value());
            if (value) {
                write(*value);
            }
        } else if constexpr (snapshot::Variant<T>) {
            write(static_cast<std::uint8_t>(value.index()));
            std::visit([this](const auto& held) { write(held); }, value);
        } else if constexpr (snapshot::Pair<T>) {
            write(value.first);
            write(value.second);
        } else if constexpr (snapshot::Run<T>) {
            write(static_cast<std::uint32_t>(value.size()));
            write_bytes(value.data(), value.size());
        } else if constexpr (requires { value.save(*this); }) {
            value.save(*this);
        } else {
            write(static_cast<std::uint32_t>(std::ranges::size(value)));
            for (const auto& item : value) {
                write(item);
            }
        }
    }

    std::span<const std::byte> bytes() const& { return std::span(bytes_).first(used_); }
    Bytes bytes() && {
        bytes_.resize(std::exchange(used_, 0));
        return std::move(bytes_);
    }

private:
    void make_room(std::size_t size);

    Purpose purpose_;
    Bytes bytes_;
    std::size_t used_ = 0;
};

/// Reads what a `SnapshotWriter` in the same build wrote. Snapshots are not a file format. Any
/// other bytes make it throw `Failure`, or give values whose numbers and enums may be anything.
class SnapshotReader {
public:
    /// `most_items` is for all lists and tables together.
    explicit SnapshotReader(std::span<const std::byte> bytes, std::size_t most_items = SIZE_MAX)
        : rest_(bytes), items_left_(most_items) {}

    std::span<const std::byte> rest() const { return rest_; }
    /// Gives `count` back, unless there can't be that many items.
    std::size_t expect_items(std::size_t count);

    /// Throws `Failure` past the end.
    void read_bytes(void* data, std::size_t size);

    template <class T>
    void read(T& value) {
        if constexpr (std::same_as<T, bool>) {
            value = read<std::uint8_t>() != 0;
        } else if constexpr (snapshot::Raw<T>) {
            read_bytes(&value, sizeof value);
        } else if constexpr (snapshot::Listed<T>) {
            value.fields([this](const char*, auto& member) { read(member); });
        } else if constexpr (snapshot::Optional<T>) {
            value = read<bool>() ? T(read<typename T::value_type>()) : T();
        } else if constexpr (snapshot::Variant<T>) {
            read_alternative(value, read<std::uint8_t>());
        } else if constexpr (snapshot::Pair<T>) {
            read(value.first);
            read(value.second);
        } else if constexpr (snapshot::Run<T>) {
            value.resize(expect_bytes(read<std::uint32_t>()));
            read_bytes(value.data(), value.size());
        } else if constexpr (requires { value.load(*this); }) {
            value.load(*this);
        } else if constexpr (requires { typename T::mapped_type; }) {
            value.clear();
            for (auto left = expect_items(read<std::uint32_t>()); left > 0; --left) {
                value.insert(read<std::pair<typename T::key_type, typename T::mapped_type>>());
            }
        } else {
            [[maybe_unused]] const std::size_t size = expect_items(read<std::uint32_t>());
            if constexpr (requires { value.resize(size); }) {
                value.resize(size);
            }
            for (auto& item : value) {
                read(item);
            }
        }
    }

    template <class T>
    T read() {
        T value{};
        read(value);
        return value;
    }

private:
    std::size_t expect_bytes(std::size_t count) const;

    template <class... Alternatives>
    void read_alternative(std::variant<Alternatives...>& value, std::size_t index) {
        std::size_t at = 0;
        ((at++ == index ? void(value = read<Alternatives>()) : void()), ...);
    }

    std::span<const std::byte> rest_;
    std::size_t items_left_;
};

} // namespace romp
