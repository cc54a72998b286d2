#pragma once

#include "code/Contexts.h"

#include <map>
#include <optional>
#include <vector>

namespace stowpix {

/// The latest integer under each key of a tree, and what the level formats let one work out from those.
/// A key is `hashOf` its name; an item of a short array has `hashOf(key, index)`.
/// All of it is only ever a guess, so a tree that breaks the formats' rules is merely longer.
class Facts {
public:
    void note(quint32 key, qint64 value);
    void noteGrid(int width, int height);

    /// What the value under this key would be by the format's rules.
    std::optional<qint64> expected(quint32 key) const;

    /// The size of a tile in pixels, of which positions tend to be multiples. At least 1.
    qint64 tileSize() const;

    /// Of the next grid, or zero.
    qint64 gridWidth() const { return m_gridWidth; }
    qint64 gridHeight() const { return m_gridHeight; }

    /// How many tiles make a row of the tileset that holds this one, or zero.
    qint64 columnsAround(quint32 tile) const;

private:
    struct Tileset {
        qint64 firstTile = 0, columns = 0;
    };

    qint64 latest(quint32 key) const;
    qint64 operator[](std::string_view name) const { return latest(hashOf(name)); }
    qint64 item(std::string_view name, int index) const { return latest(hashOf(hashOf(name), index)); }

    std::map<quint32, qint64> m_latest;
    std::vector<Tileset> m_tilesets;
    std::map<qint64, qint64> m_columnsByUid;
    qint64 m_tileSize = 0, m_gridWidth = 0, m_gridHeight = 0;
};

} // namespace stowpix
