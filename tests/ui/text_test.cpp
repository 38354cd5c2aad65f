#include "base/random.hpp"
#include "ui/canvas.hpp"
#include "ui/letters.hpp"
#include "ui/on_screen_keyboard.hpp"
#include "ui/text_field.hpp"
#include "ui/text_keys.hpp"

#include <gtest/gtest.h>

#include <set>

namespace romp::ui {
namespace {

using Outcome = TextField::Outcome;

Happening key(Action action, bool shift = false) {
    return {.kind = Happening::Kind::action, .action = action, .shift = shift};
}

Happening typed(std::string text) {
    return {.kind = Happening::Kind::action, .action = Action::type, .text = std::move(text)};
}

OnScreenKeyboard::Reply tap(OnScreenKeyboard& keyboard, Vec2 at) {
    OnScreenKeyboard::Reply reply = keyboard.handle({Happening::Kind::pressed, at});
    keyboard.handle({Happening::Kind::released, at});
    return reply;
}

TEST(Faces, WidthsWithoutACanvasAreThoseThatAreDrawn) {
    Canvas canvas;
    canvas.begin({640, 480}, 0.1f);
    for (const char* text : {"Wiggle it", "naïve…", "iiii 猫"}) {
        EXPECT_NEAR(text_width(text, 22.3f), canvas.measure(text, 22.3f).x, 1) << text;
    }
    canvas.end();
    EXPECT_FLOAT_EQ(text_width("iié", 20, Face::mono), text_width("WWW", 20, Face::mono));
}

TEST(Faces, LongTextIsWrappedAtSpacesOrCutShort) {
    const float seven = text_width("1234567", 20, Face::mono) + 1;
    const std::vector<std::string_view> lines{"one two", "three", "a", "abcdefg", "hi"};
    EXPECT_EQ(wrapped("one two three\na abcdefghi", seven, 20, Face::mono), lines);
    EXPECT_EQ(shortened("one two", seven, 20, Face::mono), "one two");
    EXPECT_EQ(shortened("one twos", seven, 20, Face::mono), "one tw…");
}

TEST(TextBuffer, KeysStepOverWholeLettersAndWords) {
    TextBuffer buffer;
    Clipboard clipboard;
    for (const Happening& happening :
         {typed("play.say né"), key(Action::erase_back), key(Action::word_left),
          key(Action::word_left, true), key(Action::cut), key(Action::line_end),
          key(Action::paste)}) {
        EXPECT_EQ(apply_key(buffer, happening, clipboard), KeyEffect::done);
    }
    EXPECT_EQ(buffer.text(), "play.nsay ");
}

TEST(TextBuffer, TypingIsUndoneAWordAtATime) {
    TextBuffer buffer;
    for (const char letter : std::string_view("big ball")) {
        buffer.insert(std::string(1, letter));
    }
    buffer.undo();
    EXPECT_EQ(buffer.text(), "big");
}

TEST(TextBuffer, WhatIsPastedIsCleanedOrRefusedWhole) {
    TextBuffer line({.longest = 8});
    EXPECT_TRUE(line.insert("a\r\nb\a\xe9\n"));
    EXPECT_EQ(line.text(), "a bé");
    EXPECT_FALSE(line.insert("1234"));
    EXPECT_EQ(line.text(), "a bé");
}

TEST(TextBuffer, TheCaretStaysWithItsWordsWhenTheTextChangesAroundIt) {
    TextBuffer buffer({.one_line = false});
    buffer.reset("é = 1\nsay()\nc = 3");
    buffer.select({7, 10});
    buffer.become("è = 1000\nsay()\nc = 3");
    buffer.become("è = 1000\nsay()\n");
    EXPECT_EQ(buffer.text(buffer.selection()), "say");
}

TEST(TextBuffer, AnyEditsKeepTheLinesRightAndCanAllBeUndoneAndRedone) {
    constexpr std::array pieces{"a", "é", " ", "\n", "猫\n\nb", "end"};
    constexpr std::array keys{
        Action::caret_left,      Action::word_left,     Action::word_right, Action::erase_back,
        Action::erase_word_back, Action::erase_forward, Action::line_start, Action::undo};
    TextBuffer buffer({.longest = 10000, .one_line = false});
    Clipboard clipboard;
    Random random(1);
    buffer.reset("one\ntwo");
    for (int count = 0; count < 600; ++count) {
        const bool shift = random.chance(0.3f);
        apply_key(buffer,
                  random.chance(0.5f) ? typed(random.pick(pieces)) : key(random.pick(keys), shift),
                  clipboard);
        std::string joined;
        for (std::size_t line = 0; line < buffer.line_count(); ++line) {
            ASSERT_FALSE(buffer.text(buffer.line(line)).contains('\n'));
            joined.append(buffer.text(buffer.line(line))).append("\n");
        }
        ASSERT_EQ(joined, buffer.text() + "\n");
        ASSERT_FALSE(continues_letter(joined.at(buffer.caret())));
    }
    buffer.insert("!!");
    const std::string edited = buffer.text();
    for (int count = 0; count < 601; ++count) {
        buffer.undo();
    }
    EXPECT_EQ(buffer.text(), "one\ntwo");
    for (int count = 0; count < 601; ++count) {
        buffer.redo();
    }
    EXPECT_EQ(buffer.text(), edited);
}

TEST(TextField, EnterAppliesEscCancelsAndAPressPlacesTheCaret) {
    TextField field;
    Clipboard clipboard;
    field.place({{0, 0}, {300, 48}}, 20);
    field.open("old");
    field.handle(typed("new"), clipboard);
    EXPECT_EQ(field.handle(key(Action::close), clipboard), Outcome::cancelled);
    EXPECT_EQ(field.text(), "old");
    EXPECT_EQ(field.handle(typed("x"), clipboard), Outcome::ignored);

    field.open("old");
    field.handle({Happening::Kind::pressed, {2, 20}}, clipboard);
    field.handle({Happening::Kind::released, {2, 20}}, clipboard);
    field.handle(typed("g"), clipboard);
    EXPECT_EQ(field.handle(key(Action::enter), clipboard), Outcome::applied);
    EXPECT_EQ(field.text(), "gold");

    field.open("old");
    EXPECT_EQ(field.handle({Happening::Kind::pressed, {400, 20}}, clipboard), Outcome::left);
}

using Typing = OnScreenKeyboard::Typing;

TEST(OnScreenKeyboard, AFingerCanTypeEveryLetterOfLua) {
    OnScreenKeyboard keyboard;
    keyboard.place({1280, 720}, 1, Typing::text, Device::mouse);
    EXPECT_FALSE(tap(keyboard, {640, 600}).taken);
    for (const auto& [width, least_key] : {std::pair{720, 48}, {360, 34}}) {
        keyboard.place({width, 1280}, 1, Typing::text, Device::finger);
        for (char letter = ' '; letter <= '~'; ++letter) {
            const std::string wanted(1, letter);
            const Vec2 at = keyboard.locate(wanted).value();
            if (tap(keyboard, at).typed.value().text != wanted) {
                tap(keyboard, keyboard.locate("Shift").value());
                EXPECT_EQ(tap(keyboard, at).typed.value().text, wanted);
            }
        }
        EXPECT_GE(keyboard.locate("w").value().x - keyboard.locate("q").value().x, least_key);
    }
}

TEST(OnScreenKeyboard, ANumberGetsBigKeysAndNoLetters) {
    OnScreenKeyboard keyboard;
    keyboard.place({360, 640}, 1, Typing::number, Device::finger);
    for (const char letter : std::string_view("-0.123456789")) {
        const std::string wanted(1, letter);
        EXPECT_EQ(tap(keyboard, keyboard.locate(wanted).value()).typed.value().text, wanted);
    }
    EXPECT_GE(keyboard.locate("2").value().x - keyboard.locate("1").value().x, 48);
    EXPECT_FALSE(keyboard.locate("q"));
}

TEST(OnScreenKeyboard, AKeyThatIsHeldStopsRepeatingWhenTheKeysChange) {
    OnScreenKeyboard keyboard;
    keyboard.place({360, 640}, 1, Typing::text, Device::finger);
    // The fourth key, as Erase is among the numbers.
    keyboard.handle({Happening::Kind::pressed, keyboard.locate("*").value()});
    keyboard.place({360, 640}, 1, Typing::number, Device::finger);
    for (int frame = 0; frame < 60; ++frame) {
        EXPECT_FALSE(keyboard.advance(1 / 60.0f));
    }
}

TEST(OnScreenKeyboard, TheDPadAloneReachesEveryLetterAndDigit) {
    constexpr std::array steps{Action::focus_left, Action::focus_up, Action::focus_down};
    for (const auto& [width, typing, wanted] :
         {std::tuple{1280, Typing::text, "abcdefghijklmnopqrstuvwxyz"},
          {360, Typing::text, "abcdefghijklmnopqrstuvwxyz"},
          {360, Typing::number, "-0.123456789"}}) {
        OnScreenKeyboard keyboard;
        keyboard.place({width, 720}, 1, typing, Device::pad);
        Random random(1);
        std::string seen;
        for (int count = 0; count < 3000; ++count) {
            const Vec2 ring = keyboard.handle(key(random.pick(steps))).ring_to.value();
            seen += tap(keyboard, ring).typed.value_or(Happening{}).text;
        }
        for (const char letter : std::string_view(wanted)) {
            EXPECT_TRUE(seen.contains(letter)) << letter;
        }
    }
}

} // namespace
} // namespace romp::ui
