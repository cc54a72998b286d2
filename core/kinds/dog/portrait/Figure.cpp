#include "kinds/dog/portrait/Figure.h"

#include "kinds/dog/portrait/Decals.h"
#include "kinds/dog/portrait/Parts.h"

#include <QtMath>

#include <algorithm>

namespace stowpix::dog {
namespace {

/// Beyond these, more would only hide those already drawn.
constexpr int mostTailsDrawn = 160, mostWingsDrawn = 16;

/// A size as drawn. Mutation can multiply one by twenty, which would leave the rest of the dog a speck,
/// or shrink a body until the head hides it.
float tempered(double size)
{
    constexpr double knee = 1.6;
    if (size < 1)
        return float(0.4 + 0.6 * std::max(size, 0.2));
    return float(size > knee ? knee + 0.7 * std::log1p((size - knee) / 0.7) : size);
}

/// From -1 for the first of several to 1 for the last; 0 for one alone.
float spread(int index, int count)
{
    return count == 1 ? 0 : 2 * float(index) / float(count - 1) - 1;
}

Skin skinOf(const Material &material)
{
    return {material.colour(), float(material.gloss), float(material.metallic)};
}

class Sculptor {
public:
    explicit Sculptor(const Traits &dog)
        : m_dog(dog), m_youth(float(dog.youth())), m_coat(skinOf(dog.body)), m_fur(skinOf(dog.limbs)),
          m_trim(skinOf(dog.trim))
    {
        addBody();
        addLegs(dog.front, 1);
        addLegs(dog.back, -1);
        addHeads();
        addTails();
        addWings();
    }

    Sculpture sculpture;

private:
    float legLength(double segment) const { return 0.4F * tempered(segment) * (1.06F - 0.42F * m_youth); }

    /// How high the belly is at one end. Without legs it lies on the ground.
    float clearance(const Legs &legs) const
    {
        return legs.count() == 0 ? 0 : legLength(legs.upperLength) + legLength(legs.lowerLength);
    }

    void addStrokes(const QMatrix4x4 &frame, const std::vector<Stroke> &strokes, const Skin &skin)
    {
        for (const Stroke &stroke : strokes)
            sculpture.addStroke(frame, stroke, skin);
    }

    void addBody()
    {
        const double girth = m_dog.girth + 0.1 * m_youth;
        m_half = {1.28F * tempered(m_dog.length) * (1 - 0.15F * m_youth), 0.54F * tempered(m_dog.height + girth),
                  0.54F * tempered(m_dog.width + girth)};
        const float front = clearance(m_dog.front), back = clearance(m_dog.back);
        const float slope = std::clamp(std::atan2(front - back, 1.5F * m_half.x()), -0.3F, 0.45F);
        const float height = std::min(front, back) + m_half.y() + 0.72F * m_half.x() * std::abs(std::sin(slope));
        m_body = turned(moved({}, yAxis * height), qRadiansToDegrees(slope), zAxis);
        Skin skin = m_coat;
        if (m_dog.pattern != Pattern::None)
            skin.decal = [dog = m_dog](QPainter &painter, const QRectF &area) { paintPattern(painter, area, dog); };
        sculpture.addLoaf(m_body, m_half, skin);
    }

    /// `end` is 1 for the front and -1 for the back.
    void addLegs(const Legs &legs, float end)
    {
        const float room = m_half.x() / float(legs.pairs);
        const float radius = std::max(0.07F, std::min({0.2F * std::pow(tempered(legs.thickness), 0.7F), 0.46F * room,
                                                       0.62F * m_half.z(), 0.8F * m_half.y()}));
        const float outermost = std::max(0.5F * m_half.x(), m_half.x() - 0.3F - 0.8F * radius);
        const float kneeShare =
            legLength(legs.lowerLength) / (legLength(legs.upperLength) + legLength(legs.lowerLength));
        Skin paw = m_fur;
        paw.decal = [fur = m_fur.colour](QPainter &painter, const QRectF &) { paintToes(painter, fur); };
        for (int pair = 0; pair < legs.pairs; ++pair) {
            for (const float side : {-1.0F, 1.0F}) {
                if (!(side < 0 ? legs.hasLeft : legs.hasRight))
                    continue;
                const float along = end * outermost * (1 - float(pair) / (float(legs.pairs) - 0.5F));
                const QVector3D hip =
                    m_body.map(QVector3D(along, -0.55F * m_half.y(), side * (0.95F * m_half.z() - 0.75F * radius)));
                const float stride = 0.07F * side * end * (legs.pairs > 1 ? 0.4F : 1) + (end < 0 ? -0.08F : 0.03F);
                const float splay = side * (0.04F + 0.16F * std::max(-0.3F, float(legs.stance) - 1));
                const QVector3D ankle(hip.x() + stride * hip.y(), 0.9F * radius, hip.z() + splay * hip.y());
                const QVector3D knee =
                    ankle + (hip - ankle) * kneeShare * 0.9F - xAxis * (end < 0 ? 0.09F : -0.02F) * hip.y();
                sculpture.addStroke({}, {{{hip, radius * 1.28F}, {knee, radius * 0.98F}, {ankle, radius * 0.88F}}},
                                    m_fur);
                const QMatrix4x4 foot =
                    turned(moved({}, {ankle.x() + 0.38F * radius, 0.76F * radius, ankle.z()}), 80, yAxis);
                sculpture.addBall(scaled(foot, QVector3D(1.14F, 0.78F, 1.42F) * radius), paw, 2.4F);
            }
        }
    }

    /// Several heads fan out like a bouquet, in two rows from six on, so that every face is seen.
    void addHeads()
    {
        const int count = m_dog.heads, inner = count > 5 ? count * 2 / 5 : 0;
        const float build = std::pow(std::min(m_half.y(), m_half.z()) / 0.54F, 0.35F);
        const float radius = 0.76F * float(std::pow(m_dog.headSize, 0.7)) * build * (0.96F + 0.24F * m_youth) /
                             std::pow(float(count), 0.24F);
        const QVector3D chest =
            m_body.map(QVector3D(m_half.x() - 0.7F * std::min(m_half.x(), m_half.y()), 0.35F * m_half.y(), 0));
        const QMatrix4x4 facing = turned(moved({}, chest), 52, yAxis);
        for (int head = 0; head < count; ++head) {
            const bool isInner = head < inner;
            const int row = isInner ? inner : count - inner;
            const float reach = count == 1 ? 0.3F * m_half.y() + 0.72F * radius
                                           : radius * (0.75F * float(row) + (inner > 0 && !isInner ? 0.6F : 0.1F));
            const float step = 2 * std::asin(std::min(1.0F, 1.08F * radius / reach));
            const float angle = spread(isInner ? head : head - inner, row) * step * float(row - 1) / 2;
            const QVector3D centre(reach * std::sin(angle) + 0.15F * reach,
                                   reach * std::cos(angle) + (count == 1 ? 0 : 0.4F * m_half.y()),
                                   (isInner ? 1.4F : 0.7F) * radius + 0.3F * m_half.y());
            const float neck = std::min(0.52F * radius, 0.8F * std::min(m_half.y(), m_half.z()));
            sculpture.addStroke(facing,
                                {{{0, 0, 0, 0.8F * neck},
                                  {centre * QVector3D(0.55F, 0.6F, 0.45F), 0.85F * neck},
                                  {centre - zAxis * 0.2F * radius, 0.85F * neck}}},
                                m_fur);
            const float tilt = count == 1 ? 6 : -0.22F * qRadiansToDegrees(angle);
            addHead(scaled(turned(turned(moved(facing, centre), -7, xAxis), tilt, zAxis), radius));
        }
    }

    void addHead(const QMatrix4x4 &head)
    {
        Skin face = m_fur;
        face.decal = [eyes = m_dog.eyes, age = m_dog.age, fur = m_fur.colour](QPainter &painter, const QRectF &) {
            paintEyes(painter, eyes, age, fur);
        };
        sculpture.addBall(scaled(head, {1.02F, 0.94F, 0.92F}), face, 2.35F);
        addSnout(head);
        for (const float side : {-1.0F, 1.0F}) {
            const QMatrix4x4 half = scaled(head, {side, 1, 1});
            const auto curl = float(side > 0 ? m_dog.leftEarCurl : m_dog.rightEarCurl);
            addEar(half, shapeOf(m_dog.ears), curl, m_trim);
            addEar(half, liningOf(m_dog.ears), curl, {blend(m_trim.colour, 0xFFC4C4, 0.5F)});
            if (m_dog.hasSideHorns)
                addHorn(turned(moved(half, {0.33F, 0.8F, 0.3F}), -14, zAxis));
            if (m_dog.age == Age::Ancient)
                sculpture.addStroke(
                    half, {{{0.2F, 0.6F, 0.76F, 0.07F}, {0.45F, 0.62F, 0.68F, 0.11F}, {0.76F, 0.42F, 0.62F, 0.03F}}},
                    {0xF4F1EC});
        }
        if (!m_dog.hasSideHorns)
            addHorn(turned(moved(head, {0, 0.78F, 0.4F}), 20, xAxis));
    }

    void addSnout(const QMatrix4x4 &head)
    {
        const float size = std::pow(float(m_dog.snoutSize), 0.4F) * (1.04F - 0.16F * m_youth);
        const QVector3D half(0.56F * size, 0.44F * size, 0.62F * float(m_dog.snoutLength) * (1 - 0.18F * m_youth));
        const QMatrix4x4 snout =
            turned(moved(head, {0, 0.04F - half.y(), 0.76F}), float(-0.14 * m_dog.snoutAngle), xAxis);
        Skin skin = m_fur;
        skin.colour = blend(m_fur.colour, Qt::white, m_dog.age == Age::Ancient ? 0.7F : 0.32F);
        skin.gloss /= 2;
        skin.decal = [mouth = m_dog.mouth, fur = skin.colour](QPainter &painter, const QRectF &) {
            paintMouth(painter, mouth, fur);
        };
        sculpture.addBall(scaled(snout, half), skin, 2.3F);

        Skin wet = m_trim;
        wet.gloss = 1;
        const float noseSize = 1.1F * std::pow(float(m_dog.noseSize), 0.55F);
        addStrokes(scaled(moved(snout, half * QVector3D(0, 0.5F, 0.9F)), noseSize), shapeOf(m_dog.nose), wet);
        if (m_dog.age == Age::Ancient)
            sculpture.addStroke(moved(snout, half * QVector3D(0, -0.95F, 0.35F)),
                                {{{0, 0, 0, 0.2F}, {0, -0.2F, 0.05F, 0.17F}, {0, -0.5F, 0.15F, 0.02F}}}, {0xF4F1EC});
    }

    void addEar(const QMatrix4x4 &half, std::vector<Stroke> strokes, float curl, const Skin &skin)
    {
        for (Stroke &stroke : strokes) {
            for (QVector4D &knot : stroke.knots) { // Hanging ears curl up, and standing ones over.
                const QVector3D place = knot.toVector3D() * tempered(m_dog.earLength);
                knot = {turned({}, -26 * curl * place.y(), zAxis).map(place), knot.w()};
            }
        }
        addStrokes(moved(half, {0.66F, 0.66F, -0.02F}), strokes, skin);
    }

    void addHorn(const QMatrix4x4 &root)
    {
        addStrokes(scaled(root, float(m_dog.hornSize)), shapeOf(m_dog.horns), m_trim);
    }

    /// Several tails spiral out from the middle one, as seeds do in a sunflower.
    void addTails()
    {
        const int count = std::min(m_dog.tailCount(), mostTailsDrawn);
        const float size = std::pow(tempered(m_dog.tailSize), 0.7F) * (count > 12 ? 1.3F : 1);
        const float thinning = std::min(1.0F, 1.5F / std::pow(float(count), 0.25F));
        const QMatrix4x4 rump =
            moved(m_body, {-m_half.x() + 0.25F * std::min(m_half.x(), m_half.y()), 0.5F * m_half.y(), 0});
        std::vector<Stroke> strokes = shapeOf(m_dog.tail);
        for (Stroke &stroke : strokes) {
            for (QVector4D &knot : stroke.knots)
                knot.setW(knot.w() * thinning);
        }
        const float widest = std::min(75.0F, 24 * std::sqrt(float(count - 1)));
        for (int tail = 0; tail < count; ++tail) {
            const QVector3D hinge = turned({}, 137.5F * float(tail), {-1, 1, 0}).map(zAxis);
            const float lean = widest * std::sqrt(float(tail + 1) / float(count));
            addStrokes(scaled(turned(turned(rump, 20, yAxis), lean, hinge), size), strokes, m_coat);
        }
    }

    void addWings()
    {
        const int count = std::min(m_dog.wingsPerSide, mostWingsDrawn);
        const float size = 1.1F * std::pow(float(m_dog.wingSize), 0.6F);
        for (const float side : {-1.0F, 1.0F}) {
            for (int wing = 0; wing < count && (side < 0 ? m_dog.hasLeftWings : m_dog.hasRightWings); ++wing) {
                const float place = spread(wing, count) * std::min(1.0F, 0.3F * float(count));
                const QMatrix4x4 shoulder =
                    moved(scaled(m_body, {1, 1, side}), m_half * QVector3D(-0.02F - 0.45F * place, 0.68F, 0.62F));
                const QMatrix4x4 raised = turned(turned(shoulder, 16 + 8 * place, xAxis), 8, yAxis);
                addWing(sculpture, scaled(turned(raised, 12 * place, zAxis), size), m_dog.wings, m_coat);
            }
        }
    }

    const Traits &m_dog;
    float m_youth;
    Skin m_coat, m_fur, m_trim;
    QVector3D m_half; ///< Half the body's length, height and width.
    QMatrix4x4 m_body;
};

} // namespace

Sculpture figureOf(const Traits &dog)
{
    return Sculptor(dog).sculpture;
}

Sculpture unknownFigure()
{
    Traits plain{Record()};
    plain.body = plain.limbs = {Qt::black, 0xD6D3DA};
    plain.trim = {Qt::black, 0x9C98A6};
    plain.eyes = Eyes::Concerned;
    plain.mouth = Mouth::Blank;
    Sculpture sculpture = figureOf(plain);
    const QMatrix4x4 above = turned(moved({}, {-0.7F, 2.2F, 0}), -usualPose, yAxis);
    const Skin gold{0xFFC93C, 0.8F};
    sculpture.addBall(scaled(above, 0.13F), gold);
    sculpture.addStroke(above,
                        {{{0, 0.34F, 0, 0.1F},
                          {0.08F, 0.56F, 0, 0.1F},
                          {0.32F, 0.82F, 0, 0.11F},
                          {0.16F, 1.12F, 0, 0.11F},
                          {-0.18F, 1.12F, 0, 0.11F},
                          {-0.32F, 0.88F, 0, 0.1F}}},
                        gold);
    return sculpture;
}

} // namespace stowpix::dog
