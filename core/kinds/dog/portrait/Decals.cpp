#include "kinds/dog/portrait/Decals.h"

#include "kinds/dog/portrait/Sculpture.h"

#include <QPainter>
#include <QPainterPath>
#include <QRandomGenerator>
#include <QtMath>

namespace stowpix::dog {
namespace {

constexpr QRgb inkColour = 0x241830, throatColour = 0x6A1B38, tongueColour = 0xFF7D9B;

QPen inkPen(double width, const QColor &colour = inkColour)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// Lines must show on black fur too.
QColor lineOn(const QColor &fur)
{
    return qGray(fur.rgb()) < 62 ? blend(fur, Qt::white, 0.6F) : QColor(inkColour);
}

QPainterPath oval(QPointF centre, double width, double height)
{
    QPainterPath path;
    path.addEllipse(centre, width, height);
    return path;
}

QPainterPath polygon(const QPolygonF &points)
{
    QPainterPath path;
    path.addPolygon(points);
    path.closeSubpath();
    return path;
}

/// A start, then a control point and an end for each bend.
QPainterPath curve(const QPolygonF &points)
{
    QPainterPath path(points.front());
    for (qsizetype i = 1; i + 1 < points.size(); i += 2)
        path.quadTo(points[i], points[i + 1]);
    return path;
}

/// Qt flattens curves to about a unit when it intersects them, so this works on an enlargement.
QPainterPath overlap(const QPainterPath &a, const QPainterPath &b)
{
    const QTransform enlarge = QTransform::fromScale(200, 200);
    return enlarge.inverted().map(enlarge.map(a) & enlarge.map(b));
}

QPointF polar(double degrees, double radius)
{
    return QPointF(std::cos(qDegreesToRadians(degrees)), std::sin(qDegreesToRadians(degrees))) * radius;
}

// An eye is drawn within about one unit of its centre, with x away from the nose.
QPainterPath eyeShape(Eyes eyes)
{
    switch (eyes) {
    case Eyes::Oblong:
        return oval({0, -0.12}, 0.76, 1.3);
    case Eyes::Double:
        return oval({0, -0.12}, 0.86, 1.3);
    case Eyes::Puck:
        return oval({0.1, 0}, 1.2, 0.78);
    case Eyes::Slim:
        return curve({{-1.1, 0.2}, {0, -1.2}, {1.3, -0.1}, {0.2, 1}, {-1.1, 0.2}});
    case Eyes::Triangle:
        return polygon({{-1.15, 0.85}, {0, -1.25}, {1.15, 0.85}});
    case Eyes::Square:
        return polygon({{-0.9, -0.9}, {0.9, -0.9}, {0.9, 0.9}, {-0.9, 0.9}});
    case Eyes::Hex:
        return polygon({{1.1, 0}, {0.55, 0.95}, {-0.55, 0.95}, {-1.1, 0}, {-0.55, -0.95}, {0.55, -0.95}});
    default:
        return oval({}, 0.96, 1.05);
    }
}

/// `side` is -1 where the drawing is mirrored: both eyes catch the same light.
void paintPupils(QPainter &painter, Eyes eyes, int side)
{
    const auto pupil = [&](QPointF centre, double radius) {
        painter.fillPath(oval(centre, radius, radius * 1.08), QColor(inkColour));
        painter.fillPath(oval(centre + QPointF(-0.32 * side, -0.4) * radius, 0.33 * radius, 0.33 * radius), Qt::white);
        painter.fillPath(oval(centre + QPointF(0.36 * side, 0.42) * radius, 0.14 * radius, 0.14 * radius),
                         QColor(0xC9BCE8));
    };
    switch (eyes) {
    case Eyes::Pupilless:
        return;
    case Eyes::Concerned:
        return pupil({-0.12, 0}, 0.34);
    case Eyes::Double:
        pupil({-0.05, -0.66}, 0.46);
        return pupil({-0.05, 0.42}, 0.46);
    case Eyes::Mitosis:
        pupil({-0.38, 0.14}, 0.44);
        return pupil({0.38, -0.14}, 0.44);
    case Eyes::Keyhole:
        painter.fillPath(polygon({{-0.08, -0.4}, {0.36, 0.74}, {-0.52, 0.74}}), QColor(inkColour));
        return pupil({-0.08, -0.28}, 0.42);
    case Eyes::Spiral: {
        QPainterPath spiral;
        for (int degrees = 0; degrees <= 860; degrees += 20)
            spiral.lineTo(polar(degrees, degrees / 900.0));
        return painter.strokePath(spiral, inkPen(0.17));
    }
    case Eyes::Triangle:
        return pupil({0, 0.22}, 0.48);
    case Eyes::Oblong:
    case Eyes::Puck:
    case Eyes::Slim:
        return pupil({-0.08, 0}, 0.56);
    default:
        return pupil({-0.12, 0.06}, 0.68);
    }
}

void paintEye(QPainter &painter, Eyes eyes, int side, const QColor &fur)
{
    const QPainterPath shape = eyeShape(eyes);
    painter.fillPath(shape, Qt::white);
    paintPupils(painter, eyes, side);
    if (eyes == Eyes::Lidded) {
        QPainterPath lid;
        lid.arcMoveTo(shape.boundingRect(), 8);
        lid.arcTo(shape.boundingRect(), 8, 164);
        lid.closeSubpath();
        painter.fillPath(lid, blend(fur, inkColour, 0.22F));
        painter.strokePath(lid, inkPen(0.17));
    }
    painter.strokePath(shape, inkPen(0.15));
    if (eyes == Eyes::Lashes) {
        for (const double degrees : {-75, -45, -15})
            painter.strokePath(curve({polar(degrees, 1), polar(degrees + 6, 1.3), polar(degrees - 2, 1.55)}),
                               inkPen(0.17, lineOn(fur)));
    }
}

/// An open mouth with a tongue, and teeth hanging from its top at the given places.
void paintOpenMouth(QPainter &painter, const QPainterPath &shape, const QPen &pen,
                    std::initializer_list<double> teeth = {})
{
    const QRectF box = shape.boundingRect();
    painter.fillPath(shape, QColor(throatColour));
    painter.fillPath(overlap(shape, oval({box.center().x(), box.bottom()}, 0.34 * box.width(), 0.5 * box.height())),
                     QColor(tongueColour));
    for (const double x : teeth)
        painter.fillPath(overlap(shape, oval({x, box.top()}, 0.13, 0.38)), Qt::white);
    painter.strokePath(shape, pen);
}

void paintClenchedTeeth(QPainter &painter, const QPainterPath &shape, const QPen &pen)
{
    painter.fillPath(shape, Qt::white);
    for (const double x : {-0.45, -0.15, 0.15, 0.45})
        painter.fillPath(overlap(shape, polygon(QRectF(x - 0.018, -1, 0.036, 2))), QColor(0x8D82A0));
    painter.strokePath(shape, pen);
}

void paintSplotches(QPainter &painter, const QRectF &area, const Traits &dog, QRandomGenerator &random)
{
    constexpr int markNumbers = 500, mostMarks = 25;
    const int count = 6 + qRound(dog.patternDensity * 9 * std::min(2.0, area.width() / 3));
    for (int mark = 0; mark < count; ++mark) {
        // Steps of the golden ratio spread the marks evenly around the body.
        const QPointF centre(area.left() + area.width() * (0.12 + 0.76 * (mark + random.bounded(1.0)) / count),
                             area.height() * 0.8 * (std::fmod(mark * 0.618 + dog.patternSeed / 1024.0, 1.0) - 0.5));
        const double radius = 0.2 + 0.2 * dog.genome.fraction(markNumbers + 5 * (mark % mostMarks));
        QPolygonF lobes;
        for (int degrees = 0; degrees < 360; degrees += 45)
            lobes << centre + polar(degrees, radius * (0.7 + random.bounded(0.75)));
        QPainterPath splotch((lobes.back() + lobes.front()) / 2);
        for (qsizetype i = 0; i < lobes.size(); ++i)
            splotch.quadTo(lobes[i], (lobes[i] + lobes[(i + 1) % lobes.size()]) / 2);
        painter.drawPath(splotch);
    }
}

void paintStripes(QPainter &painter, const QRectF &area, double density, QRandomGenerator &random)
{
    const double pitch = 0.56 - 0.24 * density, width = 0.52 * pitch;
    for (int stripe = 1; stripe * pitch < area.width() - 0.7; ++stripe) {
        const double x = area.left() + 0.35 + stripe * pitch, lean = random.bounded(0.2) - 0.1;
        const double reach = area.height() * (stripe % 2 == 0 ? 0.4 : 0.31);
        painter.drawPath(
            curve({{x + lean, -reach}, {x + width, 0}, {x + lean, reach}, {x - width, 0}, {x + lean, -reach}}));
    }
}

/// One of the game's five repeating motifs, within about one unit of its centre.
QPainterPath motifShape(int motif, QRandomGenerator &random)
{
    enum { Spot, Ring, Heart, Rosette, Confetti, MotifCount };
    const QPainterPathStroker line(inkPen(0.42));
    QPainterPath path;
    switch (motif % MotifCount) {
    case Spot:
        return oval({}, 0.8, 0.8);
    case Ring:
        return line.createStroke(oval({}, 0.8, 0.8));
    case Heart:
        return curve({{0, 1.1},
                      {-1.4, 0},
                      {-1.05, -0.7},
                      {-0.5, -1.35},
                      {0, -0.5},
                      {0.5, -1.35},
                      {1.05, -0.7},
                      {1.4, 0},
                      {0, 1.1}});
    case Rosette:
        for (const int degrees : {0, 120, 240})
            path.addPath(curve({polar(degrees, 0.8), polar(degrees + 36, 1.1), polar(degrees + 72, 0.8)}));
        path = line.createStroke(path);
        break;
    default:
        path = random.bounded(2) == 0 ? polygon({polar(0, 1), polar(120, 1), polar(240, 1)})
                                      : line.createStroke(curve({{-1, 0}, {-0.5, -1}, {0, 0}, {0.5, 1}, {1, 0}}));
    }
    return QTransform().rotate(random.bounded(360)).map(path);
}

void paintMotifs(QPainter &painter, const QRectF &area, const Traits &dog, QRandomGenerator &random)
{
    const double pitch = 0.6 - 0.2 * dog.patternDensity, radius = pitch * (0.3 + random.bounded(0.06));
    for (int column = 1; column * pitch < area.width() - 0.6; ++column) {
        for (int row = 0; row * pitch < area.height(); ++row) {
            const QPointF centre = area.topLeft() + QPointF(0.3 + column * pitch, (row + 0.5 * (column % 2)) * pitch);
            const double upright = centre.y() < 0 ? -radius : radius; // The spine is at zero.
            painter.drawPath(
                QTransform(radius, 0, 0, upright, centre.x(), centre.y()).map(motifShape(dog.patternSeed, random)));
        }
    }
}

} // namespace

void paintEyes(QPainter &painter, Eyes eyes, Age age, const QColor &fur)
{
    const double size = age == Age::Puppy ? 0.3 : age == Age::Child ? 0.285 : 0.265;
    for (const int side : {-1, 1}) {
        painter.save();
        painter.scale(side, 1);
        if (age <= Age::Child)
            painter.fillPath(oval({0.8, 0.2}, 0.17, 0.11), QColor(255, 96, 130, 110));
        painter.translate(0.44, -0.28);
        painter.scale(size, size);
        if (eyes == Eyes::Concerned)
            painter.strokePath(curve({{-0.6, -1.7}, {0, -1.35}, {0.8, -1.3}}), inkPen(0.2, lineOn(fur)));
        if (eyes == Eyes::Spider) {
            for (const QVector3D small :
                 {QVector3D(1.35F, -0.55F, 0.46F), QVector3D(-0.55F, -1.3F, 0.42F), QVector3D(0.55F, -1.3F, 0.36F)}) {
                painter.save();
                painter.translate(small.toPointF());
                painter.scale(small.z(), small.z());
                paintEye(painter, eyes, side, fur);
                painter.restore();
            }
            painter.scale(0.8, 0.8);
        }
        paintEye(painter, eyes, side, fur);
        painter.restore();
    }
}

void paintMouth(QPainter &painter, Mouth mouth, const QColor &fur)
{
    const QPen pen = inkPen(0.075, lineOn(fur));
    const QPainterPath jowls = curve({{-0.72, 0.06}, {-0.4, 0.56}, {0, 0.14}, {0.4, 0.56}, {0.72, 0.06}});
    const QPainterPath groove = curve({{0, -0.3}, {0, 0}, {0, 0.14}});
    switch (mouth) {
    case Mouth::None:
        return painter.strokePath(groove, pen);
    case Mouth::Standard:
        painter.strokePath(groove, pen);
        return paintOpenMouth(painter,
                              curve({{-0.72, 0.06},
                                     {-0.36, 0.4},
                                     {0, 0.14},
                                     {0.36, 0.4},
                                     {0.72, 0.06},
                                     {0.6, 0.94},
                                     {0, 0.94},
                                     {-0.6, 0.94},
                                     {-0.72, 0.06}}),
                              pen, {-0.42, 0.42});
    case Mouth::Ah:
        return paintOpenMouth(painter, oval({0, 0.48}, 0.34, 0.38), pen);
    case Mouth::Diamond:
        return paintClenchedTeeth(painter, polygon({{-0.66, 0.42}, {0, 0.1}, {0.66, 0.42}, {0, 0.8}}), pen);
    case Mouth::Wiseguy:
        return paintClenchedTeeth(
            painter,
            curve({{-0.55, 0.36}, {0.2, 0.36}, {0.78, 0}, {0.8, 0.7}, {0.2, 0.68}, {-0.3, 0.64}, {-0.55, 0.36}}), pen);
    case Mouth::Wobbly:
        return paintClenchedTeeth(painter,
                                  curve({{-0.7, 0.25},
                                         {-0.45, 0},
                                         {-0.22, 0.22},
                                         {0, 0.4},
                                         {0.22, 0.22},
                                         {0.45, 0},
                                         {0.7, 0.25},
                                         {0.8, 0.7},
                                         {0.35, 0.6},
                                         {0, 0.85},
                                         {-0.35, 0.6},
                                         {-0.8, 0.7},
                                         {-0.7, 0.25}}),
                                  pen);
    case Mouth::Boomerang:
        return paintClenchedTeeth(painter, curve({{-0.7, 0.66}, {0, -0.3}, {0.7, 0.66}, {0, 0.42}, {-0.7, 0.66}}), pen);
    case Mouth::Smug:
        return paintClenchedTeeth(painter, curve({{-0.8, 0.04}, {0, 0.48}, {0.8, 0.04}, {0, 1.25}, {-0.8, 0.04}}), pen);
    case Mouth::Toothy:
        return paintOpenMouth(painter, curve({{-0.62, 0.18}, {0, 0.18}, {0.62, 0.18}, {0, 1.35}, {-0.62, 0.18}}), pen,
                              {-0.14, 0.14});
    case Mouth::Breather:
        painter.setPen(pen);
        painter.setBrush(QColor(tongueColour));
        painter.drawPath(curve({{0, 0.14},
                                {0.14, 0.3},
                                {0.28, 0.34},
                                {0.36, 0.98},
                                {0, 0.98},
                                {-0.36, 0.98},
                                {-0.28, 0.34},
                                {-0.14, 0.3},
                                {0, 0.14}}));
        painter.strokePath(groove, pen);
        return painter.strokePath(jowls, pen);
    case Mouth::Blank:
        painter.strokePath(curve({{0, -0.3}, {0, 0}, {0, 0.36}}), pen);
        return painter.strokePath(curve({{-0.45, 0.36}, {0, 0.4}, {0.45, 0.36}}), pen);
    case Mouth::Cheeky:
        for (const int side : {-1, 1})
            painter.strokePath(curve({{0.6 * side, -0.06}, {0.78 * side, -0.02}, {0.86 * side, 0.16}}), pen);
        painter.strokePath(groove, pen);
        return painter.strokePath(jowls, pen);
    case Mouth::Simple:
        return painter.strokePath(curve({{-0.55, 0.2}, {0, 0.85}, {0.55, 0.2}}), pen);
    case Mouth::Pointed:
        painter.strokePath(groove, pen);
        return painter.strokePath(curve({{-0.5, 0.52}, {-0.2, 0.42}, {0, 0.14}, {0.2, 0.42}, {0.5, 0.52}}), pen);
    }
}

void paintToes(QPainter &painter, const QColor &fur)
{
    for (const double x : {-0.3, 0.3})
        painter.strokePath(curve({{x, -0.4}, {x * 1.1, 0}, {x, 0.6}}), inkPen(0.08, blend(fur, inkColour, 0.65F)));
}

void paintPattern(QPainter &painter, const QRectF &area, const Traits &dog)
{
    QRandomGenerator random(dog.patternSeed);
    painter.setBrush(blend(dog.body.colour(), dog.marks.colour(), float(std::sqrt(dog.patternOpacity))));
    if (dog.pattern == Pattern::Splotches)
        paintSplotches(painter, area, dog, random);
    else if (dog.pattern == Pattern::Stripes)
        paintStripes(painter, area, dog.patternDensity, random);
    else if (dog.pattern == Pattern::Repeating)
        paintMotifs(painter, area, dog, random);
}

} // namespace stowpix::dog
