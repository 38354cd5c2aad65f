// What station.hpp declares that needs no sockets.
#include "base/os_network.hpp"
#include "base/text.hpp"
#include "wire/station.hpp"

#include <fmt/format.h>

#include <charconv>
#include <chrono>

namespace romp::wire {
namespace {

constexpr std::size_t longest_host = 253;

bool suits_a_host(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           std::string_view(".-_:%").contains(letter);
}

} // namespace

Result<Address> Address::read(std::string_view text) {
    const auto refuse = [text](std::string_view why) {
        return fail({.sentence = fmt::format("{} isn't an address: {}.", in_quotes(text), why)});
    };
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    text.remove_suffix(text.size() - (text.find_last_not_of(" \t\r\n") + 1));
    std::string_view host = text;
    std::string_view rest;
    if (const auto close = text.find(']'); text.starts_with('[') && close != text.npos) {
        host = text.substr(1, close - 1);
        rest = text.substr(close + 1);
    } else if (std::ranges::count(text, ':') == 1) {
        host = text.substr(0, text.find(':'));
        rest = text.substr(host.size());
    }
    if (host.empty() || host.size() > longest_host || !std::ranges::all_of(host, suits_a_host)) {
        return refuse("it should look like 192.168.1.5 or garden.local:27667");
    }
    Address address{.host = std::string(host)};
    if (!rest.empty()) {
        const char* end = std::to_address(rest.end());
        const auto read = std::from_chars(std::to_address(rest.begin() + 1), end, address.port);
        if (!rest.starts_with(':') || read.ec != std::errc{} || read.ptr != end ||
            address.port == 0) {
            return refuse("its port should be a number from 1 to 65535");
        }
    }
    return address;
}

std::string Address::text() const {
    return host.contains(':') ? fmt::format("[{}]:{}", host, port)
                              : fmt::format("{}:{}", host, port);
}

std::vector<std::string> own_hosts() {
    std::vector<std::string> hosts;
    for (const os::Network& network : os::networks()) {
        if (const std::uint32_t own = network.own_address; !network.is_loopback) {
            hosts.push_back(
                fmt::format("{}.{}.{}.{}", own >> 24, own >> 16 & 255, own >> 8 & 255, own & 255));
        }
    }
    return hosts;
}

Stopwatch real_stopwatch() {
    using Clock = std::chrono::steady_clock;
    return [start = Clock::now()] {
        return std::chrono::duration<double>(Clock::now() - start).count();
    };
}

} // namespace romp::wire
