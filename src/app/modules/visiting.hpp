// A guest's side of `Together`: calling the host, learning whether it is a server or a rollback
// peer, and calling again when the line goes down.
#pragma once

#include "app/modules/together.hpp"
#include "net/company.hpp"
#include "net/rollback/doorstep.hpp"

namespace romp {

namespace net {
class Client;
namespace rollback {
class Guest;
}
} // namespace net

class Visiting {
public:
    /// Makes the first call, and shares the simulation. `station` must outlast it.
    Visiting(Modules& modules, wire::Station& station, Together::Joining joining, bool is_headless);

    /// Returns once it is in, or has given up.
    void wait_to_join();
    /// Call every frame. It calls again if the line has gone down, and says so once it is all over.
    void mind_the_line(float seconds);
    void note_tick() { ticked_at_ = seconds_; }
    /// Says goodbye.
    void leave();

    const net::Company& company() const { return *company_; }
    Together::Status status() const;
    bool is_over() const { return last_words_.has_value(); }
    /// Where it called, if it never got in.
    std::optional<wire::Address> address_in_vain() const;

private:
    void call();
    void accept_any_invitation();

    Modules& modules_;
    Simulation& simulation_;
    wire::Station& station_;
    Together::Joining joining_;
    bool is_headless_;

    std::unique_ptr<net::Company> company_;
    /// One of these is the company. The peer takes the client's place if a rollback host answers.
    net::Client* client_ = nullptr;
    net::rollback::Guest* peer_ = nullptr;
    net::rollback::Doorstep doorstep_;

    float seconds_ = 0;
    /// When it first called, or when the line went down. Nothing while it is up.
    std::optional<float> calling_since_ = 0.0f;
    float called_at_ = 0;
    float ticked_at_ = 0;
    bool has_joined_ = false;
    std::optional<std::string> last_words_;
};

} // namespace romp
