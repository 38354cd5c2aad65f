// The text of every script, wherever it comes from, and the blocks that those texts define.
// The level's own script comes first, then a file, then what Romp ships with.
#pragma once

#include "base/error.hpp"
#include "world/blocks.hpp"
#include "world/commands.hpp"

namespace romp {

class DataReader;

/// Every text that isn't built in, at one moment.
struct Edition {
    ScriptSet level;
    ScriptSet files;
    /// A thing that isn't among these has no script only because it has gone.
    std::vector<ThingId> things;
};

class Library {
public:
    explicit Library(const Blocks& shelf);
    ~Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;

    const Blocks& blocks() const { return blocks_; }
    /// Before any script has defined one.
    const Blocks& shelf() const { return shelf_; }
    const ScriptSet& files() const { return files_; }
    /// Null when there is none. A thing has one only if it is its own.
    const std::string* text_of(const ScriptKey& key, const ScriptSet& level) const;
    /// Of all that have a text.
    std::vector<ScriptKey> keys(const ScriptSet& level) const;

    void load_file(const command::LoadFile& file);
    /// Null unless the game has C++.
    NativeEntry native() const { return native_; }
    /// The block of an asset stays for good, whatever snapshot is loaded. Only the first counts.
    void supply(const Blocks::Shared& block);
    /// Reads the definitions that have changed. One that is broken leaves its block as it was, and
    /// has a `fault`. True if any block is different now.
    bool define_blocks(const ScriptSet& level);
    const Error* fault(const std::string& id) const;

    void save(SnapshotWriter& out) const;
    void load(SnapshotReader& in);

private:
    using Reading = Result<std::shared_ptr<const Block>>;

    /// Each text is read once, and its block then lasts as long as the world does.
    const Reading& read(const std::string& id, const std::string& text);

    Blocks shelf_;
    Blocks blocks_;
    ScriptSet files_;
    NativeEntry native_ = nullptr;
    /// The last good text of each block that isn't the shelf's.
    ScriptSet defined_;

    std::unique_ptr<DataReader> reader_;
    std::map<std::pair<std::string, std::string>, Reading> readings_;
    std::map<std::string, Error> faults_;
};

} // namespace romp
