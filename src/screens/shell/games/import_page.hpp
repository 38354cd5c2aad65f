// Build's file dialog, grown to the menus' size, for choosing a .romp file.
#pragma once

#include "base/os.hpp"
#include "screens/build/panels/file_dialog.hpp"
#include "screens/shell/page.hpp"
#include "ship/folders.hpp"

namespace romp::menu {

class ImportPage final : public Page {
public:
    ImportPage(Host& host, std::function<Result<>(const std::filesystem::path&)> choose)
        : Page(host),
          dialog_(sheet_.form(),
                  {build::FileDialog::Purpose::game, first_folder(), {}, std::move(choose)},
                  false) {}

    void list() override { dialog_.add(sheet_.view().size()); }
    bool react(const InputFrame& /*input*/, float /*seconds*/) override {
        dialog_.is_over() ? back() : void();
        return dialog_.is_over();
    }
    bool is_plain() const override { return true; }

private:
    static std::filesystem::path first_folder() {
        const std::filesystem::path home = os::home_folder().value_or(".");
        return is_folder(home / "Downloads") ? home / "Downloads" : home;
    }

    build::FileDialog dialog_;
};

} // namespace romp::menu
