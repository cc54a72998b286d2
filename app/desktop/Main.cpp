#include "base/Language.h"
#include "desktop/MainWindow.h"
#include "desktop/shell/SingleInstance.h"
#include "kinds/BuiltInKinds.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>

using namespace stowpix;
using namespace stowpix::desktop;

namespace {

/// Paths become absolute, since the window that takes them may have been started elsewhere.
QString portable(const QString &input)
{
    const QUrl url(input);
    if (url.isLocalFile())
        return url.toLocalFile();
    const bool isLink = url.scheme().size() > 1; // One letter is a drive.
    const bool isCode = !input.contains(u'.') && !input.contains(u'/');
    return QFileInfo::exists(input) || !(isLink || isCode) ? QFileInfo(input).absoluteFilePath() : input;
}

} // namespace

int main(int argc, char **argv)
{
    QApplication app(argc, argv);
    QApplication::setApplicationName(u"Stowpix"_s);
    QApplication::setApplicationVersion(QStringLiteral(STOWPIX_VERSION));
    QApplication::setDesktopFileName(u"app.stowpix.Stowpix"_s);
    const Settings settings;
    useLanguage(settings.language.get());

    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Share game creations as short codes and sturdy picture cards."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({u"library"_s, Text::tr("Use the library in this folder."), u"DIR"_s, Library::defaultFolder()});
    parser.addOption({u"folder"_s, Text::tr("Watch this folder, and export cards into it."), u"DIR"_s});
    parser.addPositionalArgument(u"INPUT"_s, Text::tr("Files, folders, codes or links to add."), u"[INPUT...]"_s);
    parser.process(app);
    QStringList inputs;
    for (const QString &argument : parser.positionalArguments())
        inputs << portable(argument);

    const QString library = QDir(parser.value(u"library"_s)).absolutePath();
    SingleInstance instance(library);
    if (instance.handOver(inputs))
        return 0;

    applyTheme(Theme(settings.theme.get()));
    MainWindow window(builtInKinds(), library, parser.value(u"folder"_s));
    QObject::connect(&instance, &SingleInstance::received, &window, [&window](const QStringList &more) {
        window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
        window.raise();
        window.activateWindow();
        window.open(more);
    });
    window.show();
    window.open(inputs);
    return QApplication::exec();
}
