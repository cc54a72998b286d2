#include "base/Language.h"

#include "base/Text.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace stowpix {
namespace {

QString systemLanguage()
{
    for (const QString &wanted : QLocale().uiLanguages()) {
        for (const Language &language : languages()) {
            if (wanted.section(u'-', 0, 0) == language.code)
                return language.code;
        }
    }
    return languages().front().code;
}

void installCatalogue(const QString &name, const QString &folder)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QList<Language> languages()
{
    return {{u"en"_s, u"English"_s},
            {u"de"_s, u"Deutsch"_s},
            {u"es"_s, u"Español"_s},
            {u"fr"_s, u"Français"_s},
            {u"ja"_s, u"日本語"_s}};
}

void useLanguage(const QString &code)
{
    const QString chosen = code.isEmpty() ? systemLanguage() : code;
    installCatalogue(u"qtbase_"_s + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installCatalogue(u"stowpix_"_s + chosen, u":/translations"_s);
}

} // namespace stowpix
