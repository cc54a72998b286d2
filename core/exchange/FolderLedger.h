#pragma once

#include "exchange/Importer.h"

#include <QDeadlineTimer>
#include <QSet>

class QFileInfo;

namespace stowpix {

FileStamp stampOf(const QFileInfo &file);

/// Keeps account of the files in one watched folder: which are new or changed, and when each has come to rest and
/// can be imported. It does nothing until it is called.
class FolderLedger {
public:
    /// `quietTime` is how long a file that could be cut anywhere must stay unchanged.
    FolderLedger(Library &library, QString folder, std::chrono::milliseconds quietTime);

    /// Looks at every file. Gives the folder and its subfolders, or nothing if it is missing.
    Result<QStringList> scan(const std::stop_token &stop);

    /// Looks at the few files that changed last, since writing to a file raises no event.
    void glance();

    /// Imports some of the files that are at rest, those noticed last first. Gives what was added or updated.
    Result<std::vector<Outcome>> importRested(const std::stop_token &stop);

    /// Makes the next scan ask the library again what has been imported.
    void forget() { m_isSeenStale = true; }

    /// When `importRested` may next have something to do.
    QDeadlineTimer nextLook() const;

    /// A sentence for each file that seems to be ours but was refused.
    QStringList refusals() const;

private:
    struct Pending {
        FileStamp stamp;
        qint64 since = 0; ///< When it was first seen with this stamp, in the steady clock's milliseconds.
        QDeadlineTimer nextLook;
    };
    struct Refusal {
        FileStamp stamp;
        QString sentence;
    };

    void notice(const QString &path, const FileStamp &stamp, qint64 now);
    bool isAtRest(const QString &path, const Pending &pending, qint64 now) const;
    Result<std::vector<Source>> restedFiles();
    Status forgetMissing(const QSet<QString> &present);

    Library &m_library;
    QString m_folder;
    std::chrono::milliseconds m_quietTime;
    QHash<QString, FileStamp> m_seen;
    bool m_isSeenStale = true;
    QHash<QString, Pending> m_pending;
    QMap<QString, Refusal> m_refusals; ///< Not stored, so that a later version of the program tries them again.
    QSet<QString> m_missing;           ///< Seen files that the last scan did not find.
    QStringList m_recent;
};

} // namespace stowpix
