// Where a joiner waits to learn what kind of game it has called. A server's client uses the link
// through it, and if a rollback host answers, the link is taken back for a `Guest`.
#pragma once

#include "wire/link.hpp"

#include <memory>

namespace romp::net::rollback {

class Doorstep {
public:
    /// What the client is given in place of `link`.
    std::unique_ptr<wire::Link> lend(std::unique_ptr<wire::Link> link);
    /// Null unless the first thing that has come on it is an invitation.
    std::unique_ptr<wire::Link> take_if_invited();

private:
    class Loan;

    struct Call {
        std::unique_ptr<wire::Link> link;
        bool has_answer = false;
        bool is_invited = false;
    };

    std::weak_ptr<Call> call_;
};

} // namespace romp::net::rollback
