#pragma once

#include "desktop/Desk.h"
#include "social/Composing.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace stowpix::desktop {

class AccountChooser;
class Connections;
class PictureBox;

/// Writes one post. Only its Post button sends anything of the player's.
class Composer : public QDialog {
    Q_OBJECT

public:
    Composer(const Desk &desk, Connections &connections, Creation creation, CardOptions options);

    /// While a post is on its way, this stops it, and closes only if it surely did not arrive.
    void reject() override;

signals:
    /// The player goes on in the browser, and needs the card on the clipboard.
    void cardNeeded();

private:
    struct Prepared {
        QString id;
        Allowance allowance;
        CardFile card;
        QImage preview;
        QString description;
        QStringList carriers;
        QStringList remarks;
    };

    void layOut();
    void prepare();
    void display(const Result<Prepared> &prepared);
    void recount();
    PostText text() const;
    Result<Draft> draft() const;
    QString attemptKey() const;
    QString earlierAttempt() const;
    void noteAttempt(const QString &key, const QString &attempt);
    bool lacksAccount() const;
    void openAccounts();
    void post();
    void conclude(const Result<QUrl> &link, bool mayHaveArrived);

    Desk m_desk;
    Connections &m_connections;
    const Creation m_creation;
    const CardOptions m_options;

    std::unique_ptr<QObject> m_preparing; ///< Preparing stops when this goes.
    std::optional<Prepared> m_prepared;
    std::optional<std::stop_source> m_posting;
    QString m_failure;

    /// Of posts that may or may not have arrived, so that a retry is safe even after Stowpix has closed.
    Setting<QVariantMap> m_attempts{"networks/attempts"};

    PictureBox *m_card;
    QWidget *m_fields = nullptr;
    AccountChooser *m_account;
    QComboBox *m_audience;
    QPlainTextEdit *m_message, *m_description;
    QCheckBox *m_withCode;
    QLabel *m_describing, *m_counter, *m_carried, *m_notice;
    QPushButton *m_post;
};

} // namespace stowpix::desktop
