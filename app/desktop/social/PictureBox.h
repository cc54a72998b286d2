#pragma once

#include "desktop/shell/Widgets.h"

#include <QImage>
#include <QPainter>

namespace stowpix::desktop {

/// A picture that fills a rounded box.
class PictureBox : public QWidget {
public:
    explicit PictureBox(double radius) : m_radius(radius) {}

    void setPicture(const QImage &picture)
    {
        m_picture = picture;
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        paintRounded(painter, rect(), m_picture, m_radius);
    }

private:
    double m_radius;
    QImage m_picture;
};

} // namespace stowpix::desktop
