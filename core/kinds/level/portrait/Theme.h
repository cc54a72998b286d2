#pragma once

#include <QRgb>

#include <array>

namespace stowpix::level {

/// Colours that go together, for a level without a tileset.
struct Theme {
    QRgb backdrop;
    QRgb skyTop, skyBottom, soil, turf; ///< For a level seen from the side.
    std::array<QRgb, 4> floors;
    std::array<QRgb, 6> walls;
};

inline constexpr std::array<Theme, 5> themes{{
    // Meadow
    {0xff1d3440,
     0xff62b8ee,
     0xffd4f0f7,
     0xffb97a50,
     0xff6cc05a,
     {0xffb9dc8c, 0xfff0dfae, 0xff96d3dc, 0xffd8d2c0},
     {0xff4c9e6b, 0xffde8d62, 0xff6b8cc0, 0xffe8ba58, 0xff35807a, 0xffbf6d80}},
    // Canyon
    {0xff3a2530,
     0xfff7a27a,
     0xffffe9bd,
     0xff9c5350,
     0xfff0b95c,
     {0xfff5e2b8, 0xffe8c293, 0xffa5d6c8, 0xffcfd39a},
     {0xffcb7355, 0xff4d9c94, 0xff8f5a6b, 0xffe6a94e, 0xff7d9f5c, 0xff5f6f9e}},
    // Glacier
    {0xff1c2a4a,
     0xff5f8fdc,
     0xffdcecfb,
     0xff566a9f,
     0xfff7fbff,
     {0xffe4eef6, 0xffbcd8ec, 0xffc5e3cf, 0xffefe0c8},
     {0xff5c7fc0, 0xff4fb0b2, 0xffe79478, 0xff8e7cc6, 0xffeac368, 0xff43598c}},
    // Dusk
    {0xff292145,
     0xff8a7fd8,
     0xffffd6cc,
     0xff5d4a8c,
     0xff62d3b4,
     {0xfff3e3e0, 0xffdcc8e8, 0xffbfe2dc, 0xfff7d9ac},
     {0xff7f68b8, 0xffe5808f, 0xff52aeb0, 0xfff0b064, 0xff56508f, 0xff7fa0dc}},
    // Lagoon
    {0xff14363a,
     0xff55c6cf,
     0xffeaf8dc,
     0xff47706f,
     0xffb4dc62,
     {0xfff1ecd2, 0xffbfe0b4, 0xff9fd8d4, 0xffebd0a4},
     {0xff3d9190, 0xffe98a68, 0xff79ad5c, 0xffe9bb54, 0xff4a6b8c, 0xffa8729a}},
}};

/// For figures and objects, in every theme.
inline constexpr std::array<QRgb, 7> accents{0xfff2594f, 0xfff8b62c, 0xff2fa4e7, 0xffa866e0,
                                             0xff2fbf85, 0xfff277b4, 0xffff8a3c};

} // namespace stowpix::level
