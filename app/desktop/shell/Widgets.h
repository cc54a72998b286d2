#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <functional>
#include <variant>

class QAction;
class QToolButton;

// Small makers that give every part of the window the same look. A role is one of those in resources/theme/style.qss.

namespace stowpix::desktop {

/// Wrapping plain text: safe for anything that a player wrote.
QLabel *label(const QString &text = {}, const char *role = nullptr);
QLabel *heading(const QString &text, double scale = 1.25);

QFont scaledFont(QFont font, double scale, QFont::Weight weight = QFont::Normal);

/// Tooltips guess at rich text, so a player's text goes through this first.
QString plainToolTip(const QString &text);

/// The same for menus and buttons, where & marks a shortcut.
QString plainMenuText(QString text);

/// An action's text as a dialog's title.
QString titleOf(const QAction *action);

/// Buttons that follow an action's state. `text` replaces the longer wording of its menu entry.
QPushButton *button(QAction *action, const QString &text, const char *role = nullptr);
QToolButton *iconButton(QAction *action);

/// Gives a widget the name that screen readers say, and the one that tests find it by.
template <typename Widget>
Widget *named(Widget *widget, const char *objectName, const QString &accessibleName)
{
    widget->setObjectName(QLatin1String(objectName));
    widget->setAccessibleName(accessibleName);
    return widget;
}

struct Stretch {};
using LayoutPart = std::variant<QWidget *, QLayout *, Stretch>;

QBoxLayout *row(std::initializer_list<LayoutPart> parts, int margin = 0);
QBoxLayout *column(std::initializer_list<LayoutPart> parts, int margin = 0);
QWidget *panel(QLayout *layout);

/// Paints a picture so that it fills a rounded box, cropping what overhangs. A null one leaves a blank box.
void paintRounded(QPainter &painter, const QRectF &box, const QImage &picture, double radius = 10);

/// One step in the direction of an arrow key, or none for another key.
QPointF arrowDirection(int key);

/// Shows a dialog over its parent, without a nested event loop, and deletes it when it closes.
void present(QDialog *dialog);

/// Asks before something that cannot be undone.
void confirm(QWidget *parent, const QString &question, const QString &verb, std::function<void()> proceed);

enum class Choose { File, Files, Folder, NewFile };

/// A file dialog. `chosen` is called with at least one path, unless it is cancelled.
void choosePaths(QWidget *parent, Choose what, const QString &title, const QString &start, const QString &filter,
                 std::function<void(const QStringList &)> chosen);

/// A name filter for every picture format that Qt opens.
QString pictureFilter();

} // namespace stowpix::desktop
