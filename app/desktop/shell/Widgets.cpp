#include "desktop/shell/Widgets.h"

#include "base/Text.h"

#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QImageReader>
#include <QMessageBox>
#include <QPainter>
#include <QToolButton>

namespace stowpix::desktop {
namespace {

QBoxLayout *filled(QBoxLayout *layout, std::initializer_list<LayoutPart> parts, int margin)
{
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(8);
    for (const LayoutPart &part : parts) {
        if (QWidget *const *widget = std::get_if<QWidget *>(&part))
            layout->addWidget(*widget);
        else if (QLayout *const *inner = std::get_if<QLayout *>(&part))
            layout->addLayout(*inner);
        else
            layout->addStretch(1);
    }
    return layout;
}

} // namespace

QLabel *label(const QString &text, const char *role)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    if (role)
        label->setProperty("role", role);
    return label;
}

QLabel *heading(const QString &text, double scale)
{
    QLabel *heading = label(text);
    heading->setFont(scaledFont(heading->font(), scale, QFont::DemiBold));
    return heading;
}

QFont scaledFont(QFont font, double scale, QFont::Weight weight)
{
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : u"<p style='white-space:pre-wrap'>"_s + text.toHtmlEscaped() + u"</p>"_s;
}

QString plainMenuText(QString text)
{
    return text.replace(u'&', u"&&"_s);
}

QString titleOf(const QAction *action)
{
    return action->iconText().remove(u'…');
}

QPushButton *button(QAction *action, const QString &text, const char *role)
{
    auto *button = new QPushButton(text);
    button->setObjectName(action->objectName() + u"Button"_s);
    button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    button->setEnabled(action->isEnabled());
    if (role)
        button->setProperty("role", role);
    else
        button->setIcon(action->icon());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QToolButton *iconButton(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setIconSize({18, 18});
    button->setAccessibleName(titleOf(action));
    return button;
}

QBoxLayout *row(std::initializer_list<LayoutPart> parts, int margin)
{
    return filled(new QHBoxLayout, parts, margin);
}

QBoxLayout *column(std::initializer_list<LayoutPart> parts, int margin)
{
    return filled(new QVBoxLayout, parts, margin);
}

QWidget *panel(QLayout *layout)
{
    auto *panel = new QWidget;
    panel->setLayout(layout);
    return panel;
}

void paintRounded(QPainter &painter, const QRectF &box, const QImage &picture, double radius)
{
    QBrush brush = QApplication::palette().midlight();
    if (!picture.isNull()) {
        const double scale = std::max(box.width() / picture.width(), box.height() / picture.height());
        const QPointF corner = box.center() - QRectF(picture.rect()).center() * scale;
        brush = QBrush(picture);
        brush.setTransform(QTransform::fromTranslate(corner.x(), corner.y()).scale(scale, scale));
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(box, radius, radius);
    painter.setBrush(Qt::NoBrush);
}

QPointF arrowDirection(int key)
{
    return {double((key == Qt::Key_Right) - (key == Qt::Key_Left)),
            double((key == Qt::Key_Down) - (key == Qt::Key_Up))};
}

void present(QDialog *dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void confirm(QWidget *parent, const QString &question, const QString &verb, std::function<void()> proceed)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, verb, question, QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    QPushButton *yes = box->addButton(verb, QMessageBox::AcceptRole);
    yes->setObjectName(u"proceed"_s);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(yes, &QPushButton::clicked, parent, std::move(proceed));
    present(box);
}

void choosePaths(QWidget *parent, Choose what, const QString &title, const QString &start, const QString &filter,
                 std::function<void(const QStringList &)> chosen)
{
    auto *dialog = new QFileDialog(parent, title, start, filter);
    if (what == Choose::NewFile) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo(start).suffix());
    } else {
        dialog->setFileMode(what == Choose::Folder ? QFileDialog::Directory
                            : what == Choose::File ? QFileDialog::ExistingFile
                                                   : QFileDialog::ExistingFiles);
        dialog->setOption(QFileDialog::ShowDirsOnly, what == Choose::Folder);
    }
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, chosen = std::move(chosen)] {
        if (const QStringList paths = dialog->selectedFiles(); !paths.isEmpty())
            chosen(paths);
    });
    present(dialog);
}

QString pictureFilter()
{
    const QByteArray suffixes = QImageReader::supportedImageFormats().join(" *.");
    return Text::tr("Pictures") + u" (*.%1)"_s.arg(QString::fromLatin1(suffixes));
}

} // namespace stowpix::desktop
