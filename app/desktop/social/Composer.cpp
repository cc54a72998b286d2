#include "desktop/social/Composer.h"

#include "desktop/social/AccountChooser.h"
#include "desktop/social/AccountsDialog.h"
#include "desktop/social/Connections.h"
#include "desktop/social/PictureBox.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QPlainTextEdit>

namespace stowpix::desktop {
namespace {

constexpr int previewSide = 440;

QPlainTextEdit *textField(const char *objectName, const QString &title, const QString &text)
{
    auto *field = named(new QPlainTextEdit(text), objectName, title);
    field->setTabChangesFocus(true);
    field->setMinimumHeight(50);
    field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    field->moveCursor(QTextCursor::End);
    return field;
}

} // namespace

Composer::Composer(const Desk &desk, Connections &connections, Creation creation, CardOptions options)
    : QDialog(desk.window), m_desk(desk), m_connections(connections), m_creation(std::move(creation)),
      m_options(std::move(options)), m_card(named(new PictureBox(3), "cardPreview", Text::tr("Preview of the card"))),
      m_account(new AccountChooser(connections, AccountChooser::Posting)),
      m_audience(named(new QComboBox, "audience", Text::tr("Who can see it"))),
      m_message(textField("message", Text::tr("Message"), suggestedMessage(m_creation))),
      m_description(textField("description", Text::tr("Description of the picture"), {})),
      m_withCode(new QCheckBox(Text::tr("Include the code"))),
      m_describing(heading(m_description->accessibleName(), 1)), m_counter(label()), m_carried(label({}, "quiet")),
      m_notice(label({}, "notice")), m_post(new QPushButton)
{
    setWindowTitle(titleOf(desk.actions.post));
    layOut();
    connect(m_account, &AccountChooser::accountChanged, this, &Composer::prepare);
    for (QPlainTextEdit *field : {m_message, m_description})
        connect(field, &QPlainTextEdit::textChanged, this, &Composer::recount);
    connect(m_withCode, &QCheckBox::toggled, this, &Composer::recount);
    connect(m_post, &QPushButton::clicked, this, &Composer::post);
    prepare();
    m_message->setFocus();
}

void Composer::layOut()
{
    m_card->setFixedSize(previewSide, previewSide);
    m_counter->setObjectName(u"counter"_s);
    m_counter->setWordWrap(false);
    m_notice->setObjectName(u"notice"_s);
    m_withCode->setChecked(true);
    m_post->setObjectName(u"send"_s);
    m_post->setProperty("role", "primary");
    m_post->setMinimumWidth(110);

    auto *accounts = new QPushButton(m_desk.actions.accounts->text()), *cancel = new QPushButton(Text::tr("Cancel"));
    connect(accounts, &QPushButton::clicked, this, &Composer::openAccounts);
    connect(cancel, &QPushButton::clicked, this, &Composer::reject);
    for (QPushButton *button : {accounts, cancel, m_post})
        button->setAutoDefault(false); // Enter must not post.

    QBoxLayout *where = row({m_account, accounts});
    where->setStretch(0, 1);
    QBoxLayout *fields =
        column({where, m_message, row({m_withCode, Stretch(), m_counter}), m_carried, m_describing, m_description});
    fields->setStretchFactor(m_message, 4);
    fields->setStretchFactor(m_description, 3);
    fields->insertSpacing(4, 6);
    m_fields = panel(fields);
    m_fields->setMinimumWidth(400);
    QBoxLayout *right = column({m_fields, m_notice, row({m_audience, Stretch(), cancel, m_post})});
    right->setStretch(0, 1);
    right->setSpacing(12);
    setLayout(row({m_card, right}, 18));
    layout()->setSpacing(18);
}

void Composer::prepare()
{
    const Account account = m_account->account();
    m_prepared.reset();
    m_failure.clear();
    const QVariant audience = m_audience->currentData();
    m_audience->clear();
    for (const Network::Audience &offered : account.network->info().audiences)
        m_audience->addItem(offered.title, offered.name);
    m_audience->setCurrentIndex(std::max(0, m_audience->findData(audience)));
    m_audience->setVisible(m_audience->count() > 0);
    const bool isByHand = !account.network->service();
    m_describing->setHidden(isByHand);
    m_description->setHidden(isByHand);
    m_post->setText(isByHand         ? Text::tr("Open %1").arg(account.network->info().title)
                    : lacksAccount() ? Text::tr("Sign In")
                                     : Text::tr("Post"));
    recount();

    const auto job = [&kinds = m_desk.kinds, creation = m_creation, options = m_options,
                      page = m_desk.settings.linkPage.get(),
                      side = int(previewSide * devicePixelRatio())](Session &session) -> Result<Prepared> {
        const Allowance usual = session.network().info().allowance;
        const Result<Allowance> own = session.account().isSignedIn() ? session.service().allowance(session) : usual;
        TRY_LET(card, cardWithin(kinds, creation, options, own.value_or(usual).pictureBytes));
        TRY_LET(codes, makeCodes(kinds, creation));
        return Prepared{creation.id(),
                        own.value_or(usual),
                        card,
                        card.picture.scaledToWidth(side, Qt::SmoothTransformation),
                        suggestedDescription(creation),
                        carriersFor(codes, page),
                        {own ? QString() : own.error().message, card.remark}};
    };
    m_preparing = std::make_unique<QObject>();
    m_connections.runAs(account, m_preparing.get(), job, std::bind_front(&Composer::display, this));
}

void Composer::display(const Result<Prepared> &prepared)
{
    if (prepared) {
        m_prepared = *prepared;
        m_card->setPicture(prepared->preview);
        if (!m_description->document()->isModified())
            m_description->setPlainText(prepared->description);
    } else {
        m_failure = prepared.error().message;
    }
    recount();
}

PostText Composer::text() const
{
    const Network &network = *m_account->account().network;
    return composeText(network, m_prepared ? m_prepared->allowance : network.info().allowance, m_message->toPlainText(),
                       m_prepared && m_withCode->isChecked() ? m_prepared->carriers : QStringList());
}

Result<Draft> Composer::draft() const
{
    const QString description = m_description->isHidden() ? QString() : m_description->toPlainText();
    TRY_LET(draft, makeDraft(text(), m_prepared->card, description, m_prepared->allowance));
    draft.audience = m_audience->currentData().toString();
    return draft;
}

QString Composer::attemptKey() const
{
    return m_account->account().key() + m_prepared->id;
}

QString Composer::earlierAttempt() const
{
    return m_attempts.get().value(attemptKey()).toString();
}

void Composer::noteAttempt(const QString &key, const QString &attempt)
{
    QVariantMap attempts = m_attempts.get();
    if (attempt.isEmpty())
        attempts.remove(key);
    else
        attempts.insert(key, attempt);
    m_attempts.set(attempts);
}

bool Composer::lacksAccount() const
{
    return m_account->account().network->service() && !m_account->account().isSignedIn();
}

void Composer::openAccounts()
{
    m_message->setFocus(); // The button that was pressed may be Post by the time the player is back.
    present(new AccountsDialog(this, m_connections, m_account->account().network));
}

void Composer::recount()
{
    const Account &account = m_account->account();
    const PostText whole = text();
    m_counter->setText(u"%L1 / %L2"_s.arg(whole.length.length).arg(whole.length.limit));
    m_counter->setForegroundRole(whole.length.fits() ? QPalette::Dark : QPalette::BrightText);

    const QString tag = u'#' + postTag;
    if (!m_prepared || !m_withCode->isChecked())
        m_carried->setText(Text::tr("%1 follows your message.").arg(tag));
    else if (whole.carrier.isEmpty())
        m_carried->setText(
            Text::tr("%1 follows your message. The code does not fit, but the card holds it all.").arg(tag));
    else
        m_carried->setText(Text::tr("%1 and the code follow your message.").arg(tag));

    const QString network = account.network->info().title;
    const Result<Draft> ready = m_prepared ? draft() : fail(m_failure.isEmpty() ? Text::tr("Preparing…") : QString());
    QStringList notices{m_failure, ready ? QString() : ready.error().message};
    if (lacksAccount())
        notices << Text::tr("Sign in to %1 first.").arg(network);
    if (!account.network->service())
        notices << Text::tr("%1 opens in your browser with this text, and the card is copied. Paste it into the post.")
                       .arg(network);
    if (m_prepared && !earlierAttempt().isEmpty())
        notices << Text::tr("It may have been posted. Pressing Post again will not post it twice.");
    if (m_prepared)
        notices += m_prepared->remarks;
    notices.removeAll(QString());
    notices.removeDuplicates();
    m_notice->setText(m_posting ? Text::tr("Posting…") : notices.join(u' '));
    m_notice->setVisible(!m_notice->text().isEmpty());
    m_fields->setEnabled(!m_posting);
    m_audience->setEnabled(!m_posting);
    m_post->setEnabled(lacksAccount() || (ready && !m_posting));
}

void Composer::post()
{
    if (lacksAccount())
        return openAccounts();
    const Account &account = m_account->account();
    if (!account.network->service()) {
        emit cardNeeded();
        if (QDesktopServices::openUrl(account.network->composingPage(text().text)))
            return accept();
        m_failure = Text::tr("No browser could be opened.");
        return recount();
    }
    using Sent = std::pair<Result<QUrl>, QString>;
    const auto job = [draft = *draft(), earlier = earlierAttempt()](Session &session) {
        QString attempt = earlier;
        const Result<QUrl> link = session.service().publish(session, draft, attempt);
        return Sent{link, link ? QString() : attempt};
    };
    m_posting = m_connections.runAs(account, this, job, [this, key = attemptKey()](const Sent &sent) {
        noteAttempt(key, sent.second);
        conclude(sent.first, !sent.second.isEmpty());
    });
    recount();
}

void Composer::conclude(const Result<QUrl> &link, bool mayHaveArrived)
{
    const bool isClosing = std::exchange(m_posting, {}).value_or(std::stop_source()).stop_requested();
    if (link) {
        std::vector<Offer> offers;
        if (isWebAddress(*link))
            offers.push_back({Text::tr("Open the Post"), [page = *link] { QDesktopServices::openUrl(page); }});
        m_desk.messages.tell(Text::tr("Posted “%1”.").arg(m_creation.title()), offers);
        return accept();
    }
    m_failure = link.error().message;
    recount();
    m_message->setFocus();
    if (isClosing && !mayHaveArrived)
        reject();
}

void Composer::reject()
{
    if (m_posting)
        m_posting->request_stop();
    else
        QDialog::reject();
}

} // namespace stowpix::desktop
