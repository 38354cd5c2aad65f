#include "base/random.hpp"
#include "screens/look/code/code_editor.hpp"
#include "screens/look/code/indenting.hpp"
#include "ui/canvas.hpp"

#include <gtest/gtest.h>

namespace romp::look {
namespace {

Api small_api() {
    Api api;
    api.operations = {
        {.name = "play.addScore",
         .doc = "Adds points.",
         .inputs = {Pin{.name = "points", .optional = true}}},
        {.name = "play.score"},
        {.name = "play.spawn",
         .inputs = {Pin{.name = "block", .names_a_block = true}, Pin{.name = "pos"}}},
        {.name = "play.paint",
         .inputs = {Pin{.name = "thing"},
                    Pin{.name = "colour", .choices = {"red", "green", "blue"}}}},
        {.name = "wait", .inputs = {Pin{.name = "seconds"}}},
    };
    api.events = {{.name = "Hit", .fields = {Pin{.name = "target"}, Pin{.name = "push"}}},
                  {.name = "Touched", .fields = {Pin{.name = "other"}}}};
    return api;
}

Completion complete_at_end(std::string_view text) {
    const std::vector<std::string> blocks{"ball", "barrel", "crate"};
    return complete(text, text.size(), small_api(), blocks);
}

std::string offered(std::string_view text) {
    std::string words;
    for (const Suggestion& suggestion : complete_at_end(text).suggestions) {
        words += (words.empty() ? "" : " ") + suggestion.word + suggestion.ending;
    }
    return words;
}

struct Typist {
    explicit Typist(std::string_view text, Device device = Device::mouse) {
        editor.place({{0, 0}, {700, 600}}, 1, device);
        editor.open(text);
    }

    void key(Action action, bool shift = false) {
        editor.handle({.kind = Happening::Kind::action, .action = action, .shift = shift});
    }
    /// Letter by letter, with Enter for "\n".
    void type(std::string_view text) {
        for (const char letter : text) {
            editor.handle({.kind = Happening::Kind::action,
                           .action = letter == '\n' ? Action::enter : Action::type,
                           .text = std::string(1, letter)});
        }
    }
    void drag(Vec2 from, Vec2 to) {
        editor.handle({Happening::Kind::pressed, from});
        editor.handle({Happening::Kind::moved, to});
        editor.handle({Happening::Kind::released, to});
    }
    void tap(Vec2 at) { drag(at, at); }
    void wait(float seconds) { editor.advance({}, seconds); }
    Vec2 letter_at(std::size_t offset) const {
        return editor.page().position_of(offset) + Vec2(1, 9);
    }
    std::string_view selected() const {
        return editor.page().buffer().text(editor.page().buffer().selection());
    }

    Api api = small_api();
    Clipboard clipboard;
    CodeEditor editor{api, clipboard};
};

TEST(Completion, OffersWhatFitsThePlace) {
    EXPECT_EQ(offered("play.sc"), "score() addScore(");
    EXPECT_EQ(offered("local wall = 1 wa"), "wait( wall");
    EXPECT_EQ(offered("pl"), "play.");
    EXPECT_EQ(offered("hook.Add(\""), "Hit\" Touched\"");
    EXPECT_EQ(offered("play.spawn('ba"), "ball' barrel'");
    EXPECT_EQ(offered("play.paint(f(1, 2), \"r"), "red\" green\"");
    EXPECT_EQ(offered("hook.Add('Hit', 'a', function(e) if x then f(e."), "target push");
    EXPECT_EQ(offered("hook.Add('Hit', 'a', function(e) end) event."), "target push other");
    EXPECT_EQ(offered("shared.lives = 3 shared."), "lives");
}

TEST(Completion, KeepsQuietWhereItWouldBeInTheWay) {
    for (const char* text : {"", "x = ", "-- play.", "--[[\npl", "print('pl", "local wa", "x = 1.",
                             "if a then else"}) {
        EXPECT_EQ(offered(text), "") << text;
    }
}

TEST(Completion, HintsAtTheArgumentBeingTyped) {
    const CallHint hint = complete_at_end("play.spawn(({1, 2})[1], ").hint.value();
    EXPECT_EQ(hint.before + "|" + hint.current + "|" + hint.after, "play.spawn(block, |pos|)");
    EXPECT_FALSE(complete_at_end("play.spawn('ball')").hint);
}

TEST(CodeEditor, TypingIsIndentedAndCompleted) {
    Typist typist("");
    typist.editor.start_typing();
    typist.type("if a then\nplay.add\n1)\nelse\nending = 2\nend\n");
    EXPECT_EQ(typist.editor.text(), "if a then\n  play.addScore(1)\nelse\n  ending = 2\nend\n");
    typist.type("play.s");
    typist.tap(typist.editor.card().locate("spawn").value());
    EXPECT_TRUE(typist.editor.text().ends_with("\nplay.spawn("));
    EXPECT_EQ(typist.editor.card().completion().hint.value().current, "block");
}

TEST(CodeEditor, AClosingWordStepsOutEvenWhenItsBracketComesWithIt) {
    ui::TextBuffer buffer;
    buffer.reset("wait(function()\n  go()\n  end)");
    buffer.move_to(buffer.text().size());
    look::align_closing_word(buffer);
    EXPECT_EQ(buffer.text(), "wait(function()\n  go()\nend)");
}

TEST(CodeEditor, TabMovesTheSelectedLinesInAndOut) {
    Typist typist("a()\nb()\nc()");
    typist.drag(typist.letter_at(1), typist.letter_at(6));
    EXPECT_EQ(typist.selected(), "()\nb(");
    typist.key(Action::tab);
    EXPECT_EQ(typist.editor.text(), "  a()\n  b()\nc()");
    typist.key(Action::tab, true);
    EXPECT_EQ(typist.editor.text(), "a()\nb()\nc()");
}

TEST(CodeEditor, AnEditSettlesOnceAfterAPauseAndItsMistakeIsMarked) {
    Typist typist("x = 1\ny = 2");
    typist.tap(typist.letter_at(10));
    typist.type("= ");
    typist.wait(0.3f);
    EXPECT_FALSE(typist.editor.take_settled());
    typist.editor.set_text("x = 1\ny = 2");
    typist.wait(0.2f);
    EXPECT_EQ(typist.editor.take_settled().value(), "x = 1\ny = = 2");
    EXPECT_FALSE(typist.editor.take_settled());
    ASSERT_NE(typist.editor.error(), nullptr);
    EXPECT_EQ(typist.editor.error()->place.line, 2);

    typist.key(Action::erase_back);
    typist.key(Action::erase_back);
    typist.tap({900, 10});
    EXPECT_FALSE(typist.editor.is_typing());
    EXPECT_TRUE(typist.editor.take_settled());
    EXPECT_EQ(typist.editor.error(), nullptr);
}

TEST(CodeEditor, AFingerScrollsByDraggingAndSelectsByResting) {
    Typist typist("hello = 1" + std::string(100, '\n'), Device::finger);
    typist.editor.handle({Happening::Kind::pressed, typist.letter_at(2)});
    typist.wait(0.5f);
    typist.editor.handle({Happening::Kind::released, typist.letter_at(2)});
    typist.drag({300, 400}, {300, 100});
    EXPECT_EQ(typist.selected(), "hello");
    EXPECT_GT(typist.editor.page().first_line_shown(), 5U);
}

TEST(CodeEditor, TheConsoleTriesALineAndRemembersIt) {
    Typist typist("x = 1");
    typist.tap(typist.editor.console().field().rect().centre());
    typist.type("f(1)\n");
    EXPECT_EQ(typist.editor.take_tried().value(), "f(1)");
    typist.type("g(");
    typist.key(Action::caret_up);
    EXPECT_EQ(typist.editor.console().field().text(), "f(1)");
    typist.key(Action::caret_down);
    EXPECT_EQ(typist.editor.console().field().text(), "g(");
    EXPECT_EQ(typist.editor.text(), "x = 1");
}

TEST(CodeEditor, AFullScriptIsReadOnlyAsFarAsItIsShownAndTakesNoMore) {
    std::string text;
    while (text.size() < (1U << 20)) {
        text += "-- line\n";
    }
    Typist typist(text);
    const CodePage& page = typist.editor.page();
    EXPECT_LT(page.tokens().between(0, text.size()).size(), 30U);
    typist.editor.start_typing();
    typist.key(Action::text_end);
    EXPECT_EQ(page.last_line_shown(), page.buffer().line_count() - 1);
    typist.type("x");
    EXPECT_EQ(typist.editor.text().size(), text.size());
    ASSERT_NE(typist.editor.error(), nullptr);
    EXPECT_TRUE(typist.editor.error()->sentence.contains("1 MB"));
}

TEST(CodeEditor, AfterAnyEditsItDrawsTheTokensThatAFreshReadingFinds) {
    constexpr std::array pieces{"--[[", "]]", "\"", "play.", "end", " 1", "(", "\n", "[=", "["};
    constexpr std::array keys{Action::caret_up, Action::caret_left, Action::erase_back,
                              Action::undo,     Action::tab,        Action::page_down,
                              Action::suggest};
    Canvas canvas;
    Typist typist("é = 'naïve'\n\tprint(é)");
    const CodePage& page = typist.editor.page();
    Random random(1);
    for (int count = 0; count < 300; ++count) {
        typist.tap({random.between(0, 300), random.between(0, 200)});
        typist.type(random.pick(pieces));
        typist.key(random.pick(keys), count % 3 == 0);
        typist.wait(random.between(0, 0.6f));
        canvas.begin({700, 600}, 0.1f);
        typist.editor.draw(canvas, nullptr, 0);
        canvas.end();

        const std::size_t end = page.buffer().line(page.last_line_shown()).to;
        const std::vector<syntax::Token> fresh = syntax::tokens(page.buffer().text({0, end}));
        ASSERT_TRUE(std::ranges::equal(page.tokens().between(0, end), fresh, {},
                                       &syntax::Token::offset, &syntax::Token::offset))
            << typist.editor.text();
    }
}

} // namespace
} // namespace romp::look
