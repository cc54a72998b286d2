#pragma once

#include "desktop/shell/Theme.h"
#include "model/Format.h"

#include <QDir>
#include <QSettings>

namespace stowpix::desktop {

/// One remembered value.
template <typename T>
class Setting {
public:
    Setting(const char *key, T standard = {}) : m_key(QLatin1String(key)), m_standard(std::move(standard)) {}

    T get() const { return storage().value(m_key, QVariant::fromValue(m_standard)).template value<T>(); }
    void set(const T &value) { storage().setValue(m_key, QVariant::fromValue(value)); }

private:
    static QSettings storage() { return {QSettings::IniFormat, QSettings::UserScope, u"Stowpix"_s, u"Stowpix"_s}; }

    QString m_key;
    T m_standard;
};

/// The player's choices, and the window's layout.
class Settings : public QObject {
    Q_OBJECT

public:
    /// `folder`, from the command line, stands in for the remembered folders during this run.
    explicit Settings(const QString &folder = {});

    Setting<int> theme{"theme"};
    Setting<QString> language{"language"}; ///< Empty: the system's.
    Setting<bool> watchesClipboard{"watchesClipboard"};
    Setting<bool> addsReposts{"networks/addsReposts"};
    Setting<QString> linkPage{"networks/linkPage"};    ///< Where links lead. Empty: to Stowpix.
    Setting<QVariantMap> companionPaths{"companions"}; ///< Files for formats, by option name.

    Setting<QByteArray> geometry{"window/geometry"};
    Setting<QByteArray> panes{"window/panes"};
    Setting<int> tileWidth{"window/tileWidth"};
    Setting<int> order{"window/order"};
    Setting<QString> lastFolder{"window/lastFolder", QDir::homePath()};

    /// Never empty. Cards are exported into the first.
    QStringList watchedFolders() const { return m_folders; }
    void setWatchedFolders(QStringList folders);

signals:
    /// Emitted by whoever changed a choice.
    void changed();

private:
    Setting<QStringList> m_rememberedFolders{"watchedFolders"};
    bool m_remembersFolders;
    QStringList m_folders;
};

/// Reads the files that `Settings::companionPaths` names.
Result<Companions> readCompanions(const QVariantMap &paths);

} // namespace stowpix::desktop
