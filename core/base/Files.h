#pragma once

#include "base/Error.h"

class QIODevice;

namespace stowpix {

/// The whole of a regular file, within the limit for files.
Result<QByteArray> readFile(const QString &path);

/// All that an open device or pipe gives, within the limit for files.
Result<QByteArray> readAll(QIODevice &device);

/// Writes or replaces a file. It appears whole or not at all.
Status writeFile(const QString &path, QByteArrayView bytes);

/// Writes "title.suffix" into a folder, or "title 2.suffix" and so on: nothing is overwritten.
/// The folder is made if needed, and the file appears whole or not at all. Returns its path.
Result<QString> writeNewFile(const QString &folder, const QString &title, const QString &suffix, QByteArrayView bytes);

/// The error for a file or folder that could not be written. `reason` ends its sentence.
tl::unexpected<Error> cannotWrite(const QString &path, const QString &reason);

/// A player's text as a file name, without suffix, that every system accepts.
QString safeFileName(const QString &title);

} // namespace stowpix
