#include "game/scripts/library.hpp"

#include "game/scripts/block_file.hpp"
#include "game/scripts/data_file.hpp"

#include <set>

namespace romp {

Library::Library(const Blocks& shelf) : shelf_(shelf), blocks_(shelf) {}

Library::~Library() = default;

const std::string* Library::text_of(const ScriptKey& key, const ScriptSet& level) const {
    const Script* own = level.find(key);
    const Script* file = files_.find(key);
    if (own != nullptr && !own->borrowed) {
        return &own->text;
    }
    if (file != nullptr) {
        return &file->text;
    }
    const Block* block =
        key.owner == ScriptKey::Owner::block ? shelf_.share(key.name).get() : nullptr;
    return block != nullptr ? &block->text : own != nullptr ? &own->text : nullptr;
}

std::vector<ScriptKey> Library::keys(const ScriptSet& level) const {
    std::set<ScriptKey> all;
    all.insert_range(level.ids());
    all.insert_range(files_.ids());
    for (const Block& block : shelf_.all()) {
        if (block.asset.empty()) {
            all.insert(ScriptKey::of_block(block.id));
        }
    }
    return {std::from_range, all};
}

void Library::load_file(const command::LoadFile& file) {
    files_.set(file.key, {file.text});
    native_ = file.native != nullptr ? file.native : native_;
}

void Library::supply(const Blocks::Shared& block) {
    if (shelf_.share(block->id, block->asset) == nullptr) {
        shelf_.put(block);
        blocks_.put(block);
    }
}

bool Library::define_blocks(const ScriptSet& level) {
    const std::uint64_t before = blocks_.revision();
    faults_.clear();
    for (const ScriptKey& key : keys(level)) {
        if (key.owner != ScriptKey::Owner::block) {
            continue;
        }
        const std::string& text = *text_of(key, level);
        if (const auto shipped = shelf_.share(key.name); shipped && shipped->text == text) {
            blocks_.put(shipped);
            defined_.erase(key);
            continue;
        }
        const Reading& reading = read(key.name, text);
        const Block* now = blocks_.share(key.name).get();
        if (!reading) {
            faults_.emplace(key.name, reading.error());
        } else if (now != nullptr && now->kind != (*reading)->kind) {
            faults_.emplace(key.name, Error{"A block can't change its kind while the game runs. "
                                            "Give the new one a file of its own.",
                                            key.title(),
                                            {1}});
        } else {
            blocks_.put(*reading);
            defined_.set(key, {text});
        }
    }
    return blocks_.revision() != before;
}

const Error* Library::fault(const std::string& id) const {
    const auto found = faults_.find(id);
    return found == faults_.end() ? nullptr : &found->second;
}

const Library::Reading& Library::read(const std::string& id, const std::string& text) {
    const auto [entry, is_new] = readings_.try_emplace({id, text});
    if (is_new) {
        if (!reader_) {
            reader_ = std::make_unique<DataReader>();
        }
        entry->second = read_block_file(*reader_, id, text, shelf_).transform([](Block block) {
            return std::make_shared<const Block>(std::move(block));
        });
    }
    return entry->second;
}

void Library::save(SnapshotWriter& out) const {
    out.write(files_);
    out.write(defined_);
    if (!out.is_for_hashing()) {
        out.write(std::bit_cast<std::uintptr_t>(native_));
    }
}

void Library::load(SnapshotReader& in) {
    in.read(files_);
    if (auto defined = in.read<ScriptSet>(); defined != defined_) {
        defined_ = std::move(defined);
        blocks_.start_again_from(shelf_);
        for (const auto& [key, script] : defined_) {
            blocks_.put(or_throw(read(key.name, script.text)));
        }
    }
    native_ = std::bit_cast<NativeEntry>(in.read<std::uintptr_t>());
}

} // namespace romp
