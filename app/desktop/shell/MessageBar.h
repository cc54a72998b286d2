#pragma once

#include "base/Error.h"

#include <QFrame>
#include <QTimer>

#include <atomic>
#include <functional>
#include <memory>
#include <stop_token>

class QBoxLayout;
class QLabel;
class QProgressBar;

namespace stowpix::desktop {

/// A button beside a message, such as Undo.
struct Offer {
    QString text;
    std::function<void()> take;
    bool keepsMessage = false;
};

/// Long work, shown with progress and a Cancel button for as long as this object lives. Usable from any thread.
class Task {
public:
    enum Ending { CanBeCancelled, RunsToTheEnd };

    Task(QString title, Ending ending) : m_title(std::move(title)), m_ending(ending) {}

    void setProgress(qint64 done, qint64 total) { m_thousandths = total > 0 ? int(1000 * done / total) : -1; }
    std::stop_token stopToken() const { return m_stop.get_token(); }
    bool isCancelled() const { return m_stop.stop_requested(); }

private:
    friend class MessageBar;
    const QString m_title;
    const Ending m_ending;
    std::stop_source m_stop;
    std::atomic<int> m_thousandths = -1;
};

/// The strip at the foot of the window: what just happened, and what is going on.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    MessageBar();

    /// Stays for a while, or until the next message.
    void tell(const QString &text, const std::vector<Offer> &offers = {});

    /// Stays until it is closed or replaced.
    void warn(const QString &text, const std::vector<Offer> &offers = {});

    /// Tells what a batch did. It warns if the batch ended early or refused some inputs, and offers the list of those.
    void sumUp(const QString &done, const QStringList &refusals, const Status &ending = {},
               std::vector<Offer> offers = {});

    /// Warns if it is an error, other than a cancellation. Returns whether all went well.
    template <typename T>
    bool check(const Result<T> &result)
    {
        if (!result && result.error().cause != Error::Cancelled)
            warn(result.error().message);
        return result.has_value();
    }

    void clear();
    QString text() const { return m_text; }
    bool isWarning() const { return !m_text.isEmpty() && !m_expiry.isActive(); }

    /// Work that ends quickly is never shown.
    std::shared_ptr<Task> startTask(const QString &title, Task::Ending ending = Task::CanBeCancelled);
    void cancelTasks();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void display(const QString &text, const QIcon &sign, const std::vector<Offer> &offers);
    void elideText();
    void showTasks();

    QString m_text;
    QLabel *m_sign;
    QLabel *m_label;
    QBoxLayout *m_offers;
    QWidget *m_close;
    QTimer m_expiry;

    std::vector<std::weak_ptr<Task>> m_tasks;
    QLabel *m_taskTitle;
    QProgressBar *m_progress;
    QWidget *m_cancel;
    QWidget *m_taskPanel;
    QTimer m_taskPoll;
};

} // namespace stowpix::desktop
