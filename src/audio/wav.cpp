#include "audio/wav.hpp"

#include "audio/synth.hpp"
#include "base/files.hpp"

#include <sndfile.h>

#include <algorithm>
#include <cstdio>

namespace romp {
namespace {

/// libsndfile writes here rather than to the disk, so that `write_file` can keep its promise.
struct MemoryFile {
    std::string bytes;
    sf_count_t at = 0;

    static MemoryFile& from(void* file) { return *static_cast<MemoryFile*>(file); }
    static sf_count_t length(void* file) { return std::ssize(from(file).bytes); }
    static sf_count_t tell(void* file) { return from(file).at; }

    static sf_count_t seek(sf_count_t offset, int whence, void* file) {
        const sf_count_t origin = whence == SEEK_CUR ? tell(file) : length(file);
        return from(file).at = offset + (whence == SEEK_SET ? 0 : origin);
    }

    static sf_count_t write(const void* data, sf_count_t size, void* file) {
        auto& [bytes, at] = from(file);
        bytes.resize(std::max(length(file), at + size));
        std::copy_n(static_cast<const char*>(data), size, bytes.begin() + at);
        at += size;
        return size;
    }
};

} // namespace

Result<> write_wav(const std::filesystem::path& path, std::span<const std::int16_t> stereo) {
    MemoryFile memory;
    SF_VIRTUAL_IO calls{.get_filelen = MemoryFile::length,
                        .seek = MemoryFile::seek,
                        .write = MemoryFile::write,
                        .tell = MemoryFile::tell};
    SF_INFO format{
        .samplerate = sample_rate, .channels = 2, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE* file = sf_open_virtual(&calls, SFM_WRITE, &format, &memory);
    if (file == nullptr) {
        return fail({.sentence = "The sound can't be made into a WAV file.",
                     .source = path.string(),
                     .detail = sf_strerror(nullptr)});
    }
    sf_write_short(file, stereo.data(), std::ssize(stereo));
    sf_close(file);
    return write_file(path, memory.bytes);
}

} // namespace romp
