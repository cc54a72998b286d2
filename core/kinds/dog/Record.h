#pragma once

#include "model/Creation.h"

#include <array>

namespace stowpix::dog {

/// The game's reordering of a record's characters into a dog code, and its inverse.
QString scramble(QString record);
QString unscramble(QString code);

/// The most UTF-16 units in a dog code. The longest seen have about 2,000.
constexpr int longestCode = 100'000;

/// The ages as a record spells them, youngest first. Only edited codes have the last.
constexpr std::array<QStringView, 7> ageWords{u"PUPPY", u"CHILD",   u"TEEN", u"YOUNG_ADULT",
                                              u"ADULT", u"ANCIENT", u"NONE"};

/// The fields of an unscrambled dog code, each spelled as it came. Those that its layout lacks are empty.
/// A dog's content is one string: the record's text.
struct Record {
    /// The released layouts are numbered by the carets that open them.
    enum Layout { Bare, WithPersonality, WithLifespan, WithVersion, Early };

    Layout layout = WithVersion;
    QString version;
    QString gene;  ///< Packed.
    QString pairs; ///< Packed.
    QString age;
    QString progress;  ///< Seconds spent at this age.
    QString lifespan;  ///< Seconds added to adult life at birth.
    QString extension; ///< Seconds of life earned since.
    QString personality;
    QString name;
    QString firstFace, secondFace; ///< Two numbers that only the early layout has.

    /// Nothing if the text breaks the format's rules, as a code that was cut or altered nearly always does.
    static std::optional<Record> parse(QStringView text);

    /// The record of a dog that its kind has checked.
    static Record of(const Creation &dog);

    /// The fields that this layout has, in order.
    std::vector<QString Record::*> fields() const;

    QString text() const;
    Node content() const;
};

} // namespace stowpix::dog
