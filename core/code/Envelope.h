#pragma once

#include "model/Kinds.h"

namespace stowpix {

class Tables;

enum class Effort {
    Shortest, ///< The kind's model: for codes and the sturdy layer.
    Quickest, ///< A general compressor: for the exact layer.
};

/// A creation as the bytes that codes and cards carry: version, kind, format, name, content and a 32-bit checksum,
/// scrambled.
Result<QByteArray> seal(const Creation &creation, Effort effort);

/// `Shortest` with other tables than the built-in ones, for the trainer.
QByteArray sealWith(Tables &tables, const Creation &creation);

/// The outermost step alone, and its inverse: any bytes, scrambled and with their checksum.
QByteArray envelopeOf(QByteArrayView body);
std::optional<QByteArray> bodyOf(QByteArrayView envelope);

/// True if these are exactly the bytes of one envelope. Costs little, whatever the envelope holds.
bool isIntact(QByteArrayView envelope);

/// The creation again, checked by its kind. The bytes may come from anywhere.
Result<Creation> unseal(const Kinds &kinds, QByteArrayView envelope);

} // namespace stowpix
