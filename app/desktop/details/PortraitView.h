#pragma once

#include "desktop/shell/Background.h"
#include "model/Portrait.h"

#include <QWidget>

class QMenu;
class QToolButton;

namespace stowpix::desktop {

/// A portrait that can be turned, or zoomed and panned, by mouse or keyboard. It is drawn in the background.
class PortraitView : public QWidget {
    Q_OBJECT

public:
    PortraitView();

    /// `portrait` may be null. `layers` names the parts that can be hidden.
    void setPortrait(std::shared_ptr<const Portrait> portrait, const QStringList &layers = {});

    const View &view() const { return m_view; }
    double zoom() const { return m_zoom; }
    QSize sizeHint() const override { return {320, 250}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    bool is(Portrait::Handling handling) const { return m_portrait && m_portrait->handling() == handling; }
    void drag(QPointF distance);
    void zoomAbout(QPointF point, double factor);
    void resetPose();
    void redraw();

    std::shared_ptr<const Portrait> m_portrait;
    View m_view;
    double m_zoom = 1;
    QPointF m_pan;
    QPointF m_lastPoint;
    QImage m_picture;
    QToolButton *m_layersButton;
    QMenu *m_layersMenu;
    LatestJob m_drawing{LatestJob::Deliver};
};

} // namespace stowpix::desktop
