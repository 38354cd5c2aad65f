// Who is on the sofa. While it is open, A on a pad takes a seat.
#pragma once

#include "screens/shell/page.hpp"

namespace romp::menu {

class SofaPage final : public Page {
public:
    explicit SofaPage(Host& host);

    void list() override;
    bool react(const InputFrame& input, float seconds) override;

private:
    void list_place(Rect rect, std::size_t index);

    /// Whoever opened it without a pad can give every pad away.
    bool was_opened_at_desk_;
};

} // namespace romp::menu
