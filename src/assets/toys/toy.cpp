#include "assets/toys/toy.hpp"

#include "assets/toys/goo/goo_toys.hpp"
#include "assets/toys/hearing/echo_toys.hpp"
#include "assets/toys/jiggler.hpp"
#include "assets/toys/props.hpp"
#include "assets/toys/seaside/seaside_toys.hpp"
#include "assets/toys/sky/sky_toys.hpp"
#include "assets/toys/wayfinding.hpp"
#include "assets/toys/workshop.hpp"

#include <algorithm>

namespace romp {
namespace {

template <ModelRef (*Make)()>
Toy still() {
    return {.parts = {{Make()}}};
}

struct Pattern {
    std::string_view name;
    Toy (*make)();
};

constexpr auto patterns = std::to_array<Pattern>({
    {"crate", still<crate_model>},
    {"barrel", still<barrel_model>},
    {"ball", still<ball_model>},
    {"cone", still<cone_model>},
    {"heavy_ball", still<throw_ball_model>},
    {"bat", still<bat_model>},
    {"sun", workshop::sun},
    {"moon", workshop::moon},
    {"rain_cloud", workshop::rain_cloud},
    {"boat", workshop::boat},
    {"pond", workshop::lily_pond},
    {"wave", workshop::curling_wave},
    {"foam", workshop::swimming_float},
    {"duck", workshop::rubber_duck},
    {"anchor", workshop::anchor},
    {"bell", workshop::bell},
    {"cave", workshop::cave},
    {"trampoline", workshop::trampoline},
    {"balloon", workshop::balloon},
    {"coin", workshop::coin},
    {"goal", workshop::goal},
    {"start", workshop::start},
    {"lava", workshop::lava},
    {"timer", workshop::timer},
    {"checkpoint", workshop::checkpoint},
    {"bomb", workshop::bomb},
    {"ramp", workshop::ramp},
    {"button", workshop::button},
    {"launcher", workshop::launcher},
    {"door", workshop::door},
    {"signpost", workshop::signpost},
    {"jump_pad", workshop::jump_pad},
    {"ladder", workshop::ladder},
    {"fan", workshop::fan},
    {"lamp", workshop::lamp},
    {"pane", workshop::pane},
    {"vase", workshop::vase},
    {"rock", workshop::rock},
    {"brick_wall", workshop::brick_wall},
    {"ice", workshop::ice},
    {"hay", workshop::hay},
    {"tap", workshop::tap},
    {"tub", workshop::tub},
    {"candle", workshop::candle},
    {"chocolate", workshop::chocolate},
    {"ingots", workshop::ingots},
    {"car", workshop::car},
    {"gun", workshop::gun},
    {"match", workshop::match},
    {"sun_wand", workshop::sun_wand},
    {"plaster", workshop::plaster},
    {"cushion", workshop::cushion},
    {"jelly", workshop::jelly},
    {"banner", workshop::banner},
    {"cloth", workshop::cloth},
    {"squisher", workshop::squisher},
    {"jiggler", workshop::jiggler},
    {"brush", workshop::brush},
    {"rope", workshop::rope},
    {"glue", workshop::glue},
    {"hinge", workshop::hinge},
    {"wheel", workshop::wheel},
    {"whistle", workshop::whistle},
    {"rally_flag", workshop::rally_flag},
    {"hill", workshop::hill},
    {"spade", workshop::spade},
    {"globe", workshop::globe},
    {"keep", workshop::keep},
    {"tree", workshop::tree},
    {"fir", workshop::fir_tree},
    {"bush", workshop::shrub},
    {"boulder", workshop::boulder},
    {"plane", workshop::plane},
    {"castle_wall", workshop::castle_wall},
    {"torch", workshop::torch},
});

} // namespace

std::optional<Toy> make_toy(std::string_view name) {
    const auto* found = std::ranges::find(patterns, name, &Pattern::name);
    return found == patterns.end() ? std::nullopt : std::optional(found->make());
}

} // namespace romp
