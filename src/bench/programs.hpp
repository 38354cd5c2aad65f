// What the benchmarks that time whole programs share: a display to show them on, folders of their
// own, and reading what they print.
#pragma once

#include "base/os.hpp"
#include "base/os_programs.hpp"
#include "bench/scratch_folder.hpp"
#include "ship/folders.hpp"

namespace romp {

/// Sets a variable for the programs that are started while it lasts.
class Setting {
public:
    Setting(const char* name, const std::string& value)
        : name_(name), before_(os::environment(name)) {
        os::set_environment(name, value);
    }
    ~Setting() { os::set_environment(name_, before_.value_or("")); }
    Setting(const Setting&) = delete;
    Setting& operator=(const Setting&) = delete;

private:
    const char* name_;
    std::optional<std::string> before_;
};

/// While it lasts, programs open on the desktop, or else on a display of their own, and keep out of
/// the user's folders.
class Showroom {
public:
    Showroom();

    bool has_display() const { return has_desktop_ || server_; }
    /// In a few words.
    std::string display() const;
    /// The next program finds nothing saved, but the caches stay as they are.
    void empty_data_folder() const;

    const ScratchFolder scratch;

private:
    bool has_desktop_;
    std::unique_ptr<os::Process> server_;
    Setting display_;
    Setting driver_;
    Setting cache_{"XDG_CACHE_HOME", (scratch / "cache").string()};
    Setting data_{"XDG_DATA_HOME", (scratch / "data").string()};
};

/// A program that has run to its end.
struct Outcome {
    /// Throws `Failure` unless it ends well. `words` are as for `os::Process`.
    static Outcome of(const std::vector<std::string>& words);

    /// The number that it printed after `label`. Throws `Failure` if there is none.
    double figure(std::string_view label) const;
    /// From starting it until it printed "first frame at", with the steady clock's nanoseconds.
    double milliseconds_to_first_frame() const;

    std::string program;
    std::string output;
    std::chrono::nanoseconds began{};
    /// Until it was first seen to have printed "first frame", to within a few milliseconds. It is
    /// for programs that can't read the same clock.
    double milliseconds_to_first_word = 0;
    std::size_t peak_bytes = 0;
};

} // namespace romp
