#include "kinds/vehicle/portrait/Livery.h"

namespace stowpix::vehicle {

Livery liveryOf(Corporation corporation)
{
    static constexpr std::array<Livery, corporationCount> liveries{{
        {0x9fb3a4, 0x3f9d8a, 0x8dffd0, 0xe9e2d6}, // No corporation
        {0xc4ccd6, 0x3b7fd9, 0x6fd2ff, 0xf0dcb8}, // GSO
        {0xf7bd26, 0x4a4640, 0xffa23a, 0x8fc4c6}, // GeoCorp
        {0xe9e4da, 0x9a4fd0, 0xe58bff, 0xa5cfb8}, // Reticule Research
        {0xf47a2a, 0xf3efe6, 0x62d6ff, 0xb4d8f0}, // Venture
        {0x7c8b6e, 0xc8433a, 0xff6a4a, 0xe4d9c3}, // Hawkeye
        {0xe87aa8, 0xffe28a, 0xfff0a0, 0xcfe6ee}, // Special
        {0xf0f3f8, 0x2fb5d8, 0x5cf0ff, 0x6f7fc0}, // Better Future
        {0xb0683c, 0x4f9c94, 0xc6ff5a, 0xd5dfd0}, // Space Junkers
    }};
    return liveries[size_t(corporation)];
}

Livery liveryOf(std::string_view blockName)
{
    static constexpr std::pair<std::string_view, QRgb> paints[] = {
        {"_Black", 0x33353b},    {"_Grey", 0x8c9096},        {"_White", 0xf4f4f2},     {"_Purple", 0x8447c2},
        {"_DarkBlue", 0x27398f}, {"_Blue", 0x2f6fe0},        {"_LightBlue", 0x79c4f2}, {"_LightGreen", 0x8fe08a},
        {"_Green", 0x35a24a},    {"_YellowGreen", 0xb5d836}, {"_Yellow", 0xf8d730},    {"_Orange", 0xf58a24},
        {"_Brown", 0x83532e},    {"_Red", 0xdc3630},         {"_Magenta", 0xd63ab4},   {"_Pink", 0xf598bf},
        {"_Indigo", 0x4b3aa8},   {"_Flesh", 0xd9a27c},
    };
    Livery livery = liveryOf(corporationIn(blockName));
    for (const auto &[word, colour] : paints) {
        if (blockName.find(word) != std::string_view::npos)
            livery.body = colour;
    }
    return livery;
}

} // namespace stowpix::vehicle
