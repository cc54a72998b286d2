#pragma once

#include "base/Error.h"
#include "kinds/dog/Record.h"

#include <QJsonObject>

class QRandomGenerator;

/// Dogs for tests.
namespace stowpix::dog::fixtures {

/// A well-formed dog with random genes.
Record randomDog(QRandomGenerator &random, Record::Layout layout = Record::WithVersion);

/// A valid record whose genes have any length, and bars anywhere.
Record scrambledGenes(QRandomGenerator &random);

/// The standard dog, changed gene by gene.
class Design {
public:
    Design();

    Design &field(int offset, std::string_view bits);
    Design &segment(int index, std::string bits);
    Design &pair(int index, std::string_view alleles);

    Record record() const;

private:
    std::string m_fixed, m_pairs;
    std::vector<std::string> m_segments;
};

/// What the format reads from a text.
Result<std::vector<Creation>> readDogs(const QString &text);

Creation creationOf(const Record &record);

/// The lines of a JSON Lines file in the corpus.
std::vector<QJsonObject> corpusRows(const QString &path);

} // namespace stowpix::dog::fixtures
