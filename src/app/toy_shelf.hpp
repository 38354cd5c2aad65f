// The blocks that a run can use: the built-in ones, and those made from packs. Packs are searched
// and models are read on other threads, and they arrive only in `poll` and in calls that wait.
#pragma once

#include "assets/catalog.hpp"
#include "base/errands.hpp"
#include "base/files.hpp"
#include "base/log.hpp"
#include "world/blocks.hpp"
#include "world/level.hpp"

namespace romp {

class ToyShelf {
public:
    /// Of props, and of creatures. More would bury the other pictures on the palette.
    static constexpr std::size_t most_offered = 24;
    static constexpr float largest_offered_metres = 4.5f;
    static constexpr std::uint64_t largest_offered_file = 8 * megabyte;

    /// Somewhere that packs were looked for.
    struct Source {
        std::filesystem::path path;
        bool searching = true;
        std::size_t models = 0;
        std::string problem; ///< Why it couldn't be read. Empty if it could.
    };

    struct Loading {
        /// Only `status` gives `unasked`. An id isn't `missing` while a search is under way.
        enum class State : std::uint8_t { unasked, loading, ready, failed, missing };

        State state = State::unasked;
        Blocks::Shared block;    ///< Once it is ready. Its `asset` is the id as it was asked for.
        std::string reason;      ///< Why it failed or is missing.
        Blocks::Shared creature; ///< What it is when brought to life, if it can be.
    };

    /// Of the searches and loads since there last were none. They are equal when all is done.
    struct Progress {
        std::size_t done = 0;
        std::size_t total = 0;
    };

    explicit ToyShelf(Log& log);
    ~ToyShelf();
    ToyShelf(const ToyShelf&) = delete;
    ToyShelf& operator=(const ToyShelf&) = delete;

    /// Starts searching a folder, a zip or one model. One that is here already is searched again.
    void add_source(const std::filesystem::path& path);
    /// Searches them, waits, and loads their boxes and barrels for the palette. Their people and
    /// animals join it as they arrive. Fails for one that can't be read.
    Result<> open_packs(std::span<const std::filesystem::path> sources);
    const Catalog& catalog() const { return catalog_; }
    std::span<const Source> looked_in() const { return sources_; }

    /// Starts loading it if need be, ahead of what was asked for before, and answers at once.
    Loading want(std::string_view id, std::span<const std::string> preferred_packs = {});
    /// Asks for every asset that `level` uses, pins or names, and for its texture variants.
    void want_for(const Level& level);
    /// Loads the models that a script names in full. It waits, as the script may make one at once.
    void want_named_in(std::string_view script);
    /// Starts nothing.
    Loading status(const Asset& asset) const;
    /// For one that was found to be bad some other way, as its thumbnail was made.
    void note_failure(const Asset& asset, const Error& error);

    /// Call once a frame.
    void poll();
    /// Waits until nothing is left to do.
    void finish();
    Progress progress() const;
    /// The blocks that have become ready since the last call, for a world that is running.
    std::vector<Blocks::Shared> take_arrivals() { return std::exchange(arrivals_, {}); }

    /// With every block that is ready.
    const Blocks& blocks() const { return blocks_; }
    /// The varieties that belong on the palette.
    std::span<const Blocks::Shared> offered() const { return offered_; }

    /// The file names of the texture variants in an asset's pack.
    std::vector<std::string> variants_of(std::string_view id) const;
    /// Starts loading it if need be. Null until it is ready, or if the asset's pack has none such.
    ImageRef variant(std::string_view id, std::string_view name);

private:
    /// A block, and its asset as it was asked for. With no block, it is whichever creature it is.
    using Key = std::pair<std::string, std::string>;

    struct Wish {
        Loading loading;
        std::vector<std::string> preferred;
        const Asset* asset = nullptr;
    };

    const Loading& wish_for(const Key& key, std::span<const std::string> preferred);
    void look_up(const Key& key, Wish& wish);
    void load(const Key& key, const Asset& asset);
    void take_in(std::size_t source, const Result<Findings>& findings);
    void offer_varieties();
    void offer_creatures();
    /// Takes in the blocks that the model has become.
    Loading shelve(const Key& key, const Blocks::Shared& block);
    /// Null if its rig can't be read, or isn't of the kind of the block that `key` names.
    Blocks::Shared bring_to_life(const Key& key, const Block& model);
    const TextureVariants* variants_for(std::string_view id) const;
    void send(Errands& errands, Errands::Errand errand, Errands::Turn turn);

    Log& log_;
    Blocks blocks_;
    Catalog catalog_;
    std::vector<Source> sources_;
    std::map<std::string, TextureVariants> variants_; ///< By pack.

    std::map<Key, Wish> wishes_;
    std::map<std::string, const Asset*, std::less<>> meant_; ///< By an id as it was asked for.
    std::map<const Asset*, std::string> failures_;
    std::map<std::filesystem::path, ImageRef> pictures_;
    std::vector<Blocks::Shared> offered_;
    std::vector<Blocks::Shared> arrivals_;
    std::size_t sent_ = 0;

    /// Only the errands of `loads_` touch it.
    struct Workbench;
    std::unique_ptr<Workbench> workbench_;
    Errands loads_;
    Errands searches_;
};

/// The block that a model's name suggests, such as "crate" for "pack/SM_WoodenBox_02". Or nothing.
std::optional<std::string_view> block_resembling(std::string_view asset);

} // namespace romp
