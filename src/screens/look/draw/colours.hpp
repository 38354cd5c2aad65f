// The colours that tell kinds of block, and kinds of value, apart.
#pragma once

#include "screens/look/graph/block_card.hpp"
#include "ui/theme.hpp"

namespace romp::look::colours {

inline constexpr Ink frame{0xfff1d6};
inline constexpr Ink sheet{0x2c4a66};
inline constexpr Ink tools{0x203950};
inline constexpr Ink sheet_dots{0x4b6c8b};
inline constexpr Ink under_card{0x101f2e, 0.4f};
inline constexpr Ink chip{0xf1e5cb};
inline constexpr Ink named{0xc4eefb}; ///< A chip that holds `me`, or other Lua.
inline constexpr Ink comment{0xfff3bd};
inline constexpr Ink glow{0xffe34d};
inline constexpr Ink flow{0xffffff};

/// `face` is the header's, and `patch` the body's.
constexpr theme::CardColours of(graph::Kind kind) {
    switch (kind) {
    case graph::Kind::event:
        return {{0x3aa94a}, theme::paper, {0x257a33}};
    case graph::Kind::action:
        return {{0x2f8ff0}, theme::paper, {0x1d63b0}};
    case graph::Kind::flow:
        return {{0xf58518}, theme::paper, {0xb85a06}};
    case graph::Kind::value:
        return {{0x858f9b}, theme::paper, {0x5b646f}};
    case graph::Kind::code:
        return {{0x687079}, {0xe4e6e9}, {0x454c54}};
    case graph::Kind::note:
        return {{0xe6ad12}, {0xfff0a0}, {0xb0810a}};
    }
    return theme::action;
}

constexpr Ink of(ValueType type) {
    switch (type) {
    case ValueType::flag:
        return {0xff6b6b};
    case ValueType::number:
    case ValueType::whole:
        return {0x7fdc55};
    case ValueType::text:
        return {0xff8fdc};
    case ValueType::vector:
        return {0xffc933};
    case ValueType::thing:
        return {0x46d3f5};
    case ValueType::things:
        return {0x8f9dff};
    case ValueType::joint:
        return {0xd69a62};
    case ValueType::table:
        return {0x38d3ae};
    case ValueType::function:
        return {0xc88cff};
    case ValueType::any:
        break;
    }
    return {0xc3ccd6};
}

inline Ink of(const BlockCard::Plug& plug) {
    return plug.socket.flow ? flow : of(plug.carries);
}

} // namespace romp::look::colours
