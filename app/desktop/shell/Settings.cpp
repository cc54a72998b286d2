#include "desktop/shell/Settings.h"

#include "base/Files.h"
#include "exchange/FolderWatcher.h"

#include <QDir>

namespace stowpix::desktop {

Settings::Settings(const QString &folder)
    : m_remembersFolders(folder.isEmpty()),
      m_folders(m_remembersFolders ? m_rememberedFolders.get()
                                   : QStringList{QDir::cleanPath(QDir(folder).absolutePath())})
{
    if (m_folders.isEmpty())
        m_folders << FolderWatcher::defaultFolder();
}

void Settings::setWatchedFolders(QStringList folders)
{
    folders.removeDuplicates();
    m_folders = folders;
    if (m_remembersFolders)
        m_rememberedFolders.set(folders);
    emit changed();
}

Result<Companions> readCompanions(const QVariantMap &paths)
{
    Companions companions;
    for (auto path = paths.begin(); path != paths.end(); ++path) {
        const Result<QByteArray> bytes = readFile(path->toString());
        if (!bytes)
            return fail(Error::System, explain(path->toString(), bytes.error()));
        companions[path.key()] = *bytes;
    }
    return companions;
}

} // namespace stowpix::desktop
