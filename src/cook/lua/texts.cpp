// `Writer`: `..`, `tostring` and Lua's `string`.
#include "cook/lua/writer.hpp"

namespace romp::cook::lua {
namespace {

Code joined(const Codes& pieces) {
    if (std::ranges::all_of(pieces, [](const Code& piece) { return piece.words.has_value(); })) {
        std::string words;
        for (const Code& piece : pieces) {
            words += piece.words.value_or("");
        }
        // Doubling a constant again and again would soon fill this machine.
        if (constexpr std::size_t longest = 200; words.size() <= longest) {
            return Code::of_text(std::move(words));
        }
    }
    Code code = Code::call("", pieces, {Base::text});
    code.text = pieces.size() == 1 ? pieces[0].tight() : "lua::join({" + with_commas(pieces) + "})";
    return code;
}

/// Reads what follows a `%`, and gives the `lua::Format` for it. It is empty for a plain "%s".
std::optional<std::string> take_format(std::string_view& pattern) {
    const auto take_while = [&](std::string_view letters, std::size_t most) {
        const std::string_view taken =
            pattern.substr(0, std::min(pattern.find_first_not_of(letters), most));
        pattern.remove_prefix(taken.size());
        return std::string(taken);
    };
    const std::string flags = take_while("-+0", 3);
    const std::string width = take_while("0123456789", 2);
    const bool has_places = !take_while(".", 1).empty();
    const int places = has_places ? std::stoi('0' + take_while("0123456789", 2)) : -1;
    const std::string kind = take_while("difsxX", 1);
    if (kind.empty()) {
        return {};
    }
    if (kind == "s" && width.empty() && !has_places) {
        return "";
    }
    return fmt::format("{{'{}', '{}', {}, {}, {}}}", kind == "i" ? "d" : kind,
                       flags.contains('-')   ? '-'
                       : flags.contains('0') ? '0'
                                             : ' ',
                       flags.contains('+'), std::stoi('0' + width), places);
}

} // namespace

Code Writer::text_of(const Code& code) {
    if (types_.spelling(code.type) == "Text") {
        return code;
    }
    if (code.number && code.type.base == Base::whole) {
        return Code::of_text(code.literal());
    }
    return Code::call("lua::text_of", {code}, {Base::text});
}

Code Writer::concatenate(const Expression& expression) {
    std::vector<const Expression*> operands;
    const Expression* rest = &expression;
    for (; rest->kind == Node::binary && rest->word == ".."; rest = rest->operands[1]) {
        operands.push_back(rest->operands[0]);
    }
    operands.push_back(rest);
    Codes pieces = values(operands, Last::is_one);
    for (Code& piece : pieces) {
        const Base base = piece.type.base;
        if (base == Base::any) {
            piece = Code::call("lua::piece_of", {piece, {where(piece.span)}}, {Base::text},
                               Effect::reads);
        } else if (base == Base::vector || piece.type.is_numeric()) {
            piece = text_of(sure(piece));
        } else if (base == Base::flag) {
            piece =
                as(refuse(piece.span, fmt::format("{} is true or false. To join it to text, put "
                                                  "it in tostring().",
                                                  quoted(piece.span))),
                   Base::text);
        } else {
            piece = as(piece, Base::text);
        }
    }
    Code code = joined(pieces);
    if (code.words) {
        program_.mention(*code.words);
    }
    return code;
}

Code Writer::format(const Codes& arguments) {
    const Code& given = arguments[0];
    if (!given.words) {
        return given.type.is_never()
                   ? given
                   : refuse(given.span, "On the PlayStation, the pattern must be written out.");
    }
    Codes pieces;
    std::size_t used = 1;
    for (std::string_view pattern = *given.words; !pattern.empty();) {
        program_.spend(1);
        if (const std::size_t plain = std::min(pattern.find('%'), pattern.size());
            plain > 0 || pattern.starts_with("%%")) {
            pieces.push_back(Code::of_text(std::string(pattern.substr(0, std::max(plain, 1uz)))));
            pattern.remove_prefix(plain > 0 ? plain : 2);
            continue;
        }
        pattern.remove_prefix(1);
        const std::optional<std::string> way = take_format(pattern);
        if (!way) {
            return refuse(given.span, "On the PlayStation, a pattern can have only %d, %f, %s, %x "
                                      "and %%, with their widths and places.");
        }
        if (used == arguments.size()) {
            return arguments.back().type.is_never()
                       ? Code()
                       : refuse(given.span, "This pattern needs more values than it is given.");
        }
        const Code& code = arguments[used++];
        if (way->empty()) {
            pieces.push_back(text_of(code));
            continue;
        }
        const bool is_text = way->starts_with("{'s'");
        if (!is_text && code.type.can_be_true() && code.type.base != Base::any &&
            !code.type.is_numeric()) {
            return refuse_kind(code, "a number");
        }
        pieces.push_back(
            Code::call("lua::formatted",
                       {as_value(is_text ? text_of(code) : code), {*way}, {where(code.span)}},
                       {Base::text}, Effect::reads));
    }
    for (const Code& spare : arguments | std::views::drop(used)) {
        discard(spare);
    }
    return joined(pieces);
}

std::optional<Codes> Writer::call_string(const std::string& name, Codes& arguments) {
    if (name == "string.format") {
        return Codes{format(arguments)};
    }
    const bool is_sub = name == "string.sub";
    std::vector<Base> wanted{Base::text};
    if (is_sub || name == "string.rep") {
        wanted.push_back(Base::whole);
        if (arguments.size() > 2 && arguments[2].type != Type::nil()) {
            wanted.push_back(is_sub ? Base::whole : Base::text);
        }
    } else if (name != "string.len" && name != "string.upper" && name != "string.lower") {
        return {};
    }
    adjust(arguments, wanted.size());
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        arguments[index] = as(arguments[index], wanted[index]);
    }
    if (name == "string.len") {
        return Codes{
            arguments[0].then("Whole(" + arguments[0].tight() + ".size())", {Base::whole})};
    }
    return Codes{Code::call("lua::" + name.substr(name.find('.') + 1), arguments, {Base::text})};
}

} // namespace romp::cook::lua
