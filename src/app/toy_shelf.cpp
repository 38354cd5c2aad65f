#include "app/toy_shelf.hpp"

#include "assets/import/import_model.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <set>

namespace romp {
namespace {

/// Split at anything that isn't a letter, and where a capital follows a small letter.
std::vector<std::string> words_of(std::string_view name) {
    const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    std::vector<std::string> words(1);
    char previous = 0;
    for (const char letter : name) {
        if (!is_small(letter) && (!is_capital(letter) || is_small(previous))) {
            words.emplace_back();
        }
        if (is_small(letter) || is_capital(letter)) {
            words.back() += letter;
        }
        previous = letter;
    }
    return words;
}

} // namespace

std::optional<std::string_view> block_resembling(std::string_view asset) {
    for (const std::string& word : words_of(asset.substr(asset.rfind('/') + 1))) {
        const std::string plain = lower_case(word);
        if (plain == "box" || plain == "boxes" || plain == "crate" || plain == "crates") {
            return "crate";
        }
        if (plain == "barrel" || plain == "barrels") {
            return "barrel";
        }
    }
    return std::nullopt;
}

Result<> ToyShelf::open_packs(std::span<const std::filesystem::path> folders, Log& log) {
    for (const std::filesystem::path& folder : folders) {
        const auto models = scan_packs(folder);
        if (!models) {
            return fail(models.error());
        }
        const std::size_t offered_before = offered_.size();
        for (const PackModel& each : *models) {
            const auto base = block_resembling(each.id);
            if (!base || offered_.size() == most_offered || models_.contains(each.id)) {
                continue;
            }
            const ModelRef model = load(each, log);
            if (model &&
                glm::all(glm::lessThan(model->bounds.size(), Vec3(largest_offered_metres)))) {
                offered_.push_back(&blocks_.add_variety(*blocks_.find(*base), each.id, *model));
            }
        }
        if (offered_.size() == offered_before) {
            log.note(fmt::format("{}: Of the {} models here, no box or barrel joined the palette.",
                                 folder.string(), models->size()));
        }
        found_.append_range(*models);
    }
    return {};
}

void ToyShelf::fetch_for(const Level& level, Log& log) {
    std::set<std::pair<std::string_view, std::string_view>> wanted;
    for (const auto& [id, thing] : level.things) {
        if (!thing.asset.empty()) {
            wanted.emplace(thing.block, thing.asset);
        }
    }
    for (const auto& [id, asset] : wanted) {
        const Block* known = blocks_.find(id, asset);
        if (known == nullptr || known->asset == asset) {
            continue;
        }
        const Block& block = *known;
        const auto found = std::ranges::find(found_, asset, &PackModel::id);
        const bool usable = found != found_.end() && block.kind == Block::Kind::prop;
        if (const ModelRef model = usable ? load(*found, log) : nullptr) {
            blocks_.add_variety(block, found->id, *model);
        } else {
            log.note(fmt::format("The model {} isn't available, so Romp's own {} stands in for it. "
                                 "--packs names the folder that holds it.",
                                 in_quotes(asset), lower_case(block.label)));
        }
    }
}

const Model* ToyShelf::model_of(const Block& block) const {
    const auto found = models_.find(block.asset);
    return found == models_.end() ? nullptr : found->second.get();
}

ModelRef ToyShelf::load(const PackModel& model, Log& log) {
    const auto [entry, is_new] = models_.try_emplace(model.id);
    if (is_new) {
        if (auto imported = import_model(model.path, textures_)) {
            entry->second = *std::move(imported);
        } else {
            log.error(std::move(imported).error());
        }
        for (const Error& problem : textures_.take_problems()) {
            log.note(problem.describe());
        }
    }
    return entry->second;
}

} // namespace romp
