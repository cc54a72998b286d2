#pragma once

#include <QIcon>
#include <QPalette>

namespace stowpix::desktop {

enum class Theme { System, Light, Dark };

/// Sets the whole application's style and palette. `QPalette::Dark` is quiet text, and `Mid` is for borders.
void applyTheme(Theme theme);

/// One of resources/icons, drawn in a colour of the palette that is current when it is painted.
QIcon icon(const QString &name, QPalette::ColorRole role = QPalette::Text);

/// The same, in a colour of its own.
QIcon icon(const QString &name, QColor colour);

} // namespace stowpix::desktop
