#pragma once

#include <QList>
#include <QString>

namespace stowpix {

struct Language {
    QString code;
    QString ownName;
};

/// The languages that Stowpix speaks.
QList<Language> languages();

/// Makes `Text::tr` and Qt's own dialogs speak a language; with no code, the system's first that Stowpix knows.
/// Call it before any text is made.
void useLanguage(const QString &code = {});

} // namespace stowpix
