#include "ship/linux/binary.hpp"

#include "base/files.hpp"

#include <elf.h>

#include <cstring>

namespace romp {

Binary::Binary(const std::filesystem::path& file)
    : source_(file.string()), bytes_(or_throw(read_file(file, 1024 * megabyte))) {
    if (!bytes_.starts_with(ELFMAG)) {
        throw Failure({"This isn't a program or a library for Linux.", source_});
    }
}

template <class Part>
Part Binary::read(std::uint64_t offset) const {
    if (offset > bytes_.size() || bytes_.size() - offset < sizeof(Part)) {
        throw Failure({"This library is damaged.", source_});
    }
    Part part;
    std::memcpy(&part, &bytes_[offset], sizeof part);
    return part;
}

std::vector<std::uint64_t> Binary::texts_tagged(std::int64_t tag) const {
    const auto header = read<Elf64_Ehdr>(0);
    std::vector<Elf64_Phdr> segments(header.e_phnum);
    std::vector<std::uint64_t> offsets;
    std::uint64_t texts_address = 0;
    for (std::uint64_t index = 0; Elf64_Phdr& segment : segments) {
        segment = read<Elf64_Phdr>(header.e_phoff + index++ * header.e_phentsize);
        for (std::uint64_t at = 0; segment.p_type == PT_DYNAMIC && at < segment.p_filesz;
             at += sizeof(Elf64_Dyn)) {
            const auto [kind, value] = read<std::array<std::uint64_t, 2>>(segment.p_offset + at);
            if (std::cmp_equal(kind, tag)) {
                offsets.push_back(value);
            } else if (kind == DT_STRTAB) {
                texts_address = value;
            }
        }
    }
    for (const Elf64_Phdr& segment : segments) {
        if (segment.p_type == PT_LOAD && texts_address - segment.p_vaddr < segment.p_filesz) {
            for (std::uint64_t& offset : offsets) {
                offset += texts_address - segment.p_vaddr + segment.p_offset;
            }
            return offsets;
        }
    }
    return {};
}

std::string Binary::text_at(std::uint64_t offset) const {
    read<char>(offset);
    return bytes_.substr(offset, bytes_.find('\0', offset) - offset);
}

void Binary::overwrite(std::uint64_t offset, const std::string& text) {
    const std::size_t room = text_at(offset).size();
    bytes_.replace(offset, room, text + std::string(room - text.size(), '\0'));
}

std::vector<std::string> Binary::needs() const {
    std::vector<std::string> names;
    for (const std::uint64_t offset : texts_tagged(DT_NEEDED)) {
        names.push_back(text_at(offset));
    }
    return names;
}

std::vector<std::uint64_t> Binary::search_paths() const {
    std::vector<std::uint64_t> offsets = texts_tagged(DT_RPATH);
    offsets.append_range(texts_tagged(DT_RUNPATH));
    return offsets;
}

std::string Binary::search_path() const {
    const std::vector<std::uint64_t> offsets = search_paths();
    return offsets.empty() ? "" : text_at(offsets.front());
}

void Binary::look_only_beside_itself() {
    for (const std::uint64_t offset : search_paths()) {
        const std::string folders = text_at(offset);
        std::string kept;
        for (const auto folder : std::views::split(folders, ':')) {
            if (std::string_view(folder).starts_with("$ORIGIN")) {
                kept.append(kept.empty() ? "" : ":").append_range(folder);
            }
        }
        // An empty path would mean whatever folder the program is started from.
        overwrite(offset, kept.empty() ? std::string("$ORIGIN").substr(0, folders.size()) : kept);
    }
}

void Binary::forget_environment(const std::filesystem::path& environment) {
    constexpr std::string_view usual = "/usr";
    const std::string prefix = environment.string();
    for (std::size_t at = bytes_.find(prefix);
         at != std::string::npos && prefix.size() > usual.size();
         at = bytes_.find(prefix, at + 1)) {
        overwrite(at, text_at(at).replace(0, prefix.size(), usual));
    }
}

} // namespace romp
