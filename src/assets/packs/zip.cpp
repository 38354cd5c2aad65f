#include "assets/packs/zip.hpp"

#include "assets/packs/zip_count.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <fstream>
#include <spanstream>

namespace romp {
namespace {

constexpr std::size_t longest_name = 1024;

std::unexpected<Error> unreadable(const std::filesystem::path& path, const char* cause) {
    return fail({.sentence = fmt::format("This can't be unzipped: {}.", lower_case(cause)),
                 .source = path.string()});
}

} // namespace

void Zip::Closer::operator()(zip* archive) const {
    zip_discard(archive);
}

Result<std::shared_ptr<Zip>> Zip::open(const std::filesystem::path& path,
                                       std::optional<std::string> bytes) {
    const auto too_full = [&] {
        return fail({fmt::format("This zip holds too much: the limit is {} files.", most_entries),
                     path.string()});
    };
    std::ifstream on_disk(bytes ? "" : path, std::ios::binary);
    std::ispanstream in_memory(bytes ? std::span(*bytes) : std::span<char>());
    if (lists_more_files_than(most_entries,
                              bytes ? static_cast<std::istream&>(in_memory) : on_disk)) {
        return too_full();
    }
    auto opened = std::make_shared<Zip>();
    opened->path_ = path;
    zip_error_t error;
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> release(&error, zip_error_fini);
    zip_source_t* source = nullptr;
    if (bytes) {
        opened->bytes_ = *std::move(bytes);
        source = zip_source_buffer_create(opened->bytes_.data(), opened->bytes_.size(), 0, &error);
    } else {
        source = zip_source_file_create(path.string().c_str(), 0, ZIP_LENGTH_TO_END, &error);
    }
    opened->archive_.reset(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error)
                                             : nullptr);
    if (!opened->archive_) {
        zip_source_free(source);
        return unreadable(path, zip_error_strerror(&error));
    }
    const auto count = static_cast<std::uint64_t>(zip_get_num_entries(opened->archive_.get(), 0));
    for (std::uint64_t index = 0; index < count; ++index) {
        if (opened->folders_.size() > most_entries) {
            return too_full();
        }
        if (zip_stat_t about; zip_stat_index(opened->archive_.get(), index, 0, &about) == 0) {
            opened->add(about.name, index, about.size);
        }
    }
    return opened;
}

void Zip::add(std::string_view written, std::uint64_t index, std::uint64_t size) {
    std::string slashed(written);
    std::ranges::replace(slashed, '\\', '/');
    const auto name = std::filesystem::path(slashed).lexically_normal().relative_path();
    if (slashed.size() > longest_name || !name.has_filename() || *name.begin() == ".." ||
        name == "." || !files_.emplace(name.generic_string(), index).second) {
        return;
    }
    FolderEntry entry{.name = name.filename().string(), .zipped_size = size};
    for (auto folder = name.parent_path();; folder = folder.parent_path()) {
        const auto [listed, is_new] = folders_.try_emplace(folder.generic_string());
        listed->second.push_back(entry);
        if (!is_new) {
            return;
        }
        entry = {.name = folder.filename().string(), .is_folder = true};
    }
}

const std::vector<FolderEntry>* Zip::list(const std::string& folder) const {
    const auto found = folders_.find(folder);
    return found == folders_.end() ? nullptr : &found->second;
}

Result<std::string> Zip::read(const std::string& name, std::size_t limit) const {
    const std::filesystem::path path = path_ / name;
    const auto found = files_.find(name);
    zip_stat_t about;
    if (found == files_.end() || zip_stat_index(archive_.get(), found->second, 0, &about) != 0) {
        return unreadable(path, "there is no such file in the zip");
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(archive_.get(), found->second, 0), zip_fclose);
    if (!file) {
        return unreadable(path, zip_strerror(archive_.get()));
    }
    std::string contents;
    std::array<char, 1 << 16> chunk{};
    while (about.size <= limit && contents.size() <= limit) {
        const zip_int64_t got = zip_fread(file.get(), chunk.data(), chunk.size());
        if (got < 0) {
            return unreadable(path, zip_file_strerror(file.get()));
        }
        if (got == 0) {
            return contents;
        }
        contents.append(chunk.data(), got);
    }
    return fail({.sentence = fmt::format("This file is too big: the limit is {:g} MB.",
                                         static_cast<double>(limit) / megabyte),
                 .source = path.string()});
}

} // namespace romp
