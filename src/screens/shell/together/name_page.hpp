// Choosing a name by its picture, or typing one.
#pragma once

#include "screens/shell/page.hpp"

namespace romp::menu {

class NamePage final : public Page {
public:
    /// The names of the others on the sofa can't be chosen.
    NamePage(Host& host, std::string question, std::string name,
             std::function<void(const std::string&)> choose);

    void list() override;

private:
    bool is_taken(std::string_view name) const;

    std::string question_;
    std::string name_;
    std::function<void(const std::string&)> choose_;
    /// What was last typed, if someone else has it.
    std::string refused_;
};

} // namespace romp::menu
