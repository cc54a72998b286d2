#include "kinds/dog/portrait/DogPortrait.h"

#include "kinds/dog/portrait/Figure.h"
#include "kinds/dog/portrait/Renderer.h"

#include <algorithm>

namespace stowpix::dog {
namespace {

/// Of some soft colours, one of the three that are least like the dog's. Always taking the best makes a dull gallery.
QColor backdropFor(const Traits &dog)
{
    std::array<QRgb, 8> choices{0xFFE29A, 0xFFC9A8, 0xFFBFCF, 0xD5BFF7, 0xA9C4FA, 0x9FE0EA, 0xA8E6C3, 0xD6EBA0};
    const auto distance = [](const QColor &a, const QColor &b) {
        const QVector3D gap(a.redF() - b.redF(), a.greenF() - b.greenF(), a.blueF() - b.blueF());
        return (gap * QVector3D(1, 1.2F, 0.8F)).length();
    };
    const auto contrast = [&](QRgb choice) {
        const float body = distance(choice, dog.body.colour()), limbs = distance(choice, dog.limbs.colour());
        return std::min(body, limbs) + 0.3F * (body + limbs) - 0.9F * distance(choice, Qt::gray);
    };
    std::sort(choices.begin(), choices.end(), [&](QRgb a, QRgb b) { return contrast(a) > contrast(b); });
    return choices.at(dog.patternSeed % 3);
}

class DogPortrait final : public Portrait {
public:
    DogPortrait(Sculpture figure, QColor backdrop) : m_figure(std::move(figure)), m_backdrop(backdrop) {}

    Handling handling() const override { return Handling::Turns; }
    QColor backdrop() const override { return m_backdrop; }

    void paint(QPainter &painter, const QRectF &area, const View &view) const override
    {
        render(painter, area, m_figure, usualPose, float(view.turn));
    }

private:
    Sculpture m_figure;
    QColor m_backdrop;
};

} // namespace

std::unique_ptr<Portrait> makePortrait(const Record &record)
{
    if (record.layout == Record::Early)
        return std::make_unique<DogPortrait>(unknownFigure(), 0x8FA3C4);
    const Traits dog(record);
    return std::make_unique<DogPortrait>(figureOf(dog), backdropFor(dog));
}

} // namespace stowpix::dog
