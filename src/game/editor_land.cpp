#include "game/editor.hpp"

namespace romp {

void Editor::sculpt(const command::Sculpt& /*sculpt*/) {}
void Editor::continue_stroke(std::uint32_t /*gesture*/) {}

} // namespace romp
