// Choosing a name by its picture, or typing one.
#pragma once

#include "screens/shell/page.hpp"

namespace romp::menu {

class NamePage final : public Page {
public:
    NamePage(Host& host, std::string name, std::function<void(const std::string&)> choose);

    void list() override;

private:
    std::string name_;
    std::function<void(const std::string&)> choose_;
};

} // namespace romp::menu
