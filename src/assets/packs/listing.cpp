#include "assets/packs/listing.hpp"

#include "assets/image.hpp"
#include "assets/import/model_formats.hpp"
#include "assets/packs/names.hpp"
#include "assets/packs/pack_files.hpp"

#include <fmt/format.h>

#include <deque>

namespace romp {
namespace {

namespace fs = std::filesystem;

/// A zip inside a zip has to be unpacked to be looked at, and a small file could hold thousands.
constexpr std::uint64_t most_inner_zip_bytes = std::uint64_t{4} << 30;

bool is_junk(const FolderEntry& entry) {
    return entry.name.starts_with('.') || entry.name == "__MACOSX";
}

/// As its parent lists it, so a link keeps its own name.
fs::path tidy(const fs::path& path) {
    std::error_code ignored;
    return (fs::absolute(path, ignored) / "").lexically_normal().parent_path();
}

/// `name`, unless it tells only of layout, as "FBX" does. Then it is that of a folder above.
fs::path telling_name(fs::path name, fs::path above) {
    while (!name.empty() && meaning_of_folder(name.string()).empty()) {
        name = above.filename();
        above = above.parent_path();
    }
    return name.empty() ? "models" : name;
}

class Walk {
public:
    Result<Listing> from(const fs::path& top, std::size_t most_files, const std::stop_token& stop) {
        std::error_code ignored;
        Listing::File start{top, tidy(top).filename()};
        if (is_zip_name(top) && fs::is_regular_file(top, ignored)) {
            start = as_unpacked(start);
        }
        listing_.name = telling_name(std::exchange(start.unpacked, {}), tidy(top).parent_path());
        std::size_t count = 0;
        for (waiting_ = {start}; !waiting_.empty() && !stop.stop_requested();) {
            const Listing::File folder = std::move(waiting_.front());
            waiting_.pop_front();
            // A link may lead back up, or to somewhere that has been searched already.
            if (const fs::path real = fs::canonical(folder.path, ignored);
                !real.empty() && !entered_.insert(real).second) {
                continue;
            }
            const auto entries = files_.list(folder.path, most_files - count + 1);
            if (!entries && folder.unpacked.empty()) {
                return fail(entries.error());
            }
            if (!entries) {
                listing_.problems.push_back(entries.error());
                continue;
            }
            count += entries->size();
            if (count > most_files) {
                return fail(
                    {.sentence = fmt::format(
                         "This folder is too big to search for packs: the limit is {} files.",
                         most_files),
                     .source = top.string()});
            }
            for (const FolderEntry& entry : *entries) {
                if (!is_junk(entry)) {
                    note(entry, folder);
                }
            }
        }
        return std::move(listing_);
    }

private:
    void note(const FolderEntry& entry, const Listing::File& folder) {
        const Listing::File file{folder.path / entry.name, folder.unpacked / entry.name};
        std::error_code ignored;
        if (entry.is_folder) {
            // Links come last, so that a folder is known by its own name if it can be.
            entry.is_link ? waiting_.push_back(file) : waiting_.push_front(file);
        } else if (is_zip_name(file.path)) {
            inner_zip_bytes_ += std::min(entry.zipped_size, most_inner_zip_bytes);
            if (entry.zipped_size == 0 || inner_zip_bytes_ < most_inner_zip_bytes) {
                waiting_.push_front(as_unpacked(file));
            } else {
                listing_.problems.push_back(
                    {"This is left out: the limit for zips inside zips is 4 GB.",
                     file.path.string()});
            }
        } else if (model_format_of(file.path)) {
            const std::uint64_t on_disk = fs::file_size(file.path, ignored);
            listing_.models.push_back(
                {file.path, file.unpacked, ignored ? entry.zipped_size : on_disk});
        } else if (is_picture_name(file.path)) {
            listing_.pictures.push_back(file);
        } else if (names_licence(entry.name)) {
            listing_.licensed.insert(folder.unpacked);
        }
    }

    /// A zip unpacks to a folder of its own name, unless all that it holds is one named folder.
    Listing::File as_unpacked(const Listing::File& zip) {
        std::vector<FolderEntry> top = files_.list(zip.path).value_or(std::vector<FolderEntry>{});
        std::erase_if(top, is_junk);
        const fs::path beside = zip.unpacked.parent_path();
        if (top.size() == 1 && top[0].is_folder && !meaning_of_folder(top[0].name).empty()) {
            return {zip.path / top[0].name, beside / top[0].name};
        }
        return {zip.path, beside / zip.unpacked.stem()};
    }

    PackFiles files_;
    Listing listing_;
    std::deque<Listing::File> waiting_;
    std::set<fs::path> entered_;
    std::uint64_t inner_zip_bytes_ = 0;
};

} // namespace

Result<Listing> list_pack_files(const fs::path& top, std::size_t most_files,
                                const std::stop_token& stop) {
    std::error_code ignored;
    if (is_zip_name(top) || !fs::exists(top, ignored) || fs::is_directory(top, ignored)) {
        return Walk().from(top, most_files, stop);
    }
    if (!model_format_of(top)) {
        return fail({"This isn't a folder, a zip, or a glTF, GLB, FBX or OBJ file.", top.string()});
    }
    const fs::path folder = tidy(top).parent_path();
    return Listing{.name = telling_name(folder.filename(), folder.parent_path()),
                   .models = {{top, top.filename(), fs::file_size(top, ignored)}}};
}

} // namespace romp
