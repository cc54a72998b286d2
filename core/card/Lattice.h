#pragma once

#include "card/Waves.h"

// A bit in a wave's strength. Measured in steps, a one is a quarter above a whole number and a zero a quarter below.
// Where a card is plain the bit is therefore the strength's sign, which holds when a compressor smooths the wave;
// where it is busy, the picture's own strength is moved by a quarter step on average, however large it is.

namespace stowpix {

/// How far to move a strength so that it holds `bit`.
float distanceToBit(float strength, float step, bool bit);

/// From 1 where a strength, in steps, holds a one to -1 where it holds a zero.
float leaning(float steps);

/// A belief for each patch of each band in turn, as `TurboCode` takes them. It undoes blur, sharpening and changes of
/// contrast, and discounts the bands and patches that have suffered most.
std::vector<float> beliefsFrom(std::vector<Strengths> strengths, const std::vector<Band> &bands, float step);

} // namespace stowpix
