#include "net/rollback/doorstep.hpp"

#include "net/rollback/letters.hpp"

namespace romp::net::rollback {

/// Once it is invited, the client hears nothing more.
class Doorstep::Loan final : public wire::Link {
public:
    explicit Loan(std::shared_ptr<Call> call) : call_(std::move(call)) {}

    void send(wire::Lane lane, std::span<const std::byte> message) override {
        if (!call_->is_invited) {
            call_->link->send(lane, message);
        }
    }

    std::optional<wire::Message> receive() override {
        auto message = call_->is_invited ? std::nullopt : call_->link->receive();
        if (message && !std::exchange(call_->has_answer, true)) {
            call_->is_invited = is_a_letter(message->bytes);
        }
        return call_->is_invited ? std::nullopt : std::move(message);
    }

    void close(wire::Ending ending) override {
        if (!call_->is_invited) {
            call_->link->close(std::move(ending));
        }
    }

    bool is_open() const override { return call_->is_invited || call_->link->is_open(); }
    const std::optional<wire::Ending>& ending() const override {
        return call_->is_invited ? no_ending_ : call_->link->ending();
    }
    wire::Traffic traffic() const override {
        return call_->link ? call_->link->traffic() : wire::Traffic{};
    }

private:
    std::shared_ptr<Call> call_;
    std::optional<wire::Ending> no_ending_;
};

std::unique_ptr<wire::Link> Doorstep::lend(std::unique_ptr<wire::Link> link) {
    const auto call = std::make_shared<Call>(std::move(link));
    call_ = call;
    return std::make_unique<Loan>(call);
}

std::unique_ptr<wire::Link> Doorstep::take_if_invited() {
    const std::shared_ptr<Call> call = call_.lock();
    return call && call->is_invited ? std::move(call->link) : nullptr;
}

} // namespace romp::net::rollback
