#include "app/toy_shelf.hpp"

#include "assets/import/importer.hpp"
#include "assets/packs/named_models.hpp"
#include "assets/packs/names.hpp"
#include "assets/rigs/fitted_rig.hpp"
#include "assets/rigs/species.hpp"
#include "base/text.hpp"
#include "game/scripts/block_file.hpp"

#include <fmt/format.h>

namespace romp {

using State = ToyShelf::Loading::State;

struct ToyShelf::Workbench {
    /// A model that several blocks share is read once.
    Result<Imported> read(const std::filesystem::path& path, const std::stop_token& stop) {
        if (ModelRef known = models[path].lock()) {
            return Imported{std::move(known)};
        }
        Result<Imported> imported = importer.model(path, {}, stop);
        models[path] = imported ? imported->model : nullptr;
        return imported;
    }

    Importer importer;
    std::map<std::filesystem::path, std::weak_ptr<const Model>> models;
};

std::optional<std::string_view> block_resembling(std::string_view asset) {
    for (const std::string& word : words_in_name(asset.substr(asset.rfind('/') + 1))) {
        if (word == "box" || word == "boxes" || word == "crate" || word == "crates") {
            return "crate";
        }
        if (word == "barrel" || word == "barrels") {
            return "barrel";
        }
    }
    return std::nullopt;
}

ToyShelf::ToyShelf(Log& log)
    : log_(log), blocks_(built_in_blocks()), workbench_(std::make_unique<Workbench>()) {}

ToyShelf::~ToyShelf() = default;

void ToyShelf::add_source(const std::filesystem::path& path) {
    const std::size_t source = std::ranges::find(sources_, path, &Source::path) - sources_.begin();
    sources_.resize(std::max(sources_.size(), source + 1));
    sources_[source] = {path};
    const auto search = [=, this](const std::stop_token& stop) -> Errands::Delivery {
        return [=, this, findings = scan_packs(path, most_files_in_packs, stop)] {
            take_in(source, findings);
        };
    };
    send(searches_, search, Errands::Turn::last);
}

void ToyShelf::take_in(std::size_t source, const Result<Findings>& findings) {
    sources_[source].searching = false;
    if (findings) {
        sources_[source].models = findings->assets.size();
        catalog_.add(findings->assets);
        for (const auto& [pack, variants] : findings->variants) {
            variants_[pack].insert(variants.begin(), variants.end());
        }
        for (const Error& problem : findings->problems) {
            log_.note(problem.describe());
        }
        // What was wrong may have been mended since.
        for (const Asset& asset : findings->assets) {
            failures_.erase(catalog_.find(asset.id));
        }
    } else {
        sources_[source].problem = findings.error().sentence;
    }
    for (auto& [key, wish] : wishes_) {
        look_up(key, wish);
    }
}

Result<> ToyShelf::open_packs(std::span<const std::filesystem::path> sources) {
    for (const std::filesystem::path& path : sources) {
        add_source(path);
    }
    searches_.finish();
    for (const Source& source : sources_) {
        if (!source.problem.empty() && std::ranges::contains(sources, source.path)) {
            return fail({source.problem, source.path.string()});
        }
    }
    offer_varieties();
    offer_creatures();
    return {};
}

void ToyShelf::offer_varieties() {
    // The window is waiting, so a pack of nothing but huge or broken boxes isn't read through.
    std::size_t tries_left = 2 * most_offered;
    std::erase_if(offered_, [](const Blocks::Shared& block) { return !block->is_creature(); });
    const std::size_t most = offered_.size() + most_offered;
    for (const Asset* asset : catalog_.all()) {
        const std::optional<std::string_view> base = block_resembling(asset->id);
        if (!base || asset->bytes > largest_offered_file || offered_.size() == most ||
            tries_left == 0) {
            continue;
        }
        --tries_left;
        const Loading& loading = wish_for({std::string(*base), asset->id}, {});
        loads_.finish();
        if (loading.block && glm::all(glm::lessThan(bounds_of(loading.block->shape).size(),
                                                    Vec3(largest_offered_metres)))) {
            offered_.push_back(loading.block);
        }
    }
}

void ToyShelf::offer_creatures() {
    const auto is_likely = [](const Asset* asset) {
        return asset->bytes <= largest_offered_file && rigs::may_be_alive(asset->id);
    };
    for (const Asset* asset :
         catalog_.all() | std::views::filter(is_likely) | std::views::take(2 * most_offered)) {
        wish_for({"", asset->id}, {});
    }
}

ToyShelf::Loading ToyShelf::want(std::string_view id,
                                 std::span<const std::string> preferred_packs) {
    return wish_for({std::string(model_id), std::string(id)}, preferred_packs);
}

void ToyShelf::want_named_in(std::string_view script) {
    bool must_wait = false;
    for (const std::string& id : ids_quoted_in(script)) {
        searches_.finish();
        if (find_in_its_pack(catalog_, id) != nullptr && want(id).state == State::loading) {
            must_wait = true;
        }
    }
    if (must_wait) {
        loads_.finish();
    }
}

void ToyShelf::want_for(const Level& level) {
    for (const auto& [key, script] : level.scripts) {
        want_named_in(script.text);
    }
    std::set<std::pair<std::string_view, std::string_view>> wanted;
    for (const auto& [id, thing] : level.things) {
        if (!thing.asset.empty()) {
            wanted.emplace(thing.block, thing.asset);
        }
    }
    for (const std::string& asset : level.settings.pinned) {
        wanted.emplace(model_id, asset);
    }
    for (const auto& [block, asset] : wanted) {
        if (const Block* base = blocks_.find(block);
            block == model_id || (base != nullptr && base->kind != Block::Kind::tool)) {
            wish_for(Key(block, asset), level.settings.packs);
        }
    }
    for (const auto& [id, thing] : level.things) {
        const std::string& own = thing.surface.texture;
        const std::string& texture = own.empty() ? level.settings.grounds.texture : own;
        if (!thing.asset.empty() && !texture.empty()) {
            variant(thing.asset, texture);
        }
    }
}

const ToyShelf::Loading& ToyShelf::wish_for(const Key& key,
                                            std::span<const std::string> preferred) {
    const auto [entry, is_new] = wishes_.try_emplace(key);
    Wish& wish = entry->second;
    if (is_new || !std::ranges::equal(wish.preferred, preferred)) {
        wish.preferred.assign(preferred.begin(), preferred.end());
        look_up(key, wish);
    }
    return wish.loading;
}

void ToyShelf::look_up(const Key& key, Wish& wish) {
    const bool searching = std::ranges::contains(sources_, true, &Source::searching);
    const Asset* asset = catalog_.find(key.second, wish.preferred);
    // A pack that has yet to be found may have a better claim to a bare name.
    if (searching && wish.asset == nullptr && (asset == nullptr || asset->id != key.second)) {
        wish.loading =
            wish.loading.state == State::missing ? wish.loading : Loading{State::loading};
    } else if (asset == nullptr) {
        const std::string reason = fmt::format(
            "The model {} isn't in any pack that Romp has found.", in_quotes(key.second));
        if (wish.loading.state != State::missing) {
            log_.note(reason + " --packs names the folder that holds it.");
        }
        wish.asset = nullptr;
        wish.loading = {.state = State::missing, .reason = reason};
    } else if (const auto failure = failures_.find(asset); failure != failures_.end()) {
        wish.asset = asset;
        wish.loading = {.state = State::failed, .reason = failure->second};
    } else if (asset != wish.asset || wish.loading.state == State::failed) {
        wish.asset = meant_[key.second] = asset;
        wish.loading = {State::loading};
        load(key, *asset);
    }
}

void ToyShelf::load(const Key& key, const Asset& asset) {
    const Blocks::Shared base = blocks_.share(key.first);
    const auto errand = [=, this, &asset](const std::stop_token& stop) -> Errands::Delivery {
        const Result<Imported> imported = workbench_->read(asset.path, stop);
        if (!imported) {
            return [=, this, &asset] { note_failure(asset, imported.error()); };
        }
        const auto block = std::make_shared<const Block>(
            base && !base->is_creature() ? variety_block(*base, key.second, *imported->model)
                                         : model_block(key.second, imported->model));
        return [=, this, &asset] {
            for (const Error& problem : imported->problems) {
                log_.note(problem.describe());
            }
            if (Wish& wish = wishes_.at(key); wish.asset == &asset) {
                wish.loading = shelve(key, block);
            }
        };
    };
    send(loads_, errand, key.first.empty() ? Errands::Turn::last : Errands::Turn::next);
}

ToyShelf::Loading ToyShelf::shelve(const Key& key, const Blocks::Shared& block) {
    const Blocks::Shared creature = bring_to_life(key, *block);
    if (block->id == key.first) {
        blocks_.put(block);
        arrivals_.push_back(block);
        return {.state = State::ready, .block = block, .creature = creature};
    }
    if (creature) {
        return {.state = State::ready, .block = creature, .creature = creature};
    }
    std::string reason = !block->rig_problem.empty()       ? block->rig_problem
                         : !block->fitted                  ? "This model has no skeleton."
                         : block->fitted->anatomy->upright ? "This rig is a person's."
                                                           : "This rig is an animal's.";
    if (!key.first.empty()) {
        log_.note(fmt::format("The built-in {} stands in for {}. {}", key.first,
                              in_quotes(key.second), reason));
    }
    return {.state = State::failed, .reason = std::move(reason)};
}

Blocks::Shared ToyShelf::bring_to_life(const Key& key, const Block& model) {
    if (!model.fitted) {
        return nullptr;
    }
    const bool is_named = !key.first.empty() && key.first != model_id;
    const Block& base = *blocks_.find(is_named ? key.first : model.fitted->block);
    if ((base.kind == Block::Kind::person) != model.fitted->anatomy->upright) {
        return nullptr;
    }
    Blocks::Shared creature = blocks_.share(base.id, model.asset);
    if (!creature || creature->imported != model.imported) {
        creature = std::make_shared<const Block>(creature_block(base, model));
        blocks_.put(creature);
        arrivals_.push_back(creature);
    }
    // Whatever order they arrive in, their pictures are in the catalog's.
    const auto is_alive = [](const Blocks::Shared& block) { return block->is_creature(); };
    if (base.id == model.fitted->block && meant_.at(key.second)->id == key.second &&
        !std::ranges::contains(offered_, creature) &&
        std::cmp_less(std::ranges::count_if(offered_, is_alive), most_offered)) {
        offered_.insert(std::ranges::find_if(offered_,
                                             [&](const Blocks::Shared& other) {
                                                 return is_alive(other) &&
                                                        other->asset > creature->asset;
                                             }),
                        creature);
    }
    return creature;
}

ToyShelf::Loading ToyShelf::status(const Asset& asset) const {
    if (const auto wish = wishes_.find(Key(model_id, asset.id)); wish != wishes_.end()) {
        return wish->second.loading;
    }
    const auto failure = failures_.find(&asset);
    return failure == failures_.end() ? Loading{}
                                      : Loading{.state = State::failed, .reason = failure->second};
}

void ToyShelf::note_failure(const Asset& asset, const Error& error) {
    if (failures_.emplace(&asset, error.sentence).second) {
        log_.note(error.describe());
    }
    for (auto& [key, wish] : wishes_) {
        if (wish.asset == &asset && wish.loading.state == State::loading) {
            wish.loading = {.state = State::failed, .reason = error.sentence};
        }
    }
}

void ToyShelf::poll() {
    searches_.deliver();
    loads_.deliver();
}

void ToyShelf::finish() {
    searches_.finish();
    loads_.finish();
}

ToyShelf::Progress ToyShelf::progress() const {
    return {sent_ - searches_.pending() - loads_.pending(), sent_};
}

void ToyShelf::send(Errands& errands, Errands::Errand errand, Errands::Turn turn) {
    sent_ = searches_.pending() + loads_.pending() == 0 ? 1 : sent_ + 1;
    errands.send(std::move(errand), turn);
}

const TextureVariants* ToyShelf::variants_for(std::string_view id) const {
    const auto meant = meant_.find(id);
    const Asset* asset = meant != meant_.end() ? meant->second : catalog_.find(id);
    const auto found = asset != nullptr ? variants_.find(asset->pack) : variants_.end();
    return found == variants_.end() ? nullptr : &found->second;
}

std::vector<std::string> ToyShelf::variants_of(std::string_view id) const {
    const TextureVariants* variants = variants_for(id);
    return variants != nullptr
               ? std::vector<std::string>(std::from_range, std::views::keys(*variants))
               : std::vector<std::string>();
}

ImageRef ToyShelf::variant(std::string_view id, std::string_view name) {
    const TextureVariants* variants = variants_for(id);
    if (variants == nullptr) {
        return nullptr;
    }
    auto found = variants->find(name);
    if (found == variants->end()) {
        found = std::ranges::find(*variants, folded(name),
                                  [](const auto& each) { return folded(each.first); });
    }
    if (found == variants->end()) {
        return nullptr;
    }
    const std::filesystem::path& path = found->second;
    const auto [known, is_new] = pictures_.try_emplace(path);
    if (is_new) {
        const auto errand = [=, this](const std::stop_token&) -> Errands::Delivery {
            return [=, this, picture = workbench_->importer.picture(path)] {
                pictures_[path] = picture.value_or(nullptr);
                if (!picture) {
                    log_.note(picture.error().describe());
                }
            };
        };
        send(loads_, errand, Errands::Turn::next);
    }
    return known->second;
}

} // namespace romp
