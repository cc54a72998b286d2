#pragma once

#include <QCoreApplication>
#include <QString>

namespace stowpix {

using namespace Qt::StringLiterals;

/// The one translation context: everything a player reads comes from `Text::tr`.
/// Write a count in its plural form ("%n blocks"); the English catalogue holds the singular.
class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

} // namespace stowpix
