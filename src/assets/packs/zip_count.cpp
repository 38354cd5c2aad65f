// The offsets are those of PKWARE's APPNOTE, section 4.3.
#include "assets/packs/zip_count.hpp"

#include "assets/little_endian.hpp"

#include <algorithm>
#include <cstdint>
#include <string>

namespace romp {
namespace {

constexpr std::string_view entry_mark = "PK\1\2";
constexpr std::string_view end_mark = "PK\5\6";
constexpr std::string_view zip64_locator_mark = "PK\6\7";
constexpr std::size_t entry_size = 46;
constexpr std::size_t zip64_locator_size = 20;

/// Zeros stand in for what is past the end.
std::string zip_bytes_at(std::istream& zip, std::uint64_t offset, std::size_t count) {
    std::string bytes(count, '\0');
    zip.clear();
    zip.seekg(static_cast<std::streamoff>(offset));
    zip.read(bytes.data(), static_cast<std::streamsize>(count));
    return bytes;
}

std::uint64_t start_of_list(std::istream& zip, std::string_view tail, std::size_t end) {
    if (end >= zip64_locator_size &&
        tail.substr(end - zip64_locator_size).starts_with(zip64_locator_mark)) {
        const auto record = number_at<std::uint64_t>(tail, end - zip64_locator_size + 8);
        return number_at<std::uint64_t>(zip_bytes_at(zip, record, 56), 48);
    }
    return number_at<std::uint32_t>(tail, end + 16);
}

} // namespace

// The count that a zip claims may have wrapped round, and its comment may hold further ends, each
// of which libzip tries. So every list is walked.
bool lists_more_files_than(std::size_t most, std::istream& zip) {
    constexpr std::streamoff longest_tail = 0x10000 + 64;
    const std::streamoff size = std::max<std::streamoff>(zip.seekg(0, std::ios::end).tellg(), 0);
    const std::streamoff length = std::min(size, longest_tail);
    const std::string tail = zip_bytes_at(zip, size - length, length);
    std::size_t count = 0;
    for (std::size_t end = tail.find(end_mark); end != std::string::npos;
         end = tail.find(end_mark, end + 1)) {
        std::string entry = zip_bytes_at(zip, start_of_list(zip, tail, end), entry_size);
        while (zip && entry.starts_with(entry_mark)) {
            if (++count > most) {
                return true;
            }
            // Its name, its extra field and its comment.
            zip.ignore(number_at<std::uint16_t>(entry, 28) + number_at<std::uint16_t>(entry, 30) +
                       number_at<std::uint16_t>(entry, 32));
            zip.read(entry.data(), entry_size);
        }
    }
    return false;
}

} // namespace romp
