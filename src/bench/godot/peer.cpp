#include "bench/godot/peer.hpp"

#include "base/files.hpp"

namespace romp {
namespace embedded {
std::span<const std::pair<std::string_view, std::string_view>> godot_project();
}

Godot::Godot(std::string_view program, std::filesystem::path folder)
    : program_(os::find_program(program).value_or("")), folder_(std::move(folder)) {
    if (program_.empty()) {
        throw Failure({"This benchmark needs Godot 3, which Debian has in a package of this name.",
                       std::string(program)});
    }
    std::filesystem::create_directories(folder_);
    for (const auto& [name, text] : embedded::godot_project()) {
        add_file(name, text);
    }
}

void Godot::add_file(const std::filesystem::path& name, std::string_view contents) const {
    or_throw(write_file(folder_ / name, contents));
}

Outcome Godot::run(std::string_view script, const std::vector<std::string>& more) const {
    std::vector<std::string> words{program_.string(), "--path",   folder_.string(),
                                   "--fixed-fps",     "60",       "--audio-driver",
                                   "Dummy",           "--script", std::string(script)};
    words.append_range(more);
    return Outcome::of(words);
}

std::string Godot::version() const {
    const std::unique_ptr<os::Process> process =
        or_throw(os::Process::start(std::to_array<std::string>({program_.string(), "--version"})));
    process->wait();
    const std::string said = process->output();
    return said.substr(0, said.find('\n'));
}

} // namespace romp
