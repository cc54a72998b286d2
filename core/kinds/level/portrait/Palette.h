#pragma once

#include "kinds/level/Scene.h"
#include "kinds/level/portrait/Look.h"
#include "kinds/level/portrait/Theme.h"

#include <QSet>

namespace stowpix::level {

struct Census;

/// The looks of a level's tiles where there is no tileset: judged from how the tiles are used, from the signs that
/// text grids commonly use, and from the names of layers. The same level always gets the same looks.
class Palette {
public:
    explicit Palette(const Scene &scene);

    Look lookOf(int group, quint32 cell) const;

    /// What figures and walls stand on when no floor is next to them.
    Look bareFloor() const;

    const Theme &theme() const { return *m_theme; }

    /// Whether the level seems to be seen from the side, with a sky behind it.
    bool isSideView() const { return m_isSideView; }

    /// Whether a layer marks where one cannot walk, over others that show the level itself.
    bool isOverlay(int group) const { return m_overlays.contains(group); }

private:
    using Looks = QHash<quint32, Look>;

    Looks looksOfGrid(const Census &census, const Grid &grid);
    Looks looksOfLayer(const Census &census, const QString &name, bool isGround);
    Looks looksOfSokoban() const;
    QRgb nextWall();

    const Scene &m_scene;
    const Theme *m_theme = themes.data();
    std::vector<Looks> m_looks; ///< By group.
    QSet<int> m_overlays;
    bool m_isSideView = false;
    size_t m_wallsUsed = 0;
};

} // namespace stowpix::level
