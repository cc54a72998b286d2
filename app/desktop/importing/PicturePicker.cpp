#include "desktop/importing/PicturePicker.h"

#include "desktop/importing/Parcel.h"
#include "desktop/shell/Widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>

namespace stowpix::desktop {

PicturePicker::PicturePicker(const Desk &desk, QWidget *dialog)
{
    auto *choose = new QAction(icon(u"card"_s), Text::tr("Choose…"), this);
    auto *paste = new QAction(icon(u"paste"_s), desk.actions.paste->text(), this);
    paste->setObjectName(u"pastePicture"_s);
    paste->setShortcut(QKeySequence::Paste);
    addAction(paste);
    setLayout(row({button(choose, choose->text()), button(paste, paste->text())}));
    dialog->setAcceptDrops(true);
    dialog->installEventFilter(this);

    connect(choose, &QAction::triggered, this, [this, &settings = desk.settings] {
        choosePaths(this, Choose::File, Text::tr("Pictures"), settings.lastFolder.get(), pictureFilter(),
                    [this](const QStringList &paths) {
                        Parcel parcel;
                        parcel.paths = paths;
                        take(parcel);
                    });
    });
    connect(paste, &QAction::triggered, this, [this] {
        if (const QMimeData *data = QApplication::clipboard()->mimeData())
            take(Parcel(*data));
    });
}

bool PicturePicker::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto *drop = static_cast<QDropEvent *>(event);
    if (Parcel::acceptAsCopy(*drop) && event->type() == QEvent::Drop)
        take(Parcel(*drop->mimeData()));
    return true;
}

void PicturePicker::take(const Parcel &parcel)
{
    load([parcel] { return parcel.picture(); }, QFileInfo(parcel.paths.value(0)).completeBaseName());
}

void PicturePicker::load(std::function<Result<QImage>()> decode, const QString &name)
{
    m_loading.run(
        [decode = std::move(decode)] {
            return decode().map([](const QImage &picture) {
                constexpr int side = 3000;
                const bool fits = std::max(picture.width(), picture.height()) <= side;
                return fits ? picture : picture.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            });
        },
        [this, name](const Result<QImage> &picture) {
            if (picture)
                emit picked(*picture, name);
            else
                emit failed(picture.error().message);
        });
}

} // namespace stowpix::desktop
