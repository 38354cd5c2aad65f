// What a server and a rollback host have in common: letting people in, and sending them out.
#pragma once

#include "net/company.hpp"

namespace romp::net {

/// With a number after it, if someone who is here has that name already.
std::string distinct_name(const std::string& name, const World& world,
                          std::vector<std::string> also_taken);

class HostingCompany : public Company {
public:
    /// Someone who has got past the password.
    virtual void admit(std::unique_ptr<wire::Link> link) = 0;
    /// Tells everyone the last of the world, and then that.
    virtual void close(const World& world, const std::string& sentence) = 0;

    virtual std::vector<PlayerId> guests() const = 0;
    /// Theirs, and any that the world has yet to be told are free.
    virtual std::vector<PlayerId> seats_in_use() const { return guests(); }
    virtual void allow(PlayerId player, Right right) = 0;
    virtual void kick(PlayerId player) = 0;
    /// The most that a guest can be allowed.
    virtual Right highest_right() const { return Right::script; }
    virtual Right guests_may() const = 0;
    virtual void let_guests(Right right) = 0;
    /// Sentences for the log, once.
    virtual std::vector<std::string> take_news() = 0;
};

} // namespace romp::net
