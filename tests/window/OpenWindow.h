#pragma once

#include "desktop/MainWindow.h"
#include "desktop/gallery/TileView.h"
#include "kinds/BuiltInKinds.h"
#include "support/Test.h"

#include <QDialog>
#include <QTemporaryDir>

class QMimeData;

namespace stowpix::test {

/// The real window on a library and a watched folder of its own, worked as a player would.
class OpenWindow {
public:
    OpenWindow();
    ~OpenWindow();

    /// Closes the window and, after `meanwhile`, opens it again.
    void reopen(const std::function<void()> &meanwhile = {});

    desktop::MainWindow &window() const { return *m_window; }
    QString libraryFolder() const { return m_home.filePath(u"library"_s); }
    QString watchedFolder() const { return m_home.filePath(u"watched"_s); }
    QString path(const QString &name) const { return m_home.filePath(name); }

    /// Waits until there is such a child. Its absence stops the test program.
    template <typename T>
    T &find(const char *name = nullptr) const
    {
        T *found = nullptr;
        if (!QTest::qWaitFor([&] { return (found = m_window->findChild<T *>(QLatin1String(name))) != nullptr; }))
            qFatal("The window has no %s", name ? name : T::staticMetaObject.className());
        return *found;
    }

    desktop::TileView &gallery() const { return find<desktop::TileView>("gallery"); }

    /// The names on the gallery's tiles, sorted.
    QStringList names() const;
    QStringList selectedNames() const;
    QString message() const;
    QString badge(const QString &place) const;

    void press(const QKeySequence &keys) const;
    void trigger(const char *action) const;
    void click(const char *button) const;
    void goTo(const QString &place) const;
    void select(const QStringList &names) const;
    void paste(const QString &text) const;

    /// Sends the events of a real drag to the window at `target`. Gives the action that it took.
    Qt::DropAction drop(const QMimeData &data, QWidget &target) const;

    /// Types into the dialog that is open, and accepts it.
    void answer(const QString &text) const;
    void chooseFile(const QString &path) const;

    /// Imports a small level of each name, and waits for them.
    void addLevels(const QStringList &names) const;

private:
    void close();

    QTemporaryDir m_home;
    std::unique_ptr<desktop::MainWindow> m_window;
};

/// A CSV level that differs for every name.
QByteArray levelCalled(const QString &name);

/// The id of the only creation in these bytes, or the reason why there is none.
QString idIn(const QByteArray &bytes);

} // namespace stowpix::test
