#include "lua/functions.hpp"

namespace romp::lua {

// Callers are resumed from here and not from each other, so the stack doesn't grow.
void Wait::resume_later(Promise& waiter) const {
    wait(seconds, callback([innermost = &waiter] {
             for (Promise* each = innermost; each != nullptr;) {
                 each->handle.resume();
                 each = each->handle.done() ? each->caller : nullptr;
             }
         }));
}

} // namespace romp::lua
