#include "machine/machine.hpp"
#include "machine/teletype.hpp"

namespace romp::console::machine {

format::Report& report() {
    static format::Report only;
    return only;
}

void print(std::string_view text) {
    format::Report& to = report();
    for (const char letter : text) {
        to.printed[to.printed_size % to.printed.size()] = letter;
        finish_writing();
        ++to.printed_size;
        type_out(letter);
    }
}

} // namespace romp::console::machine
