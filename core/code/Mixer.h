#pragma once

#include <QtGlobal>

#include <array>
#include <span>

namespace stowpix {

/// Logistic mixing: the log-odds of a decision are a weighted sum of its inputs, and the weights follow the error.
/// An input's weight is the sum of one weight from each chosen set, so a rare situation starts from the common ones.
///
/// The loops run over blocks of fixed size, which compilers turn into vector instructions on any processor. All sums
/// wrap around, so that no stream can make them undefined.
namespace mixer {

constexpr int blockSize = 8;

/// A weight of 1 is 2^22; mixing and the learned tables drop this many low bits.
constexpr int spareBits = 10;

using Sets = std::array<qint32 *, 5>;

/// Inputs and the result are log-odds in 256ths. There are whole blocks of inputs.
int mix(std::span<const qint16> inputs, const Sets &sets);

/// Moves each weight by its input times the error, which is in 65,536ths; less when the inputs are strong.
void train(std::span<const qint16> inputs, const Sets &sets, int error);

} // namespace mixer
} // namespace stowpix
