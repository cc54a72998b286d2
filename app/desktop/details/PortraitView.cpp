#include "desktop/details/PortraitView.h"

#include "base/Text.h"
#include "desktop/shell/Theme.h"
#include "desktop/shell/Widgets.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

#include <cmath>

namespace stowpix::desktop {
namespace {

constexpr double degreesPerPixel = 0.7, mostZoom = 256, keyStep = 24;

} // namespace

PortraitView::PortraitView()
    : m_layersButton(named(new QToolButton, "layers", Text::tr("Layers"))), m_layersMenu(new QMenu(this))
{
    named(this, "portrait", Text::tr("Portrait"));
    setMinimumSize(160, 130);
    m_layersButton->setIcon(icon(u"layers"_s));
    m_layersButton->setToolTip(Text::tr("Layers"));
    m_layersButton->setCursor(Qt::ArrowCursor);
    m_layersButton->setMenu(m_layersMenu);
    m_layersButton->setPopupMode(QToolButton::InstantPopup);
    setLayout(column({row({Stretch(), m_layersButton}), Stretch()}, 8));
    setPortrait(nullptr);
}

void PortraitView::setPortrait(std::shared_ptr<const Portrait> portrait, const QStringList &layers)
{
    m_portrait = std::move(portrait);
    m_view = {};
    const bool turns = is(Portrait::Handling::Turns), zooms = is(Portrait::Handling::Zooms);
    setCursor(turns || zooms ? Qt::OpenHandCursor : Qt::ArrowCursor);
    setFocusPolicy(turns || zooms ? Qt::TabFocus : Qt::NoFocus);
    setToolTip(turns ? Text::tr("Drag to turn") : zooms ? Text::tr("Scroll to zoom, drag to move") : QString());

    constexpr int mostListed = 100;
    m_layersMenu->clear();
    m_layersButton->setVisible(layers.size() > 1);
    for (int layer = std::min<int>(layers.size(), mostListed) - 1; layer >= 0; --layer) {
        QAction *shown = m_layersMenu->addAction(plainMenuText(layers[layer]));
        shown->setCheckable(true);
        shown->setChecked(true);
        connect(shown, &QAction::toggled, this, [this, layer] {
            if (!m_view.hiddenLayers.remove(layer))
                m_view.hiddenLayers.insert(layer);
            redraw();
        });
    }
    m_drawing.cancel();
    if (!m_portrait)
        m_picture = {};
    resetPose();
    update();
}

void PortraitView::resetPose()
{
    m_view.turn = 0;
    m_zoom = 1;
    m_pan = {};
    redraw();
}

void PortraitView::redraw()
{
    if (!m_portrait)
        return;
    const double ratio = devicePixelRatio();
    m_drawing.run([portrait = m_portrait, size = size() * ratio, view = m_view, zoom = m_zoom,
                   pan = m_pan * ratio] { return portrait->picture(size, view, zoom, pan); },
                  [this](QImage picture) {
                      m_picture = std::move(picture);
                      update();
                  });
}

void PortraitView::drag(QPointF distance)
{
    if (is(Portrait::Handling::Turns)) {
        m_view.turn = std::remainder(m_view.turn + distance.x() * degreesPerPixel, 360);
    } else if (is(Portrait::Handling::Zooms)) {
        const QSizeF reach = QSizeF(size()) * (m_zoom - 1) / 2;
        m_pan = {std::clamp(m_pan.x() + distance.x(), -reach.width(), reach.width()),
                 std::clamp(m_pan.y() + distance.y(), -reach.height(), reach.height())};
    } else {
        return;
    }
    redraw();
}

void PortraitView::zoomAbout(QPointF point, double factor)
{
    if (!is(Portrait::Handling::Zooms))
        return;
    const double before = std::exchange(m_zoom, std::clamp(m_zoom * factor, 1.0, mostZoom));
    drag((m_pan - (point - QRectF(rect()).center())) * (m_zoom / before - 1));
}

void PortraitView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintRounded(painter, rect(), m_picture);
    if (hasFocus()) {
        painter.setPen(QPen(palette().link(), 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 9, 9);
    }
}

void PortraitView::resizeEvent(QResizeEvent *)
{
    redraw();
}

void PortraitView::mousePressEvent(QMouseEvent *event)
{
    m_lastPoint = event->position();
}

void PortraitView::mouseMoveEvent(QMouseEvent *event)
{
    drag(event->position() - std::exchange(m_lastPoint, event->position()));
}

void PortraitView::mouseDoubleClickEvent(QMouseEvent *)
{
    resetPose();
}

void PortraitView::wheelEvent(QWheelEvent *event)
{
    zoomAbout(event->position(), std::pow(1.002, event->angleDelta().y()));
}

void PortraitView::keyPressEvent(QKeyEvent *event)
{
    if (const QPointF direction = arrowDirection(event->key()); !direction.isNull())
        return drag(-keyStep * direction);
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoomAbout(QRectF(rect()).center(), 1.5);
    case Qt::Key_Minus:
        return zoomAbout(QRectF(rect()).center(), 1 / 1.5);
    case Qt::Key_0:
        return resetPose();
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace stowpix::desktop
