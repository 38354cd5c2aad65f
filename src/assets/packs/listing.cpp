#include "assets/packs/listing.hpp"

#include "assets/image.hpp"
#include "assets/import/model_formats.hpp"
#include "assets/packs/names.hpp"
#include "assets/packs/pack_files.hpp"

#include <fmt/format.h>

#include <deque>
#include <set>

namespace romp {
namespace {

namespace fs = std::filesystem;

/// A zip inside a zip has to be unpacked to be looked at, and a small file could hold thousands.
constexpr std::uint64_t most_inner_zip_bytes = std::uint64_t{4} << 30;

bool is_junk(const FolderEntry& entry) {
    return entry.name.starts_with('.') || entry.name == "__MACOSX";
}

bool is_licence(const FolderEntry& entry) {
    const std::string name = lower_case(entry.name);
    return name.starts_with("license") || name.starts_with("licence");
}

/// As its parent lists it, so a link keeps its own name.
fs::path tidy(const fs::path& path) {
    std::error_code ignored;
    return (fs::absolute(path, ignored) / "").lexically_normal().parent_path();
}

class Walk {
public:
    Result<Listing> from(const fs::path& top, std::size_t most_files, const std::stop_token& stop) {
        std::error_code ignored;
        entered_.insert(fs::canonical(top, ignored));
        Listing::File start{top, tidy(top).filename()};
        if (is_zip_name(top) && fs::is_regular_file(top, ignored)) {
            start = as_unpacked(start);
        }
        listing_.name = std::exchange(start.unpacked, {});
        std::size_t count = 0;
        for (waiting_ = {start}; !waiting_.empty() && !stop.stop_requested();) {
            const Listing::File folder = std::move(waiting_.front());
            waiting_.pop_front();
            const auto entries = files_.list(folder.path);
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
            // A link may lead back up, or to somewhere that has been searched already.
            if (!entry.is_link) {
                waiting_.push_front(file);
            } else if (entered_.insert(fs::canonical(file.path, ignored)).second) {
                waiting_.push_back(file);
            }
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
            listing_.models.push_back(file);
        } else if (is_picture_name(file.path)) {
            listing_.pictures.push_back(file);
        } else if (folder.unpacked.empty() && is_licence(entry)) {
            listing_.has_licence = true;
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
    fs::path folder = tidy(top).parent_path();
    while (folder.has_filename() && meaning_of_folder(folder.filename().string()).empty()) {
        folder = folder.parent_path();
    }
    return Listing{.name = folder.has_filename() ? folder.filename() : "models",
                   .models = {{top, top.filename()}}};
}

} // namespace romp
