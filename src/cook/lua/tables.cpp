// `Writer`: making tables, and reaching into them.
#include "cook/lua/writer.hpp"

namespace romp::cook::lua {

Code Writer::new_table(const void* place, Span span) {
    Code table{.text = temporary(), .type = program_.table_from(place), .span = span};
    put(fmt::format("{0}* const {1} = lua::make<{0}>();", types_.struct_name(table.type),
                    table.text));
    return table;
}

Code Writer::construct(const Expression& expression) {
    Code table = new_table(&expression, expression.span);
    std::set<std::string> given;
    // The constants that a list starts with are put in together.
    Codes constants;
    const auto flush = [&] {
        if (!constants.empty()) {
            put(fmt::format("{}->fill({{{}}});", table.text, with_commas(constants)));
        }
        constants.clear();
    };
    std::size_t count = 0;
    bool has_keys = false;
    for (const syntax::Field& each : expression.fields) {
        if (each.key == nullptr && each.name.empty()) {
            as_list(table);
            const bool is_last = &each == &expression.fields.back();
            for (const Code& item :
                 values({&each.value, 1}, is_last ? Last::spreads : Last::is_one)) {
                const bool is_in_the_run = constants.size() == count++ && !has_keys;
                if (is_in_the_run && item.is_constant && !item.type.can_be_nil) {
                    constants.push_back(item_for(table, item));
                } else {
                    flush();
                    set(table, Code::of_whole(static_cast<double>(count)), item);
                }
            }
            continue;
        }
        flush();
        has_keys |= each.key != nullptr;
        Codes codes;
        if (each.key != nullptr) {
            codes = values(std::array{each.key, each.value}, Last::is_one);
        } else {
            if (each.value->kind == Node::function) {
                program_.routine(*each.value->function, routine_, each.name);
            }
            codes = {Code::of_text(std::string(each.name)), value(*each.value)};
            codes[0].span = each.value->span;
        }
        if (codes[0].words) {
            given.insert(*codes[0].words);
        }
        set(table, codes[0], codes[1]);
    }
    flush();
    complete(table, given);
    return table;
}

void Writer::complete(const Code& table, const std::set<std::string>& given) {
    Shape& shape = types_.shape(table.type);
    program_.spend(shape.fields.size() / 4);
    for (auto& [name, type] : shape.fields) {
        if (!given.contains(name)) {
            types_.widen(type, Type::nil());
        }
    }
}

Type& Writer::field(Shape& shape, const std::string& name) {
    const auto [found, is_new] = shape.fields.try_emplace(name);
    if (is_new) {
        types_.learn();
    }
    return found->second;
}

Code Writer::as_table(const Code& code) {
    if (code.type.base == Base::any) {
        return refuse(code.span,
                      fmt::format("{} can't be a table on the PlayStation, where only plain values "
                                  "are saved or passed between scripts.",
                                  quoted(code.span)));
    }
    return code.type.base == Base::table || code.type.base == Base::none
               ? sure(code)
               : refuse_kind(code, "a table");
}

Code Writer::as_list(const Code& code) {
    Code list = as_table(code);
    if (!list.type.is_never()) {
        types_.learn(types_.shape(list.type).is_listed);
    }
    return list;
}

Code Writer::key_for(const Code& table, const Code& key, Use use) {
    Shape& shape = types_.shape(table.type);
    const Base base = key.type.base;
    if (base == Base::flag || (base == Base::none && key.type.can_be_false)) {
        return refuse(
            key.span,
            "On the PlayStation, true and false can't be a table's keys. Use a number or a text.");
    }
    if (base == Base::vector || base == Base::function) {
        return refuse(key.span, fmt::format("On the PlayStation, {} can't be a table's key. Use a "
                                            "number or a text.",
                                            words_for(base)));
    }
    if (!shape.is_listed) {
        Type type = key.type.when_true();
        type.is_shared = false;
        if (!types_.widen(shape.key, type)) {
            return refuse(key.span, "On the PlayStation, if one of a table's keys is a table, they "
                                    "all must be.");
        }
    }
    if (shape.kind() != Shape::Kind::list) {
        return use == Use::read ? key : convert(sure(key), shape.key);
    }
    if (base != Base::none && base != Base::any && !key.type.is_numeric()) {
        return refuse(key.span, "On the PlayStation, a list's keys must be whole numbers. Keep "
                                "other keys in a table of their own.");
    }
    if (use == Use::write) {
        return as(key, Base::whole);
    }
    return types_.spelling(key.type) == "Whole" ? key
                                                : Code::call("lua::place_of", {key}, {Base::whole});
}

Code Writer::get(const Code& owner, const Code& key) {
    const bool names_a_part = key.words == "x" || key.words == "y" || key.words == "z";
    if (owner.type.base == Base::vector || (owner.type.base == Base::any && names_a_part)) {
        const Code vector = as(owner, Base::vector);
        return names_a_part
                   ? vector.then(vector.tight() + '.' + key.words.value_or(""), {Base::number})
                   : refuse(key.span, "A Vec has only an x, a y and a z.");
    }
    const Code table = as_table(owner);
    if (table.type.is_never() || key.type.is_never()) {
        return {};
    }
    Shape& shape = types_.shape(table.type);
    Code found;
    if (key.words && !shape.has_texts_for_keys()) {
        found = table.then(table.tight() + "->" + program_.field_name(*key.words),
                           field(shape, *key.words), Effect::reads);
    } else if (const Code place = key_for(table, key, Use::read); place.type.is_never()) {
        return {};
    } else if (shape.kind() == Shape::Kind::record) {
        discard(table);
        discard(key);
        return Code::nil();
    } else {
        found = Code::call(view_of(table) + "->get", {place}, shape.item.or_nil(),
                           std::max(table.effect, Effect::reads));
        if (!shape.item.can_be_false) {
            found.needed =
                fmt::format("{}->at({}, {})", view_of(table), place.text, where(key.span));
        }
    }
    found.is_held = true;
    return found;
}

Code Writer::item_for(const Code& table, const Code& code) {
    Type& item = types_.shape(table.type).item;
    if (!code.type.can_be_nil) {
        return store(item, code);
    }
    Code present = code;
    present.type = code.type.without_nil();
    store(item, present);
    return convert(code, item.or_nil());
}

void Writer::set(const Code& owner, const Code& key, const Code& code) {
    const Code table = as_table(owner);
    if (table.type.is_never() || key.type.is_never()) {
        discard(code);
        return;
    }
    Shape& shape = types_.shape(table.type);
    if (key.words && !shape.has_texts_for_keys()) {
        put(fmt::format("{}->{} = {};", table.tight(), program_.field_name(*key.words),
                        store(field(shape, *key.words), code).text));
        return;
    }
    if (key.words) {
        program_.mention(*key.words);
    }
    const Code place = key_for(table, key, Use::write);
    if (shape.kind() != Shape::Kind::record) {
        const bool may_erase = code.type.can_be_nil;
        note_change(table, !may_erase);
        put(fmt::format("{}({}, {});",
                        may_erase ? table.tight() + "->put" : view_of(table) + "->set", place.text,
                        item_for(table, code).text));
    }
}

} // namespace romp::cook::lua
