#include "base/files.hpp"

#include "base/os.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

namespace romp {
namespace {

Error file_error(std::string_view verb, const std::filesystem::path& path, std::error_code cause) {
    return {.sentence =
                fmt::format("This file can't be {}: {}.", verb, lower_case(cause.message())),
            .source = path.string()};
}

} // namespace

Result<std::string> read_file(const std::filesystem::path& path, std::size_t limit) {
    const auto unreadable = [&] {
        return fail(file_error("read", path, {errno, std::generic_category()}));
    };
    const auto too_big = [&] {
        const double kilobytes = static_cast<double>(limit) / 1024;
        const std::string size = limit < megabyte ? fmt::format("{:g} KB", kilobytes)
                                                  : fmt::format("{:g} MB", kilobytes / 1024);
        return fail({"This file is too big: the limit is " + size + ".", path.string()});
    };

    std::error_code not_a_plain_file;
    if (std::filesystem::file_size(path, not_a_plain_file) > limit && !not_a_plain_file) {
        return too_big();
    }
    using Closer = decltype([](std::FILE* open) { std::fclose(open); });
    const std::unique_ptr<std::FILE, Closer> file(std::fopen(path.string().c_str(), "rb"));
    if (!file) {
        return unreadable();
    }
    std::string contents;
    std::array<char, 1 << 16> chunk{};
    while (std::feof(file.get()) == 0) {
        contents.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
        if (std::ferror(file.get()) != 0) {
            return unreadable();
        }
        if (contents.size() > limit) {
            return too_big();
        }
    }
    return contents;
}

Result<std::string> read_text_file(const std::filesystem::path& path, std::size_t limit) {
    return read_file(path, limit).transform(clean_text);
}

Result<> write_file(const std::filesystem::path& path, std::string_view contents) {
    if (const std::error_code cause = os::replace_file(path, contents)) {
        return fail(file_error("written", path, cause));
    }
    return {};
}

Result<> make_way_for(const std::filesystem::path& file) {
    std::error_code cause;
    if (file.has_parent_path()) {
        std::filesystem::create_directories(file.parent_path(), cause);
    }
    return cause ? fail(file_error("written", file, cause)) : Result<>();
}

Result<> write_standard_output(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
        std::fflush(stdout) != 0) {
        return fail(file_error("written", "standard output", {errno, std::generic_category()}));
    }
    return {};
}

} // namespace romp
