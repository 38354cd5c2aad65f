// Lays out one part of a cooked level: a header, and the arrays that it points to.
#pragma once

#include "base/snapshot.hpp"

#include <console/format/common.hpp>

#include <cstring>

namespace romp::cook {

namespace format = console::format;

template <class Header>
class PartPacker {
public:
    Header header{};

    template <std::ranges::contiguous_range Items, class T = std::ranges::range_value_t<Items>>
    format::Slice<T> add(const Items& items) {
        static_assert(std::has_unique_object_representations_v<T> && alignof(T) <= 4,
                      "Padding would make two cookings of one level differ.");
        const auto offset = static_cast<std::uint32_t>(bytes_.size());
        bytes_.append_range(std::as_bytes(std::span(items)));
        bytes_.resize((bytes_.size() + 3) / 4 * 4);
        return {offset, static_cast<std::uint32_t>(std::ranges::size(items))};
    }

    std::size_t size() const { return bytes_.size(); }

    Bytes finish() && {
        static_assert(std::has_unique_object_representations_v<Header> && sizeof(Header) % 4 == 0);
        std::memcpy(bytes_.data(), &header, sizeof header);
        return std::move(bytes_);
    }

private:
    Bytes bytes_ = Bytes(sizeof(Header));
};

} // namespace romp::cook
