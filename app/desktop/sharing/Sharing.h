#pragma once

#include "card/Card.h"
#include "code/Code.h"
#include "desktop/Desk.h"

#include <QTemporaryDir>

namespace stowpix::desktop {

/// The window's ways out: codes, cards and game files of the selection, made off the window's thread.
class Sharing : public QObject {
    Q_OBJECT

public:
    explicit Sharing(const Desk &desk);

    void setSelection(const Keys &keys) { m_selection = keys; }

    /// The share panel has made these already, and a large creation's take a while.
    void remember(const Creation &creation, const Codes &codes) { m_coded = {creation, codes}; }

    void copyCard(EntryKey key, const CardOptions &options);
    void exportCards(const Keys &keys, const CardOptions &options);
    void saveCard(EntryKey key, const QString &name, const CardOptions &options);

    /// Drags the selection's cards out as files, if the mouse is still down when they are ready.
    void dragCards();

private:
    /// One creation on its way out.
    struct Shared {
        QString text; ///< A code, or the path of a file.
        QStringList notes;
        Card card; ///< For the clipboard or a drag. A batch keeps only its first.
    };
    struct Batch {
        std::vector<Shared> made;
        QStringList refusals;
        Status status;

        QStringList texts() const;
    };
    using Maker = std::function<Result<Shared>(Library &, const Creation &)>;

    enum class Spelled { Plain, Dense, Link };
    Maker codeMaker(Spelled spelled, const QString &page = {}) const;
    static Maker cardMaker(const QString &folder, const CardOptions &options);
    Maker outboxCardMaker(const CardOptions &options);

    /// Puts a game file somewhere, and gives `Shared::text`.
    using Delivery = std::function<Result<QString>(Library &, const Creation &, const QByteArray &)>;

    /// With no format, it takes the creation's best one that is text.
    Maker gameFileMaker(const Format *wanted, const Delivery &deliver) const;

    void share(const Keys &keys, const Maker &make, const std::function<void(const Batch &)> &done);
    void conclude(const Batch &batch, const QString &done, const std::vector<Offer> &offers = {});
    void copyTexts(const Maker &make, const QString &done);
    void saveFiles(const Keys &keys, const Maker &make);
    void concludeSaving(const Batch &batch);
    void saveCodes();
    void offerFormats();
    void saveAs(const Keys &keys, const Format *format, const QString &name);
    void saveInto(const Keys &keys, const Format *format, const QString &folder);
    void chooseFolder(const QString &title, const std::function<void(const QString &)> &use);
    void chooseFile(const QString &title, const QString &name, const QString &suffix,
                    const std::function<void(const QString &)> &use);

    Desk m_desk;
    Keys m_selection;
    std::pair<Creation, Codes> m_coded;
    QTemporaryDir m_outbox; ///< Cards that the clipboard or a drag points to.
    int m_outboxes = 0;
    int m_copies = 0;
    LatestJob m_formatListing;
    QThreadPool m_pool;
};

} // namespace stowpix::desktop
