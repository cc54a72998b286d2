#include "desktop/shell/Theme.h"

#include "base/Files.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace stowpix::desktop {
namespace {

struct Shade {
    std::initializer_list<QPalette::ColorRole> roles;
    QRgb light, dark;
};

QPalette paletteFor(bool isDark)
{
    using P = QPalette;
    const Shade shades[] = {
        {{P::Window}, 0xf5f4f8, 0x1f1e26},
        {{P::Base, P::ToolTipBase}, 0xffffff, 0x17161c},
        {{P::AlternateBase}, 0xf1effa, 0x35333f},
        {{P::Button, P::Light}, 0xffffff, 0x2b2a34},
        {{P::Text, P::WindowText, P::ButtonText, P::ToolTipText}, 0x211f2b, 0xecebf2},
        {{P::Dark, P::PlaceholderText}, 0x6b6878, 0x9f9caf},
        {{P::Mid}, 0xdad8e3, 0x3a3846},
        {{P::Midlight}, 0xe8e5f5, 0x322f45},
        {{P::Highlight}, 0x5f4bdb, 0x6c58e8},
        {{P::HighlightedText}, 0xffffff, 0xffffff},
        {{P::Link, P::LinkVisited}, 0x5240c9, 0xaea1ff},
        {{P::BrightText}, 0xb3312a, 0xff9a8f}, // Failures.
        {{P::Shadow}, 0x8e8b9b, 0x0b0a0e},
    };
    QPalette palette;
    for (const Shade &shade : shades) {
        for (const P::ColorRole role : shade.roles)
            palette.setColor(role, QColor(isDark ? shade.dark : shade.light));
    }
    for (const P::ColorRole role : {P::Text, P::WindowText, P::ButtonText})
        palette.setColor(P::Disabled, role, QColor(isDark ? 0x6d6a7b : 0xa3a0ae));
    return palette;
}

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, QPalette::ColorRole role, QColor colour)
        : m_name(std::move(name)), m_role(role), m_colour(colour)
    {
    }

    QIconEngine *clone() const override { return new TintedIcon(m_name, m_role, m_colour); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const QPalette palette = QApplication::palette();
        const QColor colour = mode == QIcon::Disabled ? palette.color(QPalette::Disabled, QPalette::Text)
                              : m_colour.isValid()    ? m_colour
                                                      : palette.color(m_role);
        const QString key = m_name + colour.name() + QString::number(size.width());
        QPixmap pixmap;
        if (!QPixmapCache::find(key, &pixmap) && !size.isEmpty()) {
            pixmap = QPixmap(size);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            QByteArray svg = readFile(u":/icons/%1.svg"_s.arg(m_name)).value_or(QByteArray());
            QSvgRenderer(svg.replace("currentColor", colour.name().toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, pixmap);
        }
        return pixmap;
    }

private:
    QString m_name;
    QPalette::ColorRole m_role;
    QColor m_colour;
};

} // namespace

void applyTheme(Theme theme)
{
    QApplication::setStyle(u"Fusion"_s);
    QApplication::setPalette(QPalette()); // Back to the system's, to see whether that is dark.
    const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    QApplication::setPalette(paletteFor(theme == Theme::System ? systemIsDark : theme == Theme::Dark));
    qApp->setStyleSheet(QString::fromUtf8(readFile(u":/theme/style.qss"_s).value()));
}

QIcon icon(const QString &name, QPalette::ColorRole role)
{
    return QIcon(new TintedIcon(name, role, {}));
}

QIcon icon(const QString &name, QColor colour)
{
    return QIcon(new TintedIcon(name, {}, colour));
}

} // namespace stowpix::desktop
