#include "window/OpenWindow.h"

#include "base/Files.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QThreadPool>
#include <QWindow>

namespace stowpix::test {

using namespace desktop;

OpenWindow::OpenWindow()
{
    static const bool isThemed = (applyTheme(Theme::Light), true);
    Q_UNUSED(isThemed)
    reopen();
}

OpenWindow::~OpenWindow()
{
    close();
}

void OpenWindow::close()
{
    if (m_window)
        m_window->close();
    m_window.reset();
    // As the program does before it ends.
    for (QThreadPool *pool : qApp->findChildren<QThreadPool *>())
        pool->waitForDone();
    QThreadPool::globalInstance()->waitForDone();
}

void OpenWindow::reopen(const std::function<void()> &meanwhile)
{
    close();
    if (meanwhile)
        meanwhile();
    m_window = std::make_unique<MainWindow>(builtInKinds(), libraryFolder(), watchedFolder());
    m_window->show();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

QStringList OpenWindow::names() const
{
    const QAbstractItemModel *model = gallery().model();
    QStringList names;
    for (int row = 0; row < model->rowCount(); ++row)
        names << model->index(row, 0).data().toString();
    names.sort();
    return names;
}

QStringList OpenWindow::selectedNames() const
{
    QStringList names;
    for (const int row : gallery().selectedRows())
        names << gallery().model()->index(row, 0).data().toString();
    names.sort();
    return names;
}

QString OpenWindow::message() const
{
    return find<MessageBar>().text();
}

QString OpenWindow::badge(const QString &place) const
{
    const QList<QListWidgetItem *> rows = find<Sidebar>().findItems(place, Qt::MatchExactly);
    return rows.isEmpty() ? u"no such place"_s : rows.front()->data(Qt::AccessibleDescriptionRole).toString();
}

void OpenWindow::press(const QKeySequence &keys) const
{
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    QTest::keySequence(m_window->windowHandle(), keys);
}

void OpenWindow::trigger(const char *action) const
{
    QTRY_VERIFY(find<QAction>(action).isEnabled());
    find<QAction>(action).trigger();
}

void OpenWindow::click(const char *button) const
{
    QTRY_VERIFY(find<QAbstractButton>(button).isEnabled());
    QTest::mouseClick(&find<QAbstractButton>(button), Qt::LeftButton);
}

void OpenWindow::goTo(const QString &place) const
{
    auto &sidebar = find<Sidebar>();
    QTRY_VERIFY(!sidebar.findItems(place, Qt::MatchExactly).isEmpty());
    const QRect row = sidebar.visualItemRect(sidebar.findItems(place, Qt::MatchExactly).front());
    QTest::mouseClick(sidebar.viewport(), Qt::LeftButton, {}, row.center());
}

void OpenWindow::select(const QStringList &names) const
{
    const QAbstractItemModel *model = gallery().model();
    gallery().clearSelection();
    for (const QString &name : names) {
        QTRY_VERIFY(this->names().contains(name));
        const QModelIndex tile = model->match(model->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly).front();
        gallery().scrollTo(tile);
        QTest::mouseClick(gallery().viewport(), Qt::LeftButton, Qt::ControlModifier,
                          gallery().visualRect(tile).center());
    }
    gallery().setFocus();
}

void OpenWindow::paste(const QString &text) const
{
    QApplication::clipboard()->setText(text);
    press(QKeySequence::Paste);
}

Qt::DropAction OpenWindow::drop(const QMimeData &data, QWidget &target) const
{
    const QPoint point = target.mapTo(target.window(), target.rect().center());
    const Qt::DropActions offered = Qt::MoveAction | Qt::CopyAction;
    QDragEnterEvent enter(point, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
    QDragMoveEvent move(point, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
    QDropEvent drop(point, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
    for (QEvent *event : std::initializer_list<QEvent *>{&enter, &move, &drop})
        QApplication::sendEvent(target.window()->windowHandle(), event);
    return drop.isAccepted() ? drop.dropAction() : Qt::IgnoreAction;
}

void OpenWindow::answer(const QString &text) const
{
    auto &dialog = find<QInputDialog>();
    dialog.setTextValue(text);
    dialog.accept();
    QTRY_VERIFY(!m_window->findChild<QInputDialog *>());
}

void OpenWindow::chooseFile(const QString &path) const
{
    auto &dialog = find<QFileDialog>();
    find<QLineEdit>("fileNameEdit").setText(path);
    static_cast<QDialog &>(dialog).accept();
    QTRY_VERIFY(!m_window->findChild<QFileDialog *>());
}

void OpenWindow::addLevels(const QStringList &names) const
{
    QStringList paths;
    for (const QString &name : names)
        paths << writeNewFile(path(u"levels"_s), name, u"csv"_s, levelCalled(name)).value();
    m_window->open(paths);
    QTRY_COMPARE(selectedNames().size(), names.size());
}

QByteArray levelCalled(const QString &name)
{
    QByteArray csv = "0,1,2,3\n";
    for (const QChar letter : name)
        csv += "1,0,0," + QByteArray::number(letter.unicode()) + '\n';
    return csv;
}

QString idIn(const QByteArray &bytes)
{
    const std::vector<Finding> findings = readBytes(builtInKinds(), bytes, {});
    if (findings.size() != 1)
        return u"%1 findings"_s.arg(findings.size());
    return findings.front() ? findings.front()->id() : findings.front().error().message;
}

} // namespace stowpix::test
