// These tests press buttons at random and fill disks, so they run apart: with a home of their own,
// in namespaces where there is no network and no mount is seen from outside.
#include "base/os.hpp"
#include "base/os_memory.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdlib>

namespace {

constexpr const char* is_apart = "ROMP_TEST_IN_NAMESPACE";

/// Returns only if that can't be done here.
void start_again_apart(std::span<char*> arguments) {
    // NOLINTNEXTLINE(*-command-processor): it is the one way to ask.
    if (std::system("unshare -rnm true") != 0) {
        return;
    }
    romp::os::set_environment(is_apart, "1");
    std::array<std::string, 2> front{"unshare", "-rnm"};
    std::vector<char*> words{front[0].data(), front[1].data()};
    words.append_range(arguments);
    words.push_back(nullptr);
    execvp(words[0], words.data());
}

class NoNamespaces final : public testing::Environment {
    void SetUp() override { GTEST_SKIP() << "Namespaces can't be made here."; }
};

} // namespace

int main(int count, char** arguments) {
    using romp::os::set_environment;
    if (!romp::os::environment(is_apart)) {
        start_again_apart({arguments, static_cast<std::size_t>(count)});
        testing::AddGlobalTestEnvironment(std::make_unique<NoNamespaces>().release());
    }
    romp::os::limit_idle_memory();
    const romp::test::Scratch home;
    set_environment("HOME", home.path());
    for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "ROMP_PACKS"}) {
        unsetenv(name);
    }
    // The sound card is a file, which is there only while a test wants it to be.
    set_environment("ALSOFT_DRIVERS", "wave");
    set_environment("ALSOFT_CONF",
                    home.write("alsoft.conf", "[wave]\nfile = " + (home / "card/out").string()));
    testing::InitGoogleTest(&count, arguments);
    return RUN_ALL_TESTS();
}
