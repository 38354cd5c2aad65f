#include "support/fuzz.hpp"

#include "base/os.hpp"
#include "support/mutation.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>
#include <sys/time.h>

#include <map>

namespace romp::test {
namespace {

/// Ends the program with SIGVTALRM once it has had so much of the processor. 0 calls that off.
void allow_seconds(int seconds) {
    const itimerval time{.it_value = {.tv_sec = seconds}};
    setitimer(ITIMER_VIRTUAL, &time, nullptr);
}

std::string damaged_copy(const Fuzzed& parser, Random& random) {
    const std::string& sample = random.pick(parser.samples);
    if (parser.form == Fuzzed::Form::text && random.chance(0.9f)) {
        return reworded(sample, random.pick(parser.samples), random);
    }
    const Bytes bytes = mangled(Bytes(std::from_range, std::as_bytes(std::span(sample))), random);
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Gives the refusal, if there was one.
std::optional<Error> try_reading(const Reading& read, const std::string& input,
                                 const std::filesystem::path& file) {
    constexpr int seconds_that_mean_a_hang = 60;
    std::optional<Error> refusal;
    allow_seconds(seconds_that_mean_a_hang);
    try {
        read(input, file);
    } catch (const Failure& failure) {
        refusal = failure.error();
    } catch (const std::exception& other) {
        ADD_FAILURE() << "It threw " << other.what();
    }
    allow_seconds(0);
    return refusal;
}

} // namespace

Random fuzz_random(std::uint64_t seed) {
    static std::map<const testing::TestInfo*, std::uint64_t> runs;
    const std::uint64_t run = std::stoull(os::environment("ROMP_FUZZ_FROM").value_or("0")) +
                              runs[testing::UnitTest::GetInstance()->current_test_info()]++;
    return Random(seed + (run << 32));
}

void fuzz(const Fuzzed& parser, const Reading& read) {
    const Scratch scratch;
    for (const std::string& sample : parser.samples) {
        const auto refusal = try_reading(read, sample, scratch.write(parser.file, sample));
        ASSERT_FALSE(refusal) << refusal.value_or(Error{}).describe();
    }
    Random random = fuzz_random(1);
    for (int round = 0; round < parser.rounds && !testing::Test::HasFailure(); ++round) {
        const std::string input = damaged_copy(parser, random);
        const std::filesystem::path file = scratch.write(parser.file, input);
        if (const std::optional<Error> refusal = try_reading(read, input, file)) {
            EXPECT_TRUE(!refusal->sentence.empty() &&
                        (!parser.names_its_file || refusal->source.contains(parser.file)))
                << refusal->describe();
        }
        if (testing::Test::HasFailure()) {
            const std::filesystem::path kept = scratch.path().string() + "-" + parser.file;
            std::filesystem::copy_file(file, kept);
            ADD_FAILURE() << "The input is kept as " << kept.string();
        }
    }
}

} // namespace romp::test
