// The blocks that a run can use: the built-in ones, and varieties of them made from packs.
#pragma once

#include "assets/import/texture_cache.hpp"
#include "assets/packs.hpp"
#include "base/log.hpp"
#include "game/scripts/block_file.hpp"
#include "world/level.hpp"

namespace romp {

class ToyShelf {
public:
    /// More than this would bury the other pictures on the palette.
    static constexpr std::size_t most_offered = 24;
    static constexpr float largest_offered_metres = 4.5f;

    /// Finds the packs' models, and loads their boxes and barrels. A model that can't be read is
    /// reported and left out; a folder that can't be read is an error.
    Result<> open_packs(std::span<const std::filesystem::path> folders, Log& log);
    /// Loads the models that `level` names. One that is missing is played by its built-in toy.
    void fetch_for(const Level& level, Log& log);

    const Blocks& blocks() const { return blocks_; }
    Blocks& blocks() { return blocks_; }
    /// The varieties that belong on the palette.
    std::span<const Block* const> offered() const { return offered_; }
    /// Null for a built-in toy.
    const Model* model_of(const Block& block) const;

private:
    ModelRef load(const PackModel& model, Log& log);

    Blocks blocks_ = built_in_blocks();
    std::vector<PackModel> found_;
    std::vector<const Block*> offered_;
    std::map<std::string, ModelRef, std::less<>> models_;
    TextureCache textures_;
};

/// The block that a model's name suggests, such as "crate" for "pack/SM_WoodenBox_02". Or nothing.
std::optional<std::string_view> block_resembling(std::string_view asset);

} // namespace romp
