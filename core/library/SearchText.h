#pragma once

#include <QString>

namespace stowpix {

/// Text as the search index holds it: words without case or accents, a space between them.
/// In scripts that are written without spaces, and among emoji, each character is a word.
QString searchWords(const QString &text);

/// What a player typed, as an FTS5 query that holds none of their punctuation. Empty if they typed no word.
QString searchQuery(const QString &typed);

/// Orders names without regard to case or accents, and "level 9" before "level 10".
QString sortingName(const QString &name);

} // namespace stowpix
