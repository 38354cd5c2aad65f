#include "ui/text/typeface.hpp"

#include <gtest/gtest.h>

#include <set>

namespace romp::ui {
namespace {

PooledList<Paragraph::Glyph> glyphs_of(std::string_view text) {
    return Typeface::built_in(Face::bold).set(text)->lines.at(0).glyphs;
}

} // namespace

TEST(Typeface, JoinedEmojiSkinTonesAndFlagsAreOneGlyphInColour) {
    for (const char* emoji : {"👨‍👩‍👧", "👋🏽", "🇬🇷", "❤️"}) {
        PooledList<Paragraph::Glyph> glyphs = glyphs_of(emoji);
        std::erase_if(glyphs, [](const auto& each) {
            return each.font->draw(each.id, 40).image.rgba.empty();
        });
        ASSERT_EQ(glyphs.size(), 1) << emoji;
        EXPECT_TRUE(glyphs[0].font->draw(glyphs[0].id, 40).has_colours) << emoji;
    }
}

TEST(Typeface, HebrewRunsFromTheRightAndArabicLettersJoin) {
    const PooledList<Paragraph::Glyph> mixed = glyphs_of("aשלום");
    EXPECT_EQ(mixed.at(0).letter, 0);
    EXPECT_EQ(mixed.at(1).letter, 4);
    EXPECT_EQ(mixed.at(4).letter, 1);

    // One letter has another form at the start, in the middle and at the end of a word.
    const PooledList<Paragraph::Glyph> joined = glyphs_of("ببب");
    const std::set<std::uint32_t> forms{joined.at(0).id, joined.at(1).id, joined.at(2).id,
                                        glyphs_of("ب").at(0).id};
    EXPECT_EQ(forms.size(), 4);
}

TEST(Typeface, AnAccentTypedApartJoinsItsLetter) {
    EXPECT_EQ(glyphs_of("e\u0301").size(), 1);
    EXPECT_NE(glyphs_of("e\u0301").at(0).id, glyphs_of("e").at(0).id);
}

TEST(Typeface, LinesBreakAtSpacesAndALongWordAnywhere) {
    const Typeface& face = Typeface::built_in(Face::plain);
    const float word = face.set("sheep")->width;
    const auto set = face.set("sheep sheep sheep\nbaa", 2.5f * word);
    ASSERT_EQ(set->lines.size(), 3);
    EXPECT_NEAR(set->lines[1].width, word, 1e-3);
    EXPECT_LE(face.set(std::string(200, 'a'), word)->width, word + 0.1f);
    EXPECT_EQ(face.set("sheep", word)->lines.size(), 1);
}

TEST(Typeface, RubbishIsNoFontAndBrokenTextDoesNoHarm) {
    EXPECT_EQ(Typeface::from("not a font"), nullptr);
    EXPECT_EQ(Typeface::from(""), nullptr);
    EXPECT_GT(Typeface::built_in(Face::bold).set("a\xff\xfe\x80\x01\xf7\xbf\xbf\xbf", 0)->width, 0);
}

} // namespace romp::ui
