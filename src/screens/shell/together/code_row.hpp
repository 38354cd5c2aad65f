// A join code, as a row of pictures.
#pragma once

#include "screens/shell/sheet.hpp"

namespace romp::menu {

/// Each picture has a colour of its own, the same wherever it is shown.
Widget code_card(std::string_view picture);
/// Cuts its room from the top of `rest`. Places that `code` doesn't reach are empty.
void add_code(Sheet& sheet, Rect& rest, std::span<const std::string> code, float widest_dp,
              std::size_t rows = 1);

} // namespace romp::menu
