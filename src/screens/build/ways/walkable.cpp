#include "screens/build/ways/walkable.hpp"

#include "app/modules/simulation.hpp"
#include "screens/view/markers.hpp"

namespace romp {

void Walkable::advance(float /*seconds*/) {
    const auto* director = modules_->find<Director>();
    if (director == nullptr || !director->markers().walkable) {
        return overview_.reset();
    }
    const World& world = modules_->get<Simulation>().world();
    nav::Overview& overview = overview_ ? *overview_ : overview_.emplace();
    overview.update(world.systems().navigation->surveyor(), world.settings().navigation,
                    director->camera().target);
}

} // namespace romp
