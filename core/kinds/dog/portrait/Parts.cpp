#include "kinds/dog/portrait/Parts.h"

#include <cmath>

namespace stowpix::dog {
namespace {

/// A corkscrew that narrows as it rises to `tip`.
Stroke corkscrew(QVector3D tip, float radius)
{
    constexpr int knots = 14;
    Stroke stroke;
    for (int i = 0; i < knots; ++i) {
        const float t = float(i) / (knots - 1), angle = 1.2F * float(i);
        const QVector3D coil = QVector3D(std::cos(angle), 0, std::sin(angle)) * 0.7F * radius * (1 - 0.5F * t);
        stroke.knots.emplace_back(tip * t + coil, radius * (1 - 0.7F * t));
    }
    return stroke;
}

/// A feather or an insect's wing, pointing `angle` degrees anticlockwise from +x.
void addBlade(Sculpture &sculpture, const QMatrix4x4 &frame, float angle, float length, float width, const Skin &skin)
{
    const Stroke blade{
        {{0, 0, 0, 0.35F * width}, {0.6F * length, 0.03F, 0, width}, {length - 0.6F * width, 0, 0, 0.7F * width}},
        0.22F};
    sculpture.addStroke(turned(frame, angle, zAxis), blade, skin);
}

/// Feathers fanned along an arm, each a little in front of the last so that their outlines show.
void addFeathers(Sculpture &sculpture, const QMatrix4x4 &frame, int count, float length, float width,
                 const Skin &feather, const Skin &arm)
{
    const QVector3D wrist(-0.1F, 0.85F, 0);
    for (int i = 0; i < count; ++i) {
        const float t = float(i) / float(count - 1);
        const QMatrix4x4 root = moved(frame, wrist * (0.2F + 0.8F * t) + zAxis * 0.2F * (t - 1));
        addBlade(sculpture, root, 188 - 62 * t, length * (0.55F + 0.45F * t), width, feather);
    }
    sculpture.addStroke(
        frame, {{{0, 0, 0, 0.13F}, {-0.02F, 0.45F, 0, 0.2F}, {-0.16F, 0.88F, 0, 0.2F}, {-0.42F, 1.22F, 0, 0.1F}}, 0.6F},
        arm);
}

void addBatWing(Sculpture &sculpture, const QMatrix4x4 &frame, const Skin &bone, const Skin &web)
{
    const QVector2D wrist(-0.1F, 1.05F), centre(-0.4F, 0.75F);
    const std::array<QVector2D, 4> tips{{{-1.35F, 1.65F}, {-1.5F, 0.85F}, {-1.05F, 0.2F}, {0, 0}}};
    std::vector<QVector2D> rim{tips.back(), wrist};
    for (size_t finger = 0; finger + 1 < tips.size(); ++finger) {
        const QVector2D from = tips[finger], to = tips[finger + 1];
        for (int step = 0; step < 8; ++step) {
            const float t = float(step) / 8;
            const QVector2D straight = from + (to - from) * t;
            rim.push_back(straight + (centre - straight) * t * (1 - t));
        }
        const QVector2D knuckle = (wrist + from) / 2 + QVector2D(0, 0.07F);
        sculpture.addStroke(frame, {{{wrist, 0, 0.07F}, {knuckle, 0, 0.055F}, {from, 0, 0.025F}}}, bone);
    }
    sculpture.addCushion(frame, rim, centre, 0.025F, web);
    sculpture.addStroke(frame, {{{0, 0, 0, 0.11F}, {0.05F, 0.5F, 0, 0.08F}, {wrist, 0, 0.09F}, {0, 1.3F, 0, 0.02F}}},
                        bone);
}

} // namespace

std::vector<Stroke> shapeOf(Ears ears)
{
    switch (ears) {
    case Ears::Shepherd:
        return {{{{-0.12F, -0.05F, 0, 0.32F}, {0.04F, 0.38F, 0, 0.29F}, {0.24F, 0.95F, 0, 0.04F}}, 0.45F}};
    case Ears::Tilted:
        return {{{{0, 0, 0, 0.16F}, {0.4F, 0.3F, 0, 0.22F}, {0.85F, 0.48F, 0, 0.22F}}, 0.65F}};
    case Ears::Blunt:
        return {{{{-0.05F, 0, 0, 0.26F}, {0.12F, 0.24F, 0, 0.33F}}, 0.5F}};
    case Ears::Capsule:
        return {{{{0, 0.05F, 0, 0.16F}, {0.33F, 0, 0, 0.22F}, {0.52F, -0.42F, 0, 0.26F}, {0.54F, -0.85F, 0, 0.27F}},
                 0.75F}};
    case Ears::Twisted:
        return {corkscrew({0.4F, 0.95F, 0}, 0.21F)};
    case Ears::Bulbous:
        return {{{{0, 0, 0, 0.12F}, {0.22F, 0.24F, 0, 0.09F}, {0.48F, 0.32F, 0, 0.1F}}},
                {{{0.62F, 0.26F, 0, 0.28F}, {0.66F, 0.22F, 0, 0.29F}}}};
    case Ears::Cross:
        return {{{{-0.05F, 0, 0, 0.17F}, {0.16F, 0.42F, 0, 0.16F}, {0.36F, 0.86F, 0, 0.12F}}, 0.6F},
                {{{-0.12F, 0.62F, 0, 0.12F}, {0.54F, 0.32F, 0, 0.12F}}, 0.6F}};
    case Ears::Bent:
        return {{{{-0.08F, -0.02F, 0, 0.28F}, {0.12F, 0.36F, 0, 0.25F}}, 0.5F},
                {{{0.12F, 0.46F, 0.08F, 0.2F}, {0.4F, 0.38F, 0.2F, 0.22F}, {0.62F, -0.04F, 0.26F, 0.05F}}, 0.45F}};
    case Ears::Horn:
        return {{{{-0.05F, -0.05F, 0, 0.3F}, {0.3F, 0.22F, 0, 0.18F}, {0.72F, 0.56F, 0, 0.03F}}}};
    case Ears::Wavy:
        return {{{{0, 0.05F, 0, 0.14F},
                  {0.36F, 0, 0, 0.18F},
                  {0.46F, -0.34F, 0, 0.17F},
                  {0.62F, -0.64F, 0, 0.22F},
                  {0.58F, -0.96F, 0, 0.17F},
                  {0.76F, -1.22F, 0, 0.1F}},
                 0.55F}};
    }
    return {};
}

std::vector<Stroke> liningOf(Ears ears)
{
    if (ears == Ears::Shepherd)
        return {{{{-0.04F, 0.14F, 0.1F, 0.17F}, {0.05F, 0.38F, 0.095F, 0.16F}, {0.18F, 0.74F, 0.055F, 0.02F}}, 0.4F}};
    if (ears == Ears::Blunt)
        return {{{{0.08F, 0.18F, 0.12F, 0.16F}, {0.13F, 0.26F, 0.12F, 0.19F}}, 0.4F}};
    return {};
}

std::vector<Stroke> shapeOf(Horns horns)
{
    switch (horns) {
    case Horns::Nub:
        return {{{{0, 0, 0, 0.17F}, {0, 0.17F, 0, 0.12F}}}};
    case Horns::Thick:
        return {{{{0, 0, 0, 0.23F}, {0.06F, 0.32F, 0, 0.19F}, {-0.04F, 0.72F, 0, 0.03F}}}};
    case Horns::Thin:
        return {{{{0, 0, 0, 0.11F}, {0, 0.5F, 0, 0.07F}, {0, 1.05F, 0, 0.015F}}}};
    case Horns::Curled:
        return {{{{0, 0, 0, 0.17F},
                  {0.06F, 0.36F, 0, 0.16F},
                  {0.36F, 0.58F, 0, 0.14F},
                  {0.62F, 0.36F, 0.08F, 0.11F},
                  {0.46F, 0.14F, 0.18F, 0.07F},
                  {0.32F, 0.3F, 0.24F, 0.03F}}}};
    case Horns::None:
        return {};
    }
    return {};
}

std::vector<Stroke> shapeOf(Nose nose)
{
    switch (nose) {
    case Nose::Sphere:
        return {{{{-0.02F, 0, 0, 0.16F}, {0.02F, 0, 0, 0.16F}}}};
    case Nose::Wide:
        return {{{{-0.2F, 0, 0, 0.11F}, {0.2F, 0, 0, 0.11F}}}};
    case Nose::Square:
        return {{{{-0.09F, 0.06F, 0, 0.09F}, {0.09F, 0.06F, 0, 0.09F}}},
                {{{-0.09F, -0.04F, 0, 0.09F}, {0.09F, -0.04F, 0, 0.09F}}}};
    case Nose::Pug:
        return {{{{-0.1F, 0.02F, 0, 0.12F}, {-0.09F, 0, 0, 0.12F}}}, {{{0.1F, 0.02F, 0, 0.12F}, {0.09F, 0, 0, 0.12F}}}};
    case Nose::Mallow:
        return {{{{-0.1F, 0, 0, 0.16F}, {0.1F, 0, 0, 0.16F}}, 0.7F}};
    case Nose::Wedge:
        return {{{{-0.13F, 0.07F, 0, 0.07F}, {0.13F, 0.07F, 0, 0.07F}}},
                {{{0, 0.02F, 0, 0.15F}, {0, -0.13F, 0, 0.04F}}}};
    case Nose::Greyhound:
        return {{{{0, 0, -0.05F, 0.13F}, {0, 0.02F, 0.2F, 0.12F}}}};
    case Nose::Bulb:
        return {{{{0, 0, 0, 0.1F}, {0, 0.05F, 0.14F, 0.2F}}}};
    case Nose::HalfMallow:
        return {{{{-0.15F, -0.02F, 0, 0.07F}, {0, 0.03F, 0, 0.12F}, {0.15F, -0.02F, 0, 0.07F}}, 0.8F}};
    }
    return {};
}

std::vector<Stroke> shapeOf(Tail tail)
{
    switch (tail) {
    case Tail::Arced:
        return {{{{0, 0, 0, 0.14F}, {-0.42F, 0.25F, 0, 0.15F}, {-0.55F, 0.72F, 0, 0.13F}, {-0.3F, 1.12F, 0, 0.06F}}}};
    case Tail::Curly:
        return {{{{0, 0, 0, 0.14F},
                  {-0.42F, 0.22F, 0, 0.16F},
                  {-0.52F, 0.68F, 0, 0.16F},
                  {-0.15F, 0.92F, 0.06F, 0.15F},
                  {0.12F, 0.66F, 0.16F, 0.13F},
                  {-0.12F, 0.48F, 0.26F, 0.08F}}}};
    case Tail::Stiff:
        return {{{{0, 0, 0, 0.14F}, {-0.38F, 0.42F, 0, 0.13F}, {-0.72F, 0.92F, 0, 0.08F}}}};
    case Tail::Nub:
        return {{{{0, 0, 0, 0.15F}, {-0.26F, 0.2F, 0, 0.2F}}}};
    case Tail::Flowy:
        return {{{{0, 0, 0, 0.13F},
                  {-0.36F, 0.3F, 0, 0.16F},
                  {-0.78F, 0.28F, 0, 0.16F},
                  {-1.05F, 0.5F, 0, 0.11F},
                  {-1.12F, 0.8F, 0, 0.04F}}}};
    case Tail::Upright:
        return {{{{0, 0, 0, 0.13F}, {-0.25F, 0.3F, 0, 0.2F}, {-0.27F, 0.75F, 0, 0.24F}, {-0.16F, 1.2F, 0, 0.04F}}}};
    case Tail::Whip:
        return {{{{0, 0, 0, 0.09F},
                  {-0.45F, 0.22F, 0, 0.06F},
                  {-0.62F, 0.8F, 0, 0.045F},
                  {-1, 1.2F, 0, 0.035F},
                  {-1.3F, 1.05F, 0, 0.02F}}}};
    case Tail::Fancy:
        return {{{{0, 0, 0, 0.1F}, {-0.3F, 0.26F, 0, 0.1F}}},
                {{{-0.34F, 0.32F, 0, 0.21F}, {-0.36F, 0.35F, 0, 0.21F}}},
                {{{-0.48F, 0.68F, 0, 0.18F}, {-0.48F, 0.7F, 0, 0.18F}}},
                {{{-0.4F, 0.98F, 0, 0.14F}, {-0.38F, 1, 0, 0.14F}}}};
    case Tail::Bun:
        return {{{{-0.2F, 0.22F, 0, 0.34F}, {-0.22F, 0.26F, 0, 0.34F}}},
                {{{-0.34F, 0.66F, 0, 0.2F}, {-0.35F, 0.68F, 0, 0.2F}}}};
    case Tail::Feral:
        return {{{{0, 0, 0, 0.12F}, {-0.4F, 0.4F, 0, 0.2F}, {-0.7F, 1.05F, 0, 0.02F}}, 0.6F},
                {{{-0.15F, 0.1F, 0.05F, 0.12F}, {-0.55F, 0.32F, 0.08F, 0.17F}, {-1.05F, 0.62F, 0.1F, 0.02F}}, 0.6F},
                {{{-0.1F, 0.05F, 0.1F, 0.1F}, {-0.5F, 0.12F, 0.16F, 0.13F}, {-0.9F, 0.14F, 0.2F, 0.02F}}, 0.6F}};
    case Tail::Tri:
        return {{{{0, 0, 0, 0.11F}, {-0.35F, 0.4F, 0, 0.1F}, {-0.3F, 0.95F, 0, 0.15F}}},
                {{{-0.35F, 0.4F, 0, 0.08F}, {-0.75F, 0.8F, 0, 0.15F}}},
                {{{-0.35F, 0.4F, 0, 0.08F}, {-0.9F, 0.36F, 0, 0.15F}}}};
    case Tail::Bulbous:
        return {{{{0, 0, 0, 0.1F}, {-0.35F, 0.25F, 0, 0.08F}, {-0.52F, 0.6F, 0, 0.08F}}},
                {{{-0.56F, 0.78F, 0, 0.29F}, {-0.57F, 0.82F, 0, 0.29F}}}};
    case Tail::Paddle:
        return {{{{0, 0, 0, 0.11F}, {-0.28F, 0.24F, 0, 0.14F}, {-0.55F, 0.52F, 0, 0.31F}, {-0.72F, 0.72F, 0, 0.33F}},
                 0.35F}};
    case Tail::Plume:
        return {{{{0, 0, 0, 0.12F},
                  {-0.36F, 0.24F, 0, 0.25F},
                  {-0.58F, 0.62F, 0, 0.32F},
                  {-0.62F, 1.02F, 0, 0.22F},
                  {-0.52F, 1.4F, 0, 0.03F}}}};
    case Tail::None:
        return {};
    }
    return {};
}

void addWing(Sculpture &sculpture, const QMatrix4x4 &frame, Wings wings, const Skin &skin)
{
    const Skin pale{blend(skin.colour, Qt::white, 0.45F), skin.gloss}, dark{blend(skin.colour, 0x301848, 0.35F)};
    switch (wings) {
    case Wings::None:
        return;
    case Wings::Bat:
        return addBatWing(sculpture, frame, skin, dark);
    case Wings::Insect:
        addBlade(sculpture, frame, 122, 1.5F, 0.3F, pale);
        return addBlade(sculpture, moved(frame, zAxis * 0.08F), 156, 1.05F, 0.22F, pale);
    case Wings::Paradise:
        for (const float drop : {0.0F, 0.3F})
            sculpture.addStroke(moved(frame, {0, -drop, -0.22F}),
                                {{{-0.1F, 0.8F, 0, 0.04F},
                                  {-0.9F, 1.35F - drop, 0, 0.035F},
                                  {-1.45F, 1.3F - drop, 0, 0.05F},
                                  {-1.75F, 1.5F - drop, 0, 0.14F}},
                                 0.4F},
                                skin);
        return addFeathers(sculpture, frame, 4, 0.95F, 0.14F, pale, skin);
    case Wings::Angel:
        return addFeathers(sculpture, frame, 5, 1.3F, 0.19F, pale, skin);
    case Wings::Vulture:
        return addFeathers(sculpture, frame, 6, 1.55F, 0.11F, dark, skin);
    }
}

} // namespace stowpix::dog
