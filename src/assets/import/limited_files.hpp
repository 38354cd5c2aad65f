// How assimp reaches the disk: ordinary files only, and only so many bytes for one model, whatever
// that model refers to.
#pragma once

#include "assets/packs/pack_files.hpp"

#include <assimp/IOSystem.hpp>

#include <filesystem>
#include <map>
#include <optional>

namespace romp {

class LimitedFiles final : public Assimp::IOSystem {
public:
    /// `folder` is the model's. What it names from there may be in another case.
    LimitedFiles(PackFiles& disk, std::filesystem::path folder, std::size_t most_bytes)
        : disk_(disk), folder_(std::move(folder)), bytes_left_(most_bytes) {}

    /// Each file is read once, however often assimp opens it.
    Result<std::string_view> read(const std::filesystem::path& path);
    /// Why the last file that assimp couldn't open wouldn't.
    const std::optional<Error>& refusal() const { return refusal_; }

    /// Where each of those that were read really is.
    const std::vector<std::string>& found() const { return found_; }

    bool Exists(const char* path) const override;
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* path, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

private:
    std::filesystem::path meant_by(const std::filesystem::path& path) const;

    PackFiles& disk_;
    std::filesystem::path folder_;
    std::map<std::filesystem::path, std::string> files_;
    std::vector<std::string> found_;
    std::size_t bytes_left_;
    std::optional<Error> refusal_;
};

} // namespace romp
