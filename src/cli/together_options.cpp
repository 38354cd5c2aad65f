#include "cli/together_options.hpp"

#include "base/os.hpp"
#include "cli/numbers.hpp"

namespace romp {

void TogetherOptions::add_to(CLI::App& app, bool serves) {
    constexpr int highest_port = 65'535;
    constexpr float worst_ms = 2000;
    if (serves) {
        add_number(app, "--port", port_, 0, highest_port,
                   fmt::format("The port to listen on: {} at first, and 0 for a free one",
                               wire::usual_port));
        app.add_flag("--console", has_console_,
                     "Read players, allow, kick and rewind from standard input");
    } else {
        add_number(app, "--host", port_, 0, highest_port,
                   "Let others join on this port; 0 for a free one");
        app.add_option("--join", join_, "Be a guest of the host there")->type_name("ADDRESS:PORT");
        app.add_flag("--rollback", rolls_back_,
                     "Host two to four peers who exchange only their inputs");
    }
    app.add_option("--bind", bind_,
                   serves ? "The address to listen on, in place of 127.0.0.1"
                          : "The one address to host on, in place of all")
        ->type_name("ADDRESS");
    app.add_option("--password", password_, "What guests must know; also ROMP_PASSWORD")
        ->type_name("TEXT");
    app.add_option("--name", name_, "What the others call you")->type_name("TEXT");
    app.add_option("--allow", allow_, "The most that guests may do; at first, script")
        ->check(CLI::IsMember(std::vector<std::string>(right_names.begin(), right_names.end())));
    add_number(app, "--lag", line_.lag_ms, 0.0f, worst_ms,
               "Add so many milliseconds to the round trip");
    add_number(app, "--jitter", line_.jitter_ms, 0.0f, worst_ms,
               "Delay each packet by up to so many more");
    add_number(app, "--loss", line_.loss_percent, 0.0f, 100.0f,
               "Lose so many packets in a hundred");
}

Result<Together::Options> TogetherOptions::finish(bool serves) const {
    const bool hosts = serves || port_;
    if (hosts && join_) {
        return fail({.sentence = "Romp can either --host or --join, and not both."});
    }
    if (!hosts && (bind_ || allow_)) {
        return fail({.sentence = "--bind and --allow are for a host. Add --host PORT."});
    }
    if (!hosts && rolls_back_) {
        return fail(
            {.sentence = "--rollback is for a host, who tells the guests. Add --host PORT."});
    }
    // Other users of a machine can read a command line, but not its environment.
    const std::string password = password_.value_or(os::environment("ROMP_PASSWORD").value_or(""));
    Together::Options options{.line = line_,
                              .is_dedicated = serves,
                              .rolls_back = rolls_back_,
                              .has_console = has_console_};
    if (hosts) {
        const auto right =
            std::ranges::find(right_names, allow_.value_or("script")) - right_names.begin();
        options.hosting = {{bind_.value_or(serves ? "127.0.0.1" : ""),
                            static_cast<std::uint16_t>(port_.value_or(wire::usual_port))},
                           password,
                           name_,
                           static_cast<Right>(right)};
    } else if (join_) {
        const Result<wire::Address> address = wire::Address::read(*join_);
        if (!address) {
            return fail(address.error());
        }
        options.joining = {*address, password, name_};
    }
    return options;
}

} // namespace romp
