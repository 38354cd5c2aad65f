// Playing over a network: hosting this world, or being a guest in another's. Nothing listens, and
// nothing is sent, until the player asks for one of them.
#pragma once

#include "app/modules/logbook.hpp"
#include "app/modules/simulation.hpp"
#include "wire/station.hpp"

namespace romp {

class Visiting;
namespace net {
class HostingCompany;
}

class Together final : public Module, public TickWatcher, public Pacer {
public:
    /// A join code is six of these blocks' pictures. As a password, it is their ids with dashes.
    static constexpr auto code_pictures =
        std::to_array<std::string_view>({"sheep", "cow", "pig", "dog", "duck", "chicken", "crate",
                                         "barrel", "balloon", "car", "bat", "boat"});
    static constexpr std::size_t code_length = 6;

    struct Hosting {
        /// With no host, it listens on every address.
        wire::Address address;
        /// With none, a join code is made up. With an empty one, anyone may join.
        std::optional<std::string> password;
        std::string name; ///< The host's own.
        Right guests_may = Right::script;
    };

    struct Joining {
        wire::Address address;
        std::string password;
        std::string name;
    };

    struct Options {
        std::optional<Hosting> hosting;
        std::optional<Joining> joining;
        wire::BadLine line;
        /// It has no player of its own.
        bool is_dedicated = false;
        /// With no window, the run ends when the connection does.
        bool is_headless = false;
        bool rolls_back = false;
        /// It takes orders from standard input.
        bool has_console = false;
        /// It joins before the first frame, so that a replay starts in the host's world.
        bool waits = false;
        /// A guest's clock is the host's, so a run that isn't told when to end goes by its own.
        std::optional<float> lasts_seconds;
    };

    struct Status {
        enum class Stage : std::uint8_t {
            alone,
            hosting,
            joining,
            guest,
            waiting, ///< The host has paused or is rewinding, or has gone quiet.
            reconnecting,
            over, ///< A guest's world stands still, until they `leave`.
        };

        Stage stage = Stage::alone;
        std::string sentence; ///< For the player. Empty while all is well.
    };

    /// Where the next toy box is to be: a guest somewhere, or else at home.
    struct Destination {
        std::optional<Joining> joining;
    };

    explicit Together(Options options);
    ~Together() override;
    Together(const Together&) = delete;
    Together& operator=(const Together&) = delete;

    /// A guest's world, or a server's, is no use without it.
    Declaration declare() const override {
        return {"together", {"simulation", "open game"}, options_.joining || options_.hosting};
    }
    void start(Modules& modules) override;
    void react(float seconds) override;
    void advance(float seconds) override;
    void stop() override;
    bool keeps_records() const override { return true; }
    void after_tick(const World& world) override;
    bool wants_to_quit() const override;

    static std::string password_for(std::span<const std::string> pictures);
    /// What a search must match, with no password.
    static wire::Terms terms();

    /// Shares the world that is open. The grown-ups' lock makes it fail, and `join` too.
    Result<> host(Hosting hosting);
    /// Leaves this toy box after the frame, for one that is a guest there.
    Result<> join(Joining joining);
    /// A host plays on alone, and a guest goes back to their own lawn.
    void leave();

    const std::optional<Destination>& destination() const { return destination_; }

    Status status() const;
    bool is_host() const { return port_.has_value(); }
    bool is_guest() const { return options_.joining.has_value(); }
    std::optional<std::uint16_t> port() const { return port_; }
    /// What a guest can type to reach this host.
    std::optional<wire::Address> address() const;
    /// Where a guest called, if they never got in.
    std::optional<wire::Address> address_in_vain() const;
    /// The host's, if the command line gave one.
    std::string given_name() const { return options_.hosting.value_or(Hosting{}).name; }
    /// The pictures of the join code. Empty unless it is hosting with one.
    const std::vector<std::string>& code() const { return code_; }

    // For the host.
    /// Whether that player is on another machine.
    bool is_remote(PlayerId player) const;
    void allow(PlayerId player, Right right);
    /// They are told so, and their machine doesn't come back by itself.
    void kick(PlayerId player);
    /// The most that a guest can be allowed.
    Right highest_right() const;
    /// What those who join from now on may do.
    Right guests_may() const;
    void let_guests(Right right);

    const wire::BadLine& line() const { return options_.line; }
    void set_line(const wire::BadLine& line);
    wire::Traffic traffic() const;

private:
    std::unique_ptr<net::HostingCompany> make_host(const Hosting& hosting) const;
    /// The host's or the guest's. Null while alone.
    const net::Company* company() const;
    Result<> check_lock() const;
    bool wants_rollback() const;
    std::string name_or_saved(const std::string& given) const;
    void advertise();
    void close(const std::string& sentence);

    Options options_;
    Modules* modules_ = nullptr;
    Simulation* simulation_ = nullptr;
    std::unique_ptr<wire::Station> station_;
    /// It has at most one of these two.
    std::unique_ptr<net::HostingCompany> server_;
    std::unique_ptr<Visiting> visiting_;
    std::optional<std::uint16_t> port_;
    /// Empty for every address.
    std::string bound_to_;
    std::vector<std::string> code_;
    wire::Poster poster_;
    float seconds_ = 0;
    Logbook logbook_;
    std::optional<Destination> destination_;
};

} // namespace romp
