#include "assets/packs/pack_files.hpp"

#include "assets/packs/names.hpp"
#include "base/files.hpp"
#include "base/snapshot.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_open_zips = 4;
constexpr std::size_t largest_inner_zip = 512 * megabyte;

std::unexpected<Error> unsearchable(const fs::path& folder, std::error_code cause) {
    return fail({.sentence = fmt::format("This folder can't be searched for packs: {}.",
                                         lower_case(cause.message())),
                 .source = folder.string()});
}

} // namespace

bool is_zip_name(const fs::path& path) {
    return lower_case(path.extension().string()) == ".zip";
}

Result<std::vector<FolderEntry>> PackFiles::list(const fs::path& folder, std::size_t most) {
    const Result<Spot> spot = locate(folder);
    if (!spot) {
        return fail(spot.error());
    }
    std::vector<FolderEntry> entries;
    std::error_code error;
    if (!spot->zip) {
        for (fs::directory_iterator entry(folder, error), end;
             entry != end && entries.size() < most; entry.increment(error)) {
            std::error_code ignored;
            entries.push_back({entry->path().filename().string(), entry->is_directory(ignored),
                               entry->is_symlink(ignored)});
        }
    } else if (const std::vector<FolderEntry>* zipped = spot->zip->list(spot->name)) {
        entries.assign_range(*zipped | std::views::take(most));
    } else {
        error = std::make_error_code(std::errc::no_such_file_or_directory);
    }
    if (error) {
        return unsearchable(folder, error);
    }
    std::ranges::sort(entries, {}, &FolderEntry::name);
    return entries;
}

bool PackFiles::is_file(const fs::path& path) {
    const Result<Spot> spot = locate(path);
    std::error_code ignored;
    return spot &&
           (spot->zip ? spot->zip->has_file(spot->name) : fs::is_regular_file(path, ignored));
}

Result<std::string> PackFiles::read(const fs::path& path, std::size_t limit) {
    const Result<Spot> spot = locate(path);
    if (!spot) {
        return fail(spot.error());
    }
    if (spot->zip) {
        return spot->zip->read(spot->name, limit);
    }
    if (std::error_code ignored; fs::is_other(path, ignored)) {
        return fail({.sentence = "This isn't an ordinary file.", .source = path.string()});
    }
    return read_file(path, limit);
}

std::optional<fs::path> PackFiles::in_any_case(const fs::path& folder, const fs::path& way) {
    if (is_file(folder / way)) {
        return folder / way;
    }
    fs::path reached = folder;
    for (const fs::path& name : way) {
        if (name == "." || name == ".." || name.has_root_path()) {
            reached /= name;
            continue;
        }
        const std::vector<FolderEntry> entries = list(reached).value_or(std::vector<FolderEntry>{});
        const auto found =
            std::ranges::find(entries, folded(name.string()),
                              [](const FolderEntry& entry) { return folded(entry.name); });
        if (found == entries.end()) {
            return std::nullopt;
        }
        reached /= found->name;
    }
    return is_file(reached) ? std::optional(reached) : std::nullopt;
}

std::uint64_t PackFiles::stamp(const fs::path& path) {
    std::error_code ignored;
    fs::path on_disk = fs::absolute(path, ignored).lexically_normal();
    SnapshotWriter about;
    about.write(on_disk.string());
    while (on_disk.has_relative_path() && !fs::exists(on_disk, ignored)) {
        on_disk = on_disk.parent_path();
    }
    if (fs::is_regular_file(on_disk, ignored)) {
        about.write(fs::file_size(on_disk, ignored));
        about.write(fs::last_write_time(on_disk, ignored).time_since_epoch().count());
    }
    return hash_of(about.bytes());
}

Result<PackFiles::Spot> PackFiles::locate(const fs::path& path) {
    Spot spot;
    if (!lower_case(path.string()).contains(".zip")) {
        return spot;
    }
    fs::path reached;
    int depth = 0;
    for (const fs::path& name : path.lexically_normal()) {
        if (name.empty()) {
            continue;
        }
        reached /= name;
        spot.name += (spot.name.empty() ? "" : "/") + name.string();
        std::error_code ignored;
        if (!is_zip_name(name) ||
            !(spot.zip ? spot.zip->has_file(spot.name) : fs::is_regular_file(reached, ignored))) {
            continue;
        }
        if (++depth > deepest_zip) {
            return fail({.sentence = fmt::format("Zips may be only {} deep.", deepest_zip),
                         .source = reached.string()});
        }
        Result<std::shared_ptr<Zip>> zip = open(reached, spot);
        if (!zip) {
            return fail(std::move(zip).error());
        }
        spot = {.zip = *std::move(zip)};
    }
    return spot;
}

Result<std::shared_ptr<Zip>> PackFiles::open(const fs::path& path, const Spot& within) {
    const std::uint64_t key = stamp(path);
    for (const auto& [known, zip] : open_) {
        if (known == key) {
            return zip;
        }
    }
    Result<std::shared_ptr<Zip>> zip =
        within.zip
            ? within.zip->read(within.name, largest_inner_zip).and_then([&](std::string bytes) {
                  return Zip::open(path, std::move(bytes));
              })
            : Zip::open(path);
    if (zip) {
        if (open_.size() == most_open_zips) {
            open_.erase(open_.begin());
        }
        open_.emplace_back(key, *zip);
    }
    return zip;
}

} // namespace romp
