#include "net/bulletin_packer.hpp"

#include "net/protocol.hpp"

#include <zstd.h>

namespace romp::net {
namespace {

constexpr struct {
    int effort = 3;
    /// Nothing real packs down this far, so a few bytes can't ask for a great deal of memory.
    std::size_t most_shrinking = 4000;
    std::size_t most_unpacked = 512 * megabyte;
} packer_tuning;

std::size_t checked(std::size_t result) {
    if (ZSTD_isError(result) != 0) {
        throw Failure({.sentence = "A bulletin is damaged.", .detail = ZSTD_getErrorName(result)});
    }
    return result;
}

} // namespace

struct BulletinPacker::Contexts {
    std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packing{ZSTD_createCCtx(), ZSTD_freeCCtx};
    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> unpacking{ZSTD_createDCtx(),
                                                                   ZSTD_freeDCtx};
};

BulletinPacker::BulletinPacker() : contexts_(std::make_unique<Contexts>()) {
    SnapshotWriter usual;
    usual.write(Bulletin{.events = {Event{}}});
    usual.write(Thing{});
    primer_ = std::move(usual).bytes();
    checked(ZSTD_CCtx_setParameter(contexts_->packing.get(), ZSTD_c_compressionLevel,
                                   packer_tuning.effort));
}

BulletinPacker::~BulletinPacker() = default;

Bytes BulletinPacker::precedent(std::span<const FactKey> keys, const Facts& known) const {
    Bytes bytes = primer_;
    for (const FactKey key : keys) {
        if (const Bytes* fact = known.find(key)) {
            bytes.append_range(*fact);
        }
    }
    return bytes;
}

Bytes BulletinPacker::pack(const Bulletin& bulletin, const Facts& known) {
    PooledList<FactKey> keys = bulletin.facts.ids();
    std::erase_if(keys, [&](FactKey key) {
        return bulletin.is_whole || !known.contains(key) || bulletin.facts.at(key).empty();
    });
    const Bytes before = precedent(keys, known);
    const Bytes plain = bytes_of_fact(bulletin);

    SnapshotWriter out;
    out.write(Tag::bulletin);
    out.write(keys);
    Bytes message = std::move(out).bytes();
    const std::size_t head = message.size();
    message.resize(head + ZSTD_compressBound(plain.size()));
    ZSTD_CCtx* context = contexts_->packing.get();
    checked(ZSTD_CCtx_refPrefix(context, before.data(), before.size()));
    message.resize(head + checked(ZSTD_compress2(context, &message[head], message.size() - head,
                                                 plain.data(), plain.size())));
    return message;
}

Bulletin BulletinPacker::unpack(SnapshotReader& in, const Facts& known) {
    const auto keys = in.read<PooledList<FactKey>>();
    const std::span<const std::byte> packed = in.rest();
    if (std::ranges::adjacent_find(keys, std::greater_equal()) != keys.end()) {
        throw Failure({.sentence = "A bulletin's facts are out of order."});
    }
    const Bytes before = precedent(keys, known);
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > std::min(2 * before.size() + packed.size() * packer_tuning.most_shrinking + megabyte,
                        packer_tuning.most_unpacked)) {
        throw Failure({.sentence = "A bulletin is damaged, or is too big."});
    }
    Bytes plain(size);
    ZSTD_DCtx* context = contexts_->unpacking.get();
    checked(ZSTD_DCtx_reset(context, ZSTD_reset_session_only));
    checked(ZSTD_DCtx_refPrefix(context, before.data(), before.size()));
    checked(ZSTD_decompressDCtx(context, plain.data(), plain.size(), packed.data(), packed.size()));
    return SnapshotReader(plain, 16 * Level::most_things).read<Bulletin>();
}

} // namespace romp::net
