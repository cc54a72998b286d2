#pragma once

#include "base/Picture.h"
#include "card/Card.h"
#include "code/ContentModel.h"

#include <QPainter>
#include <QRandomGenerator>

#include <algorithm>
#include <cmath>
#include <functional>
#include <span>

// Creations of any size, covers, and what sites and people do to a card: for the tests and the benchmark.

namespace stowpix::specimens {

/// A kind whose content is bytes of noise, stored as they are, so that sizes and times are the card's own.
/// Its portrait is plain, which is hard for the sturdy layer.
class NoiseKind : public Kind {
public:
    QByteArray game;

    Info info() const override { return {1, u"noise"_s, u"Noise"_s, u"Noises"_s, 0xff3a86e8}; }
    std::vector<const Format *> formats() const override { return {&m_format}; }
    Status check(const Creation &) const override { return {}; }
    Description describe(const Creation &) const override { return {{u"6 legs"_s, u"2 heads"_s}}; }
    std::unique_ptr<Portrait> portrait(const Creation &) const override { return std::make_unique<Disc>(); }
    const ContentModel *model() const override { return &m_model; }
    Result<QByteArray> gameLayer(const Creation &) const override { return game; }

    Creation make(int bytes, const QString &name = u"Biscuit"_s) const
    {
        QRandomGenerator random(bytes);
        Grid grid{bytes, 1, std::vector<quint32>(bytes)};
        std::generate(grid.cells.begin(), grid.cells.end(), [&] { return random.bounded(256U); });
        return {this, &m_format, name, std::make_shared<const Node>(Node::ofGrid({}, std::move(grid)))};
    }

private:
    struct NoFormat : Format {
        Info info() const override { return {u"noise"_s}; }
        Match recognise(Input &) const override { return Match::No; }
        Result<std::vector<Creation>> read(Input &, const Companions &) const override { return {}; }
        Result<GameFile> write(const Creation &, const Companions &) const override { return {}; }
    };

    struct Verbatim : ContentModel {
        Node code(Coder &coder, const Format &, const Node &content) const override
        {
            Grid grid = content.grid ? *content.grid : Grid{0, 1};
            grid.width = int(coder.bits(grid.width, 20));
            grid.cells.resize(grid.width);
            for (quint32 &cell : grid.cells)
                cell = coder.bits(cell, 8);
            return Node::ofGrid({}, std::move(grid));
        }
    };

    struct Disc : Portrait {
        QColor backdrop() const override { return {40, 44, 56}; }
        void paint(QPainter &painter, const QRectF &area, const View &) const override
        {
            painter.setBrush(QColor(220, 120, 90));
            painter.drawEllipse(area.center(), area.height() / 3, area.height() / 3);
        }
    };

    NoFormat m_format;
    Verbatim m_model;
};

/// Overlapping shapes under a sky, with sensor noise: the more shapes, the busier.
inline QImage scene(int shapes, QSize size = {1280, 720})
{
    QRandomGenerator random(shapes);
    QImage picture(size, QImage::Format_RGB32);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient sky(0, 0, 0, size.height());
    sky.setStops({{0, QColor(70, 130, 220)}, {1, QColor(240, 220, 190)}});
    painter.fillRect(picture.rect(), sky);
    painter.setPen(Qt::NoPen);
    for (int i = 0; i < shapes; ++i) {
        const QPointF centre{random.bounded(1.0) * size.width(), random.bounded(1.0) * size.height()};
        const double radius = (0.3 + random.bounded(1.0)) * size.height() / std::sqrt(2 * shapes);
        painter.setBrush(QColor(random.generate()));
        painter.drawEllipse(centre, radius, radius / 2);
    }
    painter.end();
    for (uchar &value : std::span(picture.bits(), picture.sizeInBytes()))
        value = value == 255 ? value : value ^ random.bounded(4);
    return picture;
}

/// Pure black and white, in large flat areas.
inline QImage cartoon()
{
    QImage picture(1200, 800, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter(&picture).fillRect(300, 400, 900, 400, Qt::black);
    return picture;
}

/// Flat shapes in vivid colours, which WebP treats worst.
inline QImage confetti()
{
    QImage picture = scene(1000);
    for (uchar &value : std::span(picture.bits(), picture.sizeInBytes()))
        value = value < 85 ? 0 : value < 170 ? 128 : 255;
    return picture;
}

inline QImage resaved(const QImage &picture, const char *format, int quality)
{
    return decodePicture(encodePicture(picture, format, quality)).value();
}

inline QImage resized(const QImage &picture, int width)
{
    return picture.scaledToWidth(width, Qt::SmoothTransformation);
}

inline QImage paintedOver(QImage picture, const QRect &area, const QColor &colour)
{
    QPainter(&picture).fillRect(area, colour);
    return picture;
}

/// A 1080p page of chat that shows cards side by side, between whole pixels.
inline QImage screenshot(const std::vector<QImage> &cards, int width, bool isDark)
{
    QImage page(1920, 1080, QImage::Format_RGB32);
    page.fill(isDark ? QColor(49, 51, 56) : Qt::white);
    QPainter painter(&page);
    painter.setPen(isDark ? Qt::white : Qt::black);
    for (int y = 20; y < page.height(); y += 26)
        painter.drawText(20, y, u"somebody: have a look at this one"_s);
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    QRectF place(300.3, 120.6, width + 0.4, width + 0.4);
    for (const QImage &card : cards) {
        painter.drawImage(place, resized(card, 2 * width));
        place.translate(width + 4, 0);
    }
    return page;
}

struct Mishap {
    const char *name;
    int survivedBytes; ///< Creations of this size must come through it.
    std::function<QImage(const QImage &)> apply;
};

inline std::vector<Mishap> mishaps()
{
    const auto shrunk = [](int width, const char *format, int quality) {
        return [=](const QImage &card) { return resaved(resized(card, width), format, quality); };
    };
    const auto jpeg = [](const QImage &card) { return resaved(card, "jpeg", 85); };
    return {
        {"JPEG 85", 11000, jpeg},
        {"JPEG 50", 4096, shrunk(1024, "jpeg", 50)},
        {"WebP 75", 2048, shrunk(1024, "webp", 75)},
        {"680 px, JPEG 80", 4096, shrunk(680, "jpeg", 80)},
        {"480 px, JPEG 80", 2048, shrunk(480, "jpeg", 80)},
        {"640 px, WebP 75", 1024, shrunk(640, "webp", 75)},
        {"480 px, WebP 75", 128, shrunk(480, "webp", 75)},
        {"256 px, JPEG 80", 128, shrunk(256, "jpeg", 80)},
        {"JPEG 85, then 800 px, WebP 75", 1024,
         [=](const QImage &card) { return shrunk(800, "webp", 75)(jpeg(card)); }},
        {"screenshot at 700 px", 4096, [](const QImage &card) { return screenshot({card}, 700, true); }},
        {"2% cropped", 4096, [=](const QImage &card) { return jpeg(card.copy(20, 7, 991, 997)); }},
        {"bottom quarter cut off", 1024, [=](const QImage &card) { return jpeg(card.copy(0, 0, 1024, 768)); }},
        {"cropped to 16:9", 512, [=](const QImage &card) { return jpeg(card.copy(0, 224, 1024, 576)); }},
        {"badge in a corner", 4096,
         [=](const QImage &card) {
             return jpeg(paintedOver(card, {30, 30, 146, 73}, Qt::black));
         }},
        {"caption across it", 1024,
         [=](const QImage &card) {
             return jpeg(paintedOver(card, {0, 400, 1024, 180}, Qt::white));
         }},
        {"dimmed by 15%", 1024,
         [=](const QImage &card) {
             return jpeg(paintedOver(card, card.rect(), {0, 0, 0, 38}));
         }},
    };
}

} // namespace stowpix::specimens
