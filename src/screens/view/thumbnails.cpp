#include "screens/view/thumbnails.hpp"

#include "screens/view/framing.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

namespace fs = std::filesystem;

struct ThumbnailTuning {
    /// Once this much of a frame has gone on them, the rest wait for the next.
    std::chrono::milliseconds budget{4};
    /// So few are sent ahead that scrolling on leaves no queue behind.
    std::size_t loads_ahead = 2;
    /// Goes up when pictures would come out differently, so that the kept ones are passed over.
    std::uint64_t edition = 1;
};

constexpr ThumbnailTuning thumbnail_tuning;

std::string file_name_for(const Asset& asset) {
    const std::array stamps{PackFiles::stamp(asset.path),
                            PackFiles::stamp(fs::path(asset.path).replace_extension(".bin")),
                            PackFiles::stamp(fs::path(asset.path).replace_extension(".mtl"))};
    return fmt::format("{:016x}.png",
                       hash_of(std::as_bytes(std::span(stamps)), thumbnail_tuning.edition));
}

} // namespace

void Thumbnails::start(Modules& modules) {
    picture_ = &modules.get<Picture>();
    portraits_.emplace(modules.get<WorldView>().cast());
}

void Thumbnails::compose() {
    ++frame_;
    spent_ = {};
    disk_.deliver();
    loads_.deliver();
    drop_the_unseen();
}

PictureId Thumbnails::of(const Asset& asset) {
    using enum Entry::Stage;
    Entry& entry = entry_for("asset " + asset.id);
    if (entry.stage == unasked) {
        read_kept(asset, entry);
    }
    if (entry.stage == not_kept && loads_.pending() < thumbnail_tuning.loads_ahead) {
        load(asset, entry);
    }
    if (options_.at_once) {
        loads_.finish();
    }
    if (entry.stage == loaded && has_time()) {
        draw(entry);
    }
    return entry.picture;
}

PictureId Thumbnails::of(const Block& block) {
    Entry& entry = entry_for(fmt::format("block {} {} {}", block.id, block.asset,
                                         hash_of(std::as_bytes(std::span(block.text)))));
    if (entry.stage == Entry::Stage::unasked && has_time()) {
        entry.scene = portraits_->scene_of({.id = block.id, .block = &block});
        draw(entry);
    }
    return entry.picture;
}

PictureId Thumbnails::of(Blockout::Form form) {
    Entry& entry = entry_for(fmt::format("form {}", std::to_underlying(form)));
    if (entry.stage == Entry::Stage::unasked && has_time()) {
        entry.model = model_of(Blockout{.form = form, .steps = 4});
        entry.scene = portrait_of(*entry.model);
        draw(entry);
    }
    return entry.picture;
}

Thumbnails::Entry& Thumbnails::entry_for(const std::string& key) {
    Entry& entry = entries_[key];
    entry.shown_in = frame_;
    return entry;
}

void Thumbnails::read_kept(const Asset& asset, Entry& entry) {
    if (!options_.folder || options_.at_once) {
        entry.stage = Entry::Stage::not_kept;
        return;
    }
    entry.stage = Entry::Stage::busy;
    disk_.send([this, &asset, &entry](const std::stop_token&) -> Errands::Delivery {
        const fs::path file = *options_.folder / file_name_for(asset);
        return [this, &entry, file, kept = load_image(file)] {
            const bool fits = kept && kept->width == side && kept->height == side;
            entry.stage = fits ? Entry::Stage::done : Entry::Stage::not_kept;
            entry.picture = fits ? picture_->canvas().add_picture(*kept) : PictureId::none;
            entry.file = file;
        };
    });
}

void Thumbnails::load(const Asset& asset, Entry& entry) {
    if (shelf_.status(asset).state == ToyShelf::Loading::State::failed) {
        return;
    }
    entry.stage = Entry::Stage::busy;
    loads_.send([this, &asset, &entry](const std::stop_token& stop) -> Errands::Delivery {
        const Result<Imported> imported = importer_.model(asset.path, {}, stop);
        if (!imported) {
            return [this, &asset, &entry, error = imported.error()] {
                entry.stage = Entry::Stage::not_kept;
                shelf_.note_failure(asset, error);
            };
        }
        return [&entry, imported, scene = portrait_of(*imported->model)] {
            entry.stage = Entry::Stage::loaded;
            entry.model = imported->model;
            entry.scene = scene;
            // Its textures may turn up, and nothing would tell that the picture was out of date.
            entry.file = imported->problems.empty() ? entry.file : std::nullopt;
        };
    });
}

bool Thumbnails::has_time() const {
    return options_.at_once || spent_ < thumbnail_tuning.budget;
}

void Thumbnails::draw(Entry& entry) {
    const auto began = std::chrono::steady_clock::now();
    Image image = picture_->renderer().portrait(std::exchange(entry.scene, {}), side);
    entry.stage = Entry::Stage::done;
    entry.picture = picture_->canvas().add_picture(image);
    last_drawn_ = std::move(entry.model);
    if (entry.file) {
        disk_.send([file = *entry.file, image = std::move(image)](const std::stop_token&) {
            // With no room to keep it, it is simply made again next time.
            std::error_code ignored;
            fs::create_directories(file.parent_path(), ignored);
            std::ignore = save_png(image, file);
            return Errands::Delivery();
        });
    }
    spent_ += std::chrono::steady_clock::now() - began;
}

void Thumbnails::drop_the_unseen() {
    std::vector<decltype(entries_)::iterator> unseen;
    for (auto each = entries_.begin(); each != entries_.end();) {
        const Entry& entry = each->second;
        if (entry.stage == Entry::Stage::busy || entry.shown_in + 1 >= frame_) {
            ++each;
        } else if (entry.stage == Entry::Stage::done) {
            unseen.push_back(each++);
        } else {
            each = entries_.erase(each);
        }
    }
    if (entries_.size() <= most_held) {
        return;
    }
    std::ranges::sort(unseen, {}, [](const auto& each) { return each->second.shown_in; });
    unseen.resize(std::min(unseen.size(), entries_.size() - most_held));
    for (const auto& each : unseen) {
        picture_->canvas().remove_picture(each->second.picture);
        entries_.erase(each);
    }
}

} // namespace romp
