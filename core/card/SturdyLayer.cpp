#include "card/SturdyLayer.h"

#include "card/Lattice.h"
#include "card/Layout.h"
#include "card/TurboCode.h"
#include "code/Envelope.h"
#include "pixels/Luma.h"

#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <random>

namespace stowpix {
namespace {

// The label is one band that names the grade, which gives the message's size. Grade 0 has no message.
// It also tells the version: the last grade is kept for every later one, which may change all but frame and label.
constexpr Band labelBand{1, 1};
constexpr float labelStep = 60;
constexpr int gradeCount = 64, laterVersionGrade = gradeCount - 1;

// A message is 16 bits for the envelope's length and the cover flag, the envelope, and at least one zero.
constexpr int lengthSize = 2, messageOverhead = lengthSize + 1;
constexpr quint16 coverBit = 0x8000;

struct Plan {
    int bytes;
    int bands;
    float step;
};

/// A small message gets a lower code rate and a fainter mark; a large one spreads into finer, frailer bands.
constexpr Plan planOf(int grade)
{
    constexpr std::array<Plan, 9> octaves{{{48, 6, 65},
                                           {96, 8, 65},
                                           {192, 11, 65},
                                           {384, 16, 66},
                                           {768, 23, 68},
                                           {1536, 34, 56},
                                           {3072, 58, 46},
                                           {6144, 108, 35},
                                           {12288, 180, 28}}};
    const Plan &low = octaves[(grade + 1) / 8], &high = octaves[(grade + 1) / 8 + 1];
    const int eighths = (grade + 1) % 8;
    const auto between = [&](auto from, auto to) { return (from * (8 - eighths) + to * eighths) / 8; };
    return {between(low.bytes, high.bytes), between(low.bands, high.bands), between(low.step, high.step)};
}

static_assert(planOf(laterVersionGrade - 1).bytes == sturdyRoom + messageOverhead);

/// The lowest frequencies, but for the mean brightness and the label.
std::vector<Band> messageBands(int count)
{
    std::vector<Band> bands;
    for (int across = 0; across < 16; ++across) {
        for (int down = 0; down < 16; ++down) {
            if (across != down || across > labelBand.across)
                bands.push_back({across, down});
        }
    }
    std::stable_sort(bands.begin(), bands.end(),
                     [](const Band &a, const Band &b) { return a.squaredFrequency() < b.squaredFrequency(); });
    bands.resize(count);
    return bands;
}

/// In each patch the label holds bit `grade` of that patch's word.
const std::array<quint64, patchCount> &labelWords()
{
    static const auto words = [] {
        std::array<quint64, patchCount> made{};
        std::generate(made.begin(), made.end(), std::mt19937_64());
        return made;
    }();
    return words;
}

/// Coded bits are flipped at random, so that a run of zeros does not show as a pattern.
class Flips {
public:
    bool next() { return m_random() >> 30; }

private:
    std::minstd_rand m_random;
};

std::optional<int> readLabel(const QImage &luma, const QRectF &frame)
{
    constexpr float leastDeviations = 5.5; // Chance passes this about once in a million frames.
    const Strengths strengths = measureWaves(luma, frame, {labelBand}).front();
    std::array<float, gradeCount> votes{};
    float variance = 0;
    for (int patch = 0; patch < patchCount; ++patch) {
        const float lean = leaning(strengths[patch] / labelStep);
        const std::array vote{-lean, lean};
        const quint64 word = labelWords()[patch];
        for (int grade = 0; grade < gradeCount; ++grade)
            votes[grade] += vote[word >> grade & 1];
        variance += lean * lean;
    }
    const auto best = std::max_element(votes.begin(), votes.end());
    if (*best <= leastDeviations * std::sqrt(variance))
        return {};
    return int(best - votes.begin());
}

QByteArray messageOf(const Cargo &cargo, int size)
{
    QByteArray length(lengthSize, '\0');
    qToLittleEndian<quint16>(cargo.envelope.size() | (cargo.hasCover ? coverBit : 0), length.data());
    return (length + cargo.envelope).leftJustified(size, '\0');
}

Cargo cargoOf(const QByteArray &message)
{
    const auto length = qFromLittleEndian<quint16>(message.constData());
    return {message.mid(lengthSize, length & ~coverBit), (length & coverBit) != 0};
}

} // namespace

void writeSturdyLayer(QImage &card, const Cargo &cargo, double mostError)
{
    int grade = cargo.envelope.isEmpty() ? 0 : 1;
    while (planOf(grade).bytes < cargo.envelope.size() + messageOverhead)
        ++grade;
    const Plan plan = planOf(grade);
    std::vector<Band> bands = messageBands(grade == 0 ? 0 : plan.bands);
    std::vector<bool> bits = TurboCode(plan.bytes).encode(messageOf(cargo, plan.bytes), int(bands.size()) * patchCount);
    Flips flips;
    for (auto &&bit : bits)
        bit = bit != flips.next();
    bands.push_back(labelBand);
    for (const quint64 word : labelWords())
        bits.push_back(word >> grade & 1);

    std::vector<Strengths> changes = measureWaves(lumaOf(card), layout::frameOfCard(card.width()), bands);
    double energy = 0;
    auto bit = bits.cbegin();
    for (Strengths &band : changes) {
        for (float &change : band) {
            change = distanceToBit(change, &band == &changes.back() ? labelStep : plan.step, *bit++);
            energy += change * change;
        }
    }

    // When the whole way to every bit costs too much, most of the way reads nearly as well.
    constexpr double roundingError = 1.0 / 3; // Of changes by even amounts.
    const double share = std::min(1.0, layout::side * std::sqrt((mostError - roundingError) / energy));
    for (Strengths &band : changes) {
        for (float &change : band)
            change *= float(share);
    }
    addWaves(card, bands, changes);
}

Result<Cargo> readSturdyLayer(const QImage &luma, const QRectF &frame)
{
    const std::optional<int> grade = readLabel(luma, frame);
    if (!grade)
        return fail(noCard());
    if (*grade == laterVersionGrade)
        return fail(laterCard());
    if (*grade == 0)
        return fail(Text::tr("This card only works as the original file. Ask for it to be sent as a file."));

    const Plan plan = planOf(*grade);
    const std::vector<Band> bands = messageBands(plan.bands);
    std::vector<float> beliefs = beliefsFrom(measureWaves(luma, frame, bands), bands, plan.step);
    Flips flips;
    for (float &belief : beliefs)
        belief *= float(1 - 2 * flips.next());
    const auto message = TurboCode(plan.bytes).decode(beliefs, [](const QByteArray &guess) {
        return isIntact(cargoOf(guess).envelope);
    });
    if (!message)
        return fail(damagedCard());
    return cargoOf(*message);
}

} // namespace stowpix
