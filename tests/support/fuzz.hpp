// Runs a parser on damaged copies of sound inputs. docs/testing.md says how to run it for longer.
#pragma once

#include "base/error.hpp"
#include "base/random.hpp"

#include <filesystem>
#include <functional>
#include <vector>

namespace romp::test {

/// For a fuzzing test to call once. Each time that the test is repeated, it gives other numbers.
Random fuzz_random(std::uint64_t seed);

struct Fuzzed {
    enum class Form : bool { text, bytes };

    /// What each input is saved as. If the test crashes, it is still there.
    std::string file;
    std::vector<std::string> samples;
    int rounds = 100;
    Form form = Form::text;
    /// False for a parser of a piece of a file, whose caller adds the file's name.
    bool names_its_file = true;
};

using Reading = std::function<void(const std::string& input, const std::filesystem::path& file)>;

/// `read` must take every sample. It must take each damaged one too, or throw a `Failure` with a
/// sentence and the file's name. What else it expects of those that it takes is its own affair.
void fuzz(const Fuzzed& parser, const Reading& read);

} // namespace romp::test
