// The way into another computer's world: finding it, giving its code, and being told why it ended.
#pragma once

#include "screens/shell/page.hpp"
#include "wire/search.hpp"

namespace romp::menu {

/// It asks the local network for hosts for as long as it is on top.
class SearchPage final : public Page {
public:
    explicit SearchPage(Host& host);

    void list() override;
    bool is_still() const override { return false; }
    bool react(const InputFrame& input, float seconds) override;

private:
    void list_host(Rect& rest, const wire::Found& found, std::size_t index);

    wire::Search search_;
    float seconds_ = 0;
    std::string trouble_;
};

/// For a host that a search can't reach.
class AddressPage final : public Page {
public:
    explicit AddressPage(Host& host) : Page(host) { focus_ = "address"; }

    void list() override;

private:
    void go_on();

    std::string address_;
    std::string trouble_;
};

class CodePage final : public Page {
public:
    /// With no poster, it isn't known whether the host has a code, a password or neither.
    CodePage(Host& host, wire::Address address, std::optional<wire::Poster> poster);

    void list() override;

private:
    void press(std::string_view picture);
    void join(std::string password);

    wire::Address address_;
    std::optional<wire::Poster> poster_;
    std::vector<std::string> code_;
    std::string password_;
    std::string trouble_;
};

class PartedPage final : public Page {
public:
    explicit PartedPage(Host& host);

    void list() override;
    void back() override;
};

} // namespace romp::menu
