#pragma once

#include "desktop/Desk.h"

#include <QWidget>

namespace stowpix::desktop {

struct Parcel;

/// Two buttons with which a dialog gets a picture, from a file or the clipboard. It can also be dropped on the dialog.
class PicturePicker : public QWidget {
    Q_OBJECT

public:
    PicturePicker(const Desk &desk, QWidget *dialog);

    /// `name` is for whatever is made of the picture.
    void load(std::function<Result<QImage>()> decode, const QString &name = {});

signals:
    /// Scaled down if it was much larger than a card.
    void picked(const QImage &picture, const QString &name);
    void failed(const QString &message);

protected:
    bool eventFilter(QObject *dialog, QEvent *event) override;

private:
    void take(const Parcel &parcel);

    LatestJob m_loading;
};

} // namespace stowpix::desktop
