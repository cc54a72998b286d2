#pragma once

#include "desktop/MainWindow.h"
#include "desktop/social/PostTile.h"

#include <QTemporaryDir>
#include <QThreadPool>

namespace stowpix::test {

/// One player's real window, on an empty library, worked as a player would. It also stands in for the browser.
/// Each step waits for its result, and says whether that came.
class PlayerWindow : public QObject {
    Q_OBJECT

public:
    PlayerWindow();
    ~PlayerWindow() override;

    desktop::MainWindow &window() { return m_window; }

    /// The visible widget of that name, or null.
    template <typename Widget = QWidget>
    Widget *shown(const char *name) const
    {
        for (Widget *widget : m_window.findChildren<Widget *>(QLatin1String(name))) {
            if (widget->isVisible())
                return widget;
        }
        return nullptr;
    }

    QString textOf(const char *name) const;
    QString message() const;

    /// Clicks a button once it is there and enabled.
    bool press(const char *name);
    void trigger(const char *action);
    void paste(const QString &text);
    void goTo(const QString &place);

    bool signIn(const QString &network, const Credentials &credentials);

    /// Adds a creation, and opens the composer for it.
    bool compose(const Creation &creation);

    QList<desktop::PostTile *> tiles() const;
    desktop::PostTile *tileOf(const QString &id) const;

    std::optional<Entry> entry(const QString &id) const;

    /// Saves a picture of the window or its dialog, if STOWPIX_SHOTS names a folder.
    void shoot(const QString &name);

    QList<QUrl> browsed;

public slots:
    void browse(const QUrl &address);

private:
    /// Outlasts the jobs that the window leaves running in it.
    struct Folder : QTemporaryDir {
        ~Folder() { QThreadPool::globalInstance()->waitForDone(); }
    };

    Folder m_folder;
    desktop::MainWindow m_window;
    std::function<void(const QUrl &)> m_browser;
};

} // namespace stowpix::test
