#include "assets/import/limited_files.hpp"

#include "base/files.hpp"

#include <assimp/MemoryIOWrapper.h>

namespace romp {

Result<std::string_view> LimitedFiles::read(const std::filesystem::path& path) {
    if (const auto known = files_.find(path); known != files_.end()) {
        return known->second;
    }
    // Reading a pipe or a device might never end.
    if (std::error_code ignored; std::filesystem::is_other(path, ignored)) {
        return fail({.sentence = "This isn't an ordinary file.", .source = path.string()});
    }
    return read_file(path, bytes_left_).transform([&](std::string bytes) -> std::string_view {
        bytes_left_ -= bytes.size();
        return files_[path] = std::move(bytes);
    });
}

bool LimitedFiles::Exists(const char* path) const {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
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
