#include "desktop/shell/SettingsDialog.h"

#include "base/Language.h"
#include "desktop/shell/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace stowpix::desktop {

SettingsDialog::SettingsDialog(const Desk &desk)
    : QDialog(desk.window), m_settings(desk.settings), m_form(new QFormLayout)
{
    setWindowTitle(titleOf(desk.actions.settings));
    m_form->setSpacing(10);

    auto *theme = named(new QComboBox, "theme", Text::tr("Theme"));
    theme->addItems({Text::tr("As the system"), Text::tr("Light"), Text::tr("Dark")});
    theme->setCurrentIndex(m_settings.theme.get());
    connect(theme, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_settings.theme.set(index);
        applyTheme(Theme(index));
    });
    m_form->addRow(theme->accessibleName(), theme);
    addLanguage();
    addFolder();

    auto *clipboard = new QCheckBox(Text::tr("Offer to add creations that I copy"));
    clipboard->setObjectName(u"watchClipboard"_s);
    clipboard->setChecked(m_settings.watchesClipboard.get());
    connect(clipboard, &QCheckBox::toggled, this, [this](bool on) { m_settings.watchesClipboard.set(on); });
    m_form->addRow(Text::tr("Clipboard"),
                   column({clipboard, label(Text::tr("Nothing else is kept, and passwords are skipped."), "quiet")}));

    auto *page = named(new QLineEdit(m_settings.linkPage.get()), "linkPage", Text::tr("Page for links"));
    page->setPlaceholderText(u"https://"_s);
    connect(page, &QLineEdit::textChanged, this,
            [this](const QString &text) { m_settings.linkPage.set(text.trimmed()); });
    m_form->addRow(
        page->accessibleName(),
        column({page, label(Text::tr("Links carry the code to this page. Without one, they open Stowpix."), "quiet")}));

    QSet<QString> listed;
    for (const Format *format : desk.kinds.formats()) {
        const Format::Info info = format->info();
        for (auto file = info.companions.begin(); file != info.companions.end(); ++file) {
            if (!listed.contains(file.key()))
                addCompanion(file.key(), desk.kinds.owning(format)->info().plural, file.value());
            listed << file.key();
        }
    }

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(column({m_form, Stretch(), buttons}, 20));
    setMinimumWidth(600);
}

void SettingsDialog::addLanguage()
{
    auto *language = named(new QComboBox, "language", Text::tr("Language"));
    language->addItem(Text::tr("As the system"), QString());
    for (const Language &offered : languages())
        language->addItem(offered.ownName, offered.code);
    language->setCurrentIndex(std::max(0, language->findData(m_settings.language.get())));
    QLabel *later = label(Text::tr("The language changes when Stowpix next starts."), "quiet");
    connect(language, &QComboBox::currentIndexChanged, this,
            [=, this] { m_settings.language.set(language->currentData().toString()); });
    m_form->addRow(language->accessibleName(), column({language, later}));
}

void SettingsDialog::addFolder()
{
    auto *path = named(new QLineEdit(QDir::toNativeSeparators(m_settings.watchedFolders().front())), "folder",
                       Text::tr("Watched folder"));
    path->setReadOnly(true);
    auto *choose = new QPushButton(Text::tr("Choose…"));
    choose->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, this, [=, this] {
        choosePaths(this, Choose::Folder, path->accessibleName(), path->text(), {},
                    [=, this](const QStringList &paths) {
                        m_settings.setWatchedFolders(paths + m_settings.watchedFolders().mid(1));
                        path->setText(QDir::toNativeSeparators(paths.front()));
                    });
    });
    m_form->addRow(path->accessibleName(),
                   column({row({path, choose}),
                           label(Text::tr("Cards are exported here, and whatever you put here is added."), "quiet")}));
}

void SettingsDialog::addCompanion(const QString &name, const QString &title, const QString &description)
{
    auto *path = named(new QLineEdit(m_settings.companionPaths.get().value(name).toString()), "companion", description);
    path->setClearButtonEnabled(true);
    connect(path, &QLineEdit::textChanged, this, [this, name](const QString &text) {
        QVariantMap paths = m_settings.companionPaths.get();
        paths[name] = text;
        if (text.isEmpty())
            paths.remove(name);
        m_settings.companionPaths.set(paths);
    });
    auto *choose = new QPushButton(Text::tr("Choose…"));
    choose->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, this, [=, this] {
        choosePaths(this, Choose::File, title, m_settings.lastFolder.get(), {},
                    [path](const QStringList &paths) { path->setText(QDir::toNativeSeparators(paths.front())); });
    });
    m_form->addRow(title, column({row({path, choose}), label(description, "quiet")}));
}

} // namespace stowpix::desktop
