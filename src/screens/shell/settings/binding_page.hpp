// One control of one action: it listens for a new one, and chooses how and on which device it
// works.
#pragma once

#include "input/binding_capture.hpp"
#include "screens/shell/page.hpp"

namespace romp::menu {

class BindingPage final : public Page {
public:
    /// An `index` past the action's last binding adds one.
    BindingPage(Host& host, ActionSet set, Action action, std::size_t index);

    void list() override;
    bool is_still() const override { return !capture_; }
    bool react(const InputFrame& input, float seconds) override;
    void back() override;
    InputContext context() const override {
        return capture_ ? InputContext::listening : InputContext::menu;
    }

private:
    void listen();
    void take(InputBinding heard);
    /// Makes the binding so, or removes it.
    void apply(std::optional<InputBinding> binding);
    void list_listening(Rect paper);
    void list_options(Rect paper, const InputBinding& binding);

    ActionSet set_;
    Action action_;
    std::size_t index_;
    /// Every change starts from this, so that passing through another action's control leaves it
    /// be.
    Keymap before_;
    std::optional<InputBinding> binding_;
    int device_ = 0; ///< That it was heard from.
    std::optional<BindingCapture> capture_;
    float seconds_left_ = 0;
    std::string taken_from_;
};

} // namespace romp::menu
