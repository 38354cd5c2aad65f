// Bulletins as bytes and back. Each is compressed against the facts that it replaces, which both
// ends have, so a big fact that has changed a little costs a little.
#pragma once

#include "game/sharing/bulletin.hpp"

namespace romp::net {

class BulletinPacker {
public:
    BulletinPacker();
    ~BulletinPacker();
    BulletinPacker(const BulletinPacker&) = delete;
    BulletinPacker& operator=(const BulletinPacker&) = delete;

    /// The message, with its tag. `known` are the facts before it.
    Bytes pack(const Bulletin& bulletin, const Facts& known);
    /// From just after the tag. Throws `Failure` for bytes that aren't one.
    Bulletin unpack(SnapshotReader& in, const Facts& known);

private:
    Bytes precedent(std::span<const FactKey> keys, const Facts& known) const;

    struct Contexts;
    std::unique_ptr<Contexts> contexts_;
    /// What most bulletins have in them.
    Bytes primer_;
};

} // namespace romp::net
