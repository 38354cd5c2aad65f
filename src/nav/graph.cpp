#include "nav/authored.hpp"
