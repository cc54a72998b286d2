#pragma once

#include "kinds/dog/Traits.h"

#include <QStringList>

/// What players read for a dog's traits. A part that is absent has an empty name.
namespace stowpix::dog {

QString nameOf(Age age);
QString nameOf(Eyes eyes);
QString nameOf(Mouth mouth);
QString nameOf(Nose nose);
QString nameOf(Ears ears);
QString nameOf(Tail tail);
QString nameOf(Wings wings);
QString nameOf(Horns horns);
QString nameOf(Pattern pattern);

/// The nearest everyday word.
QString nameOf(const QColor &colour);

/// The ways in which a dog is not ordinary, from a record's personality digits.
QStringList temperament(const QString &digits);

QStringList voice(const Genome &genome);

/// Recessive genes that a dog has one copy of: it does not show them, but its puppies may.
QStringList carriedGenes(const Genome &genome);

} // namespace stowpix::dog
