#include "assets/import/limited_files.hpp"

#include "assets/import/find_texture.hpp"
#include "assets/import/model_formats.hpp"

#include <assimp/MemoryIOWrapper.h>

namespace romp {
namespace {

/// Saved by a Windows editor, with a byte order mark. A buffer could start the same by chance.
bool is_marked_text(const std::filesystem::path& path, std::string_view bytes) {
    return (model_format_of(path) || lower_case(path.extension().string()) == ".mtl") &&
           (bytes.starts_with("\xef\xbb\xbf") || bytes.starts_with("\xff\xfe") ||
            bytes.starts_with("\xfe\xff"));
}

} // namespace

Result<std::string_view> LimitedFiles::read(const std::filesystem::path& path) {
    if (const auto known = files_.find(path); known != files_.end()) {
        return known->second;
    }
    return disk_.read(meant_by(path), bytes_left_)
        .transform([&](std::string bytes) -> std::string_view {
            bytes_left_ -= bytes.size();
            found_.push_back(meant_by(path).string());
            if (is_marked_text(path, bytes)) {
                bytes = clean_text(bytes);
            }
            return files_[path] = std::move(bytes);
        });
}

bool LimitedFiles::Exists(const char* path) const {
    return disk_.is_file(meant_by(path));
}

std::filesystem::path LimitedFiles::meant_by(const std::filesystem::path& path) const {
    for (const std::filesystem::path& way :
         spellings_of(path.lexically_relative(folder_).string())) {
        if (const auto found = disk_.in_any_case(folder_, way)) {
            return *found;
        }
    }
    return path;
}

Assimp::IOStream* LimitedFiles::Open(const char* path, const char* /*mode*/) {
    const Result<std::string_view> bytes = read(path);
    if (!bytes) {
        refusal_ = bytes.error();
        return nullptr;
    }
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()),
                                      bytes->size());
}

void LimitedFiles::Close(Assimp::IOStream* stream) {
    delete stream;
}

} // namespace romp
