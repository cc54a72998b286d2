#pragma once

#include "kinds/level/LevelFormat.h"

#include <QList>
#include <QStringView>

namespace stowpix::level {

/// A format whose content is one grid: an object whose first member is `Cells`, followed by strings if need be.
class GridFormat : public LevelFormat {
public:
    Status check(const Node &content) const override;
    Scene scene(const Node &content, NamedFiles &) const override;

    static Node contentOf(Grid grid);
    static const Grid &gridIn(const Node &content) { return *content.children.front().grid; }

protected:
    /// Text that is not XML or JSON, nor JSON that was cut short.
    static bool isPlainText(Input &input);

    static Result<QStringView> textIn(Input &input);

    /// Adds a string to the content, unless it is empty.
    static void keep(Node &content, std::string key, QStringView text);
};

using Lines = QList<QStringView>;

/// The lines of a text, whatever ends them, without the empty ones at its end.
Result<Lines> linesOf(QStringView text);

QString linePlace(qsizetype index);

} // namespace stowpix::level
