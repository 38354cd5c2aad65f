// Programs and libraries as ELF files: what they need, and making them work from anywhere.
#pragma once

#include "base/error.hpp"

#include <filesystem>
#include <vector>

namespace romp {

/// Everything here throws `Failure`.
class Binary {
public:
    explicit Binary(const std::filesystem::path& file);

    const std::string& bytes() const { return bytes_; }
    /// The names of the libraries that it is linked to.
    std::vector<std::string> needs() const;
    /// The folders that it looks for them in, with colons between.
    std::string search_path() const;

    /// Keeps only those folders of its search path that are relative to the file.
    void look_only_beside_itself();
    /// Conda writes its environment's path into the libraries that have data of their own, such as
    /// X11's locales and ALSA's settings. This points them at /usr, where a desktop has those.
    void forget_environment(const std::filesystem::path& environment);

private:
    template <class Part>
    Part read(std::uint64_t offset) const;
    /// The offsets in the file of the texts of its dynamic entries with this tag.
    std::vector<std::uint64_t> texts_tagged(std::int64_t tag) const;
    std::vector<std::uint64_t> search_paths() const;
    std::string text_at(std::uint64_t offset) const;
    /// `text` is no longer than what is there.
    void overwrite(std::uint64_t offset, const std::string& text);

    std::string source_;
    std::string bytes_;
};

} // namespace romp
