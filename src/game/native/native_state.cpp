#include "game/native/native_state.hpp"

namespace romp {

NativeState::Kind* NativeState::find(std::string_view name) {
    const auto found = kinds_.find(name);
    return found != kinds_.end() ? &found->second : nullptr;
}

NativeState::Kind& NativeState::register_kind(std::string_view name, Bytes mask) {
    return kinds_.emplace(name, Kind{std::move(mask)}).first->second;
}

std::byte* NativeState::add(Kind& kind, ThingId thing) {
    if (kind.mask.size() > most_bytes - bytes_) {
        return nullptr;
    }
    bytes_ += kind.mask.size();
    return kind.held.emplace(thing, Bytes(kind.mask.size())).first->second.data();
}

void NativeState::remove(Kind& kind, ThingId thing) {
    if (auto taken = kind.held.extract(thing)) {
        bytes_ -= kind.mask.size();
        removed_.push_back(std::move(taken.mapped()));
    }
}

void NativeState::forget(ThingId thing) {
    for (auto& [name, kind] : kinds_) {
        remove(kind, thing);
    }
}

void NativeState::save(SnapshotWriter& out) const {
    // A world with no C++ keeps the hash that it would have without this.
    if (out.is_for_hashing() && kinds_.empty()) {
        return;
    }
    out.write(has_crashed);
    out.write(kinds_.size());
    Bytes masked;
    for (const auto& [name, kind] : kinds_) {
        out.write(name);
        out.write(kind.mask);
        out.write(kind.held.size());
        masked.resize(kind.mask.size());
        for (const auto& [thing, bytes] : kind.held) {
            std::ranges::transform(bytes, kind.mask, masked.begin(), std::bit_and());
            out.write(thing);
            out.write(masked);
        }
    }
}

void NativeState::load(SnapshotReader& in) {
    *this = {};
    in.read(has_crashed);
    for (auto kinds = in.read<std::size_t>(); kinds > 0; --kinds) {
        Kind& kind = kinds_[in.read<std::string>()];
        in.read(kind.mask);
        for (auto count = in.read<std::size_t>(); count > 0; --count) {
            in.read(kind.held[in.read<ThingId>()]);
            bytes_ += kind.mask.size();
        }
    }
}

} // namespace romp
