#include "social/PlayerWindow.h"

#include "code/Code.h"
#include "desktop/shell/Sidebar.h"
#include "kinds/BuiltInKinds.h"
#include "social/Players.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

namespace stowpix::test {

namespace {

template <typename Condition>
bool soon(Condition condition)
{
    return QTest::qWaitFor([&] { return bool(condition()); }, patience);
}

} // namespace

PlayerWindow::PlayerWindow() : m_window(builtInKinds(), m_folder.filePath("library"), m_folder.filePath("watched"))
{
    for (const char *scheme : {"http", "https"})
        QDesktopServices::setUrlHandler(scheme, this, "browse");
    m_window.resize(1280, 800);
    m_window.show();
}

PlayerWindow::~PlayerWindow()
{
    for (const char *scheme : {"http", "https"})
        QDesktopServices::unsetUrlHandler(scheme);
    desktop::Settings().addsReposts.set(false);
    for (const char *choice : {"networks/postingAs", "networks/readingAs"})
        desktop::Setting<QString>(choice).set({});
}

void PlayerWindow::browse(const QUrl &address)
{
    browsed += address;
    if (m_browser)
        std::exchange(m_browser, {})(address);
}

QString PlayerWindow::textOf(const char *name) const
{
    const QWidget *widget = shown(name);
    return widget ? widget->property("text").toString() : QString();
}

QString PlayerWindow::message() const
{
    return m_window.findChild<desktop::MessageBar *>()->text();
}

bool PlayerWindow::press(const char *name)
{
    if (!soon([&] { return shown(name) && shown(name)->isEnabled(); }))
        return false;
    shown<QAbstractButton>(name)->click();
    return true;
}

void PlayerWindow::trigger(const char *action)
{
    m_window.findChild<QAction *>(action)->trigger();
}

void PlayerWindow::paste(const QString &text)
{
    QApplication::clipboard()->setText(text);
    trigger("paste");
}

void PlayerWindow::goTo(const QString &place)
{
    auto *sidebar = m_window.findChild<desktop::Sidebar *>();
    sidebar->setCurrentItem(sidebar->findItems(place, Qt::MatchExactly).at(0));
}

bool PlayerWindow::signIn(const QString &network, const Credentials &credentials)
{
    trigger("accounts");
    auto *networks = shown<QComboBox>("network");
    networks->setCurrentIndex(networks->findData(network));
    QTest::keyClicks(networks->window()->findChild<QLineEdit *>("name"), credentials.name);
    if (auto *password = shown<QLineEdit>("password"))
        QTest::keyClicks(password, credentials.password);
    m_browser = credentials.openBrowser;
    if (!press("signIn") || !soon([&] { return shown("signOut"); }))
        return false;
    shoot("accounts-" + network);
    return networks->window()->close();
}

bool PlayerWindow::compose(const Creation &creation)
{
    paste(makeCodes(builtInKinds(), creation).value().plain);
    return soon([&] { return textOf("name") == creation.name; }) && press("postButton") &&
           soon([&] { return shown("send") && !textOf("notice").contains("Preparing"); });
}

QList<desktop::PostTile *> PlayerWindow::tiles() const
{
    return m_window.findChildren<desktop::PostTile *>();
}

desktop::PostTile *PlayerWindow::tileOf(const QString &id) const
{
    for (desktop::PostTile *tile : tiles()) {
        if (tile->ids().contains(id))
            return tile;
    }
    return nullptr;
}

std::optional<Entry> PlayerWindow::entry(const QString &id) const
{
    const auto entries = Library::open(builtInKinds(), m_folder.filePath("library")).value().entriesWithId(id).value();
    return entries.empty() ? std::nullopt : std::optional(entries.front());
}

void PlayerWindow::shoot(const QString &name)
{
    const QString folder = qEnvironmentVariable("STOWPIX_SHOTS");
    if (folder.isEmpty())
        return;
    for (const auto &[theme, ending] :
         {std::pair{desktop::Theme::Dark, "-dark.png"}, {desktop::Theme::Light, ".png"}}) {
        desktop::applyTheme(theme);
        QTest::qWait(400);
        QWidget *dialog = QApplication::activeModalWidget();
        (dialog ? dialog : &m_window)->grab().save(folder + '/' + name + ending);
    }
}

} // namespace stowpix::test
