#include "app/modules/visiting.hpp"

#include "app/modules/packs.hpp"
#include "base/os.hpp"
#include "net/client.hpp"
#include "net/rollback/guest.hpp"
#include "wire/cipher.hpp"

#include <thread>

namespace romp {
namespace {

/// In seconds.
constexpr struct {
    float between_calls = 0.5f;
    /// A host may be starting at the same moment.
    float first_patience = 4;
    float patience = 25;
    float headless_patience = 5;
    float silence_noticed = 0.6f;
} calling_tuning;

} // namespace

Visiting::Visiting(Modules& modules, wire::Station& station, Together::Joining joining,
                   bool is_headless)
    : modules_(modules), simulation_(modules.get<Simulation>()), station_(station),
      joining_(std::move(joining)), is_headless_(is_headless) {
    auto client = std::make_unique<net::Client>(simulation_.hand_over_world(),
                                                net::Hello{joining_.name, wire::random_number()});
    client_ = client.get();
    company_ = std::move(client);
    call();
    simulation_.share(company_.get());
}

void Visiting::call() {
    client_->call(doorstep_.lend(station_.connect(joining_.address)));
}

void Visiting::leave() {
    if (client_ != nullptr) {
        client_->leave(simulation_.take_commands());
    } else {
        peer_->leave();
    }
}

void Visiting::wait_to_join() {
    constexpr std::chrono::duration<float> nap{0.002f};
    const auto began = std::chrono::steady_clock::now();
    while (calling_since_ && !last_words_ && !os::stop_requested()) {
        std::this_thread::sleep_for(nap);
        seconds_ = std::chrono::duration<float>(std::chrono::steady_clock::now() - began).count();
        station_.pump();
        company_->listen(simulation_.hand_over_world());
        mind_the_line(0);
    }
    seconds_ = called_at_ = 0;
}

void Visiting::accept_any_invitation() {
    std::unique_ptr<wire::Link> link = doorstep_.take_if_invited();
    if (!link) {
        return;
    }
    auto peer = std::make_unique<net::rollback::Guest>(
        std::move(link), joining_.name, [this](const Level& level) -> const Blocks& {
            ToyShelf& shelf = modules_.get<Packs>().shelf();
            shelf.want_for(level);
            shelf.finish();
            return shelf.blocks();
        });
    client_ = nullptr;
    peer_ = peer.get();
    simulation_.share(peer_);
    company_ = std::move(peer);
}

void Visiting::mind_the_line(float seconds) {
    seconds_ += seconds;
    accept_any_invitation();
    const std::optional<wire::Ending> ending = company_->ending();
    if (!ending && company_->pace() > 0) {
        if (std::exchange(calling_since_, std::nullopt) && std::exchange(has_joined_, true)) {
            modules_.log().note("The connection is back.");
        }
    }
    if (!ending || last_words_) {
        return;
    }
    const bool may_call = ending->cause == wire::Ending::Cause::lost && client_ != nullptr;
    if (may_call && !calling_since_) {
        calling_since_ = seconds_;
        modules_.log().note(ending->sentence + " Trying again.");
    }
    const float patience = !has_joined_   ? calling_tuning.first_patience
                           : is_headless_ ? calling_tuning.headless_patience
                                          : calling_tuning.patience;
    if (may_call && seconds_ - calling_since_.value_or(0) < patience) {
        if (seconds_ - called_at_ >= calling_tuning.between_calls) {
            called_at_ = seconds_;
            call();
        }
        return;
    }
    last_words_ = may_call && has_joined_
                      ? "The connection to the host was lost, and it hasn't come back."
                      : plain_line(ending->sentence, 4 * command::Chat::longest);
    // A window says it on a card of its own.
    if (ending->cause == wire::Ending::Cause::farewell || !is_headless_) {
        modules_.log().note(*last_words_);
    } else {
        const std::string where = joining_.address.text();
        modules_.log().error({*last_words_, last_words_->contains(where) ? "" : where});
    }
}

std::optional<wire::Address> Visiting::address_in_vain() const {
    return last_words_ && !has_joined_ ? std::optional(joining_.address) : std::nullopt;
}

Together::Status Visiting::status() const {
    using Status = Together::Status;
    using enum Status::Stage;
    if (last_words_) {
        return {over, *last_words_};
    }
    if (calling_since_) {
        return has_joined_ ? Status{reconnecting, "The connection was lost. Trying again…"}
                           : Status{joining, "Joining…"};
    }
    return seconds_ - ticked_at_ > calling_tuning.silence_noticed
               ? Status{waiting, "Waiting for the host…"}
               : Status{guest};
}

} // namespace romp
