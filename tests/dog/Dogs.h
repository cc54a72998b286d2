#pragma once

#include "base/Error.h"
#include "kinds/dog/Record.h"

#include <QJsonObject>

class QRandomGenerator;

/// Dogs for tests.
namespace stowpix::dog::fixtures {

/// A well-formed dog with random genes.
Record randomDog(QRandomGenerator &random, Record::Layout layout = Record::WithVersion);

/// What the format reads from a text.
Result<std::vector<Creation>> readDogs(const QString &text);

Creation creationOf(const Record &record);

/// The lines of a JSON Lines file in the corpus.
std::vector<QJsonObject> corpusRows(const QString &path);

} // namespace stowpix::dog::fixtures
