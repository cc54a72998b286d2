#include "desktop/shell/MessageBar.h"

#include "desktop/shell/Theme.h"
#include "desktop/shell/Widgets.h"

#include <QAccessible>
#include <QAction>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QToolButton>

using namespace std::chrono_literals;

namespace stowpix::desktop {
namespace {

void showRefusals(QWidget *parent, const QString &summary, const QStringList &refusals)
{
    auto *dialog = new QDialog(parent);
    dialog->setWindowTitle(Text::tr("Report"));
    auto *lines = named(new QPlainTextEdit(refusals.join(u"\n\n")), "refusals", dialog->windowTitle());
    lines->setReadOnly(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setLayout(column({label(summary), lines, buttons}, 16));
    dialog->resize(720, 440);
    present(dialog);
}

} // namespace

MessageBar::MessageBar()
    : m_sign(new QLabel), m_label(label()), m_offers(row({})), m_taskTitle(label({}, "quiet")),
      m_progress(named(new QProgressBar, "progress", Text::tr("Progress")))
{
    setProperty("role", "bar");
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_taskTitle->setWordWrap(false);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(140);

    auto *close = new QAction(icon(u"close"_s), Text::tr("Close"), this);
    connect(close, &QAction::triggered, this, &MessageBar::clear);
    m_close = iconButton(close);
    auto *cancel = new QAction(this);
    cancel->setObjectName(u"cancel"_s);
    connect(cancel, &QAction::triggered, this, [this] {
        if (const auto task = m_tasks.empty() ? nullptr : m_tasks.front().lock())
            task->m_stop.request_stop();
    });
    m_cancel = button(cancel, Text::tr("Cancel"), "link");
    m_taskPanel = panel(row({m_taskTitle, m_progress, m_cancel}));

    QBoxLayout *parts = row({m_sign, m_label, m_offers, m_close, m_taskPanel});
    parts->setStretchFactor(m_label, 1);
    parts->setContentsMargins(14, 2, 8, 2);
    setLayout(parts);
    setFixedHeight(2 * fontMetrics().height() + 8);

    m_expiry.setInterval(20s);
    m_expiry.callOnTimeout(this, &MessageBar::clear);
    m_taskPoll.setInterval(250ms);
    m_taskPoll.callOnTimeout(this, &MessageBar::showTasks);
    clear();
    showTasks();
}

void MessageBar::tell(const QString &text, const std::vector<Offer> &offers)
{
    display(text, icon(u"check"_s, QPalette::Link), offers);
    m_expiry.start();
}

void MessageBar::warn(const QString &text, const std::vector<Offer> &offers)
{
    display(text, icon(u"warning"_s, QPalette::BrightText), offers);
}

void MessageBar::sumUp(const QString &done, const QStringList &refusals, const Status &ending,
                       std::vector<Offer> offers)
{
    if (refusals.isEmpty() && ending)
        return tell(done, offers);
    QStringList sentences{ending ? QString() : ending.error().message, done};
    if (refusals.size() == 1 && done.isEmpty())
        sentences << refusals.front();
    else if (!refusals.isEmpty())
        sentences << Text::tr("%n were refused.", nullptr, int(refusals.size()));
    sentences.removeAll(QString());
    const QString text = sentences.join(u' ');
    if (!refusals.isEmpty() && !sentences.contains(refusals.front()))
        offers.push_back({Text::tr("Report"), [=, this] { showRefusals(window(), text, refusals); }, true});
    warn(text, offers);
}

void MessageBar::clear()
{
    display({}, {}, {});
}

void MessageBar::display(const QString &text, const QIcon &sign, const std::vector<Offer> &offers)
{
    m_expiry.stop();
    m_text = text;
    m_sign->setPixmap(sign.pixmap({18, 18}, devicePixelRatio()));
    m_label->setToolTip(plainToolTip(text));
    m_close->setVisible(!text.isEmpty());
    while (const std::unique_ptr<QLayoutItem> old{m_offers->takeAt(0)}) {
        old->widget()->setObjectName({});
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    for (const Offer &offer : offers) {
        auto *button = named(new QPushButton(offer.text), "offer", offer.text);
        button->setProperty("role", "link");
        connect(button, &QPushButton::clicked, this, [this, offer] {
            if (!offer.keepsMessage)
                clear();
            offer.take();
        });
        m_offers->addWidget(button);
    }
    layout()->activate();
    elideText();
    setAccessibleName(text);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void MessageBar::resizeEvent(QResizeEvent *)
{
    elideText();
}

void MessageBar::elideText()
{
    constexpr double linesThatFit = 1.8; // Two, less what wrapping wastes.
    const QString text = m_text.isEmpty() ? Text::tr("Paste a code or a card, or drop files anywhere.") : m_text;
    m_label->setEnabled(!m_text.isEmpty());
    m_label->setText(fontMetrics().elidedText(text, Qt::ElideMiddle, int(linesThatFit * m_label->width())));
}

std::shared_ptr<Task> MessageBar::startTask(const QString &title, Task::Ending ending)
{
    auto task = std::make_shared<Task>(title, ending);
    m_tasks.push_back(task);
    if (!m_taskPoll.isActive())
        m_taskPoll.start();
    return task;
}

void MessageBar::cancelTasks()
{
    for (const std::weak_ptr<Task> &known : m_tasks) {
        if (const auto task = known.lock())
            task->m_stop.request_stop();
    }
}

void MessageBar::showTasks()
{
    std::erase_if(m_tasks, [](const std::weak_ptr<Task> &task) { return task.expired(); });
    const auto task = m_tasks.empty() ? nullptr : m_tasks.front().lock();
    m_taskPanel->setVisible(task != nullptr);
    if (m_tasks.empty())
        m_taskPoll.stop();
    if (task) {
        m_taskTitle->setText(task->m_title);
        m_cancel->setVisible(task->m_ending == Task::CanBeCancelled);
        m_progress->setMaximum(task->m_thousandths < 0 ? 0 : 1000);
        m_progress->setValue(task->m_thousandths);
    }
}

} // namespace stowpix::desktop
