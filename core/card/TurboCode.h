#pragma once

#include <QByteArray>

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace stowpix {

/// Error correction for a message of any size at any rate: two recursive convolutional codes of eight states, one
/// over the message and one over a shuffle of it. The coded bits are the message, then up to four streams of parity,
/// then all of that again, so that any first part of them is a good code.
/// The codes are not terminated: the message's last byte is less well guarded, and should hold nothing.
class TurboCode {
public:
    explicit TurboCode(int messageBytes);

    /// The first `count` coded bits.
    std::vector<bool> encode(QByteArrayView message, int count) const;

    /// A belief is positive for a one and negative for a zero, in proportion to its certainty, on any scale.
    /// Gives the first guess that `isRight` accepts.
    std::optional<QByteArray> decode(std::span<const float> beliefs,
                                     const std::function<bool(const QByteArray &)> &isRight) const;

private:
    /// Calls `visit(index, stream, bit)` for each of the first `count` coded bits.
    template <typename Visit>
    void visitCodedBits(int count, Visit visit) const;

    int m_bits;
    std::vector<int> m_shuffle; ///< The message bit that the second code takes at each step.
};

} // namespace stowpix
