#include "cli/commands.hpp"

#include <algorithm>

int main(int count, char** arguments) {
    return romp::run_command_line({arguments + std::min(count, 1), arguments + count});
}
