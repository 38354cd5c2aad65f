// Small pictures of assets, toys and shapes, made only for what is on screen and a few at a time.
#pragma once

#include "assets/import/importer.hpp"
#include "screens/play/card_portraits.hpp"
#include "screens/view/world_view.hpp"

namespace romp {

class Thumbnails final : public Module {
public:
    static constexpr int side = 128;
    /// Past this many, those that were shown longest ago are dropped.
    static constexpr std::size_t most_held = 240;

    struct Options {
        /// Where the pictures of assets are kept from one run to the next.
        std::optional<std::filesystem::path> folder;
        /// Each is made as it is asked for, so that a saved frame never lacks one.
        bool at_once = false;
    };

    Thumbnails(ToyShelf& shelf, Options options) : shelf_(shelf), options_(std::move(options)) {}

    Declaration declare() const override { return {"thumbnails", {"view"}}; }
    void start(Modules& modules) override;
    void compose() override;

    /// Call these while composing, in every frame that shows the picture. They give
    /// `PictureId::none` until it is ready, and for good if the asset can't be read, which
    /// `ToyShelf::status` then explains.
    PictureId of(const Asset& asset);
    PictureId of(const Block& block);
    PictureId of(Blockout::Form form);

private:
    struct Entry {
        /// `busy` is in a worker's hands, and `loaded` waits for its turn to be drawn.
        enum class Stage : std::uint8_t { unasked, busy, not_kept, loaded, done };

        Stage stage = Stage::unasked;
        PictureId picture = PictureId::none;
        std::uint64_t shown_in = 0;
        ModelRef model;
        DrawList scene;
        std::optional<std::filesystem::path> file;
    };

    Entry& entry_for(const std::string& key);
    void read_kept(const Asset& asset, Entry& entry);
    void load(const Asset& asset, Entry& entry);
    bool has_time() const;
    void draw(Entry& entry);
    void drop_the_unseen();

    ToyShelf& shelf_;
    Options options_;
    Picture* picture_ = nullptr;
    std::optional<CardPortraits> portraits_;

    std::map<std::string, Entry> entries_;
    std::uint64_t frame_ = 0;
    std::chrono::steady_clock::duration spent_{};
    /// Keeps its textures decoded and uploaded for the next, which likely shares them.
    ModelRef last_drawn_;

    Importer importer_; ///< Only the errands of `loads_` touch it.
    Errands loads_;
    Errands disk_;
};

} // namespace romp
