#include "kinds/vehicle/Snapshot.h"

#include "base/Compression.h"
#include "base/Picture.h"
#include "kinds/vehicle/Conversion.h"
#include "kinds/vehicle/GameJson.h"
#include "kinds/vehicle/portrait/VehiclePortrait.h"
#include "pixels/LowBits.h"
#include "pixels/Png.h"

#include <QDir>
#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <span>

namespace stowpix::vehicle {
namespace {

constexpr QByteArrayView snapshotMark = "TTTechData";

/// Each field starts on a new pixel. The version between mark and length is 0, and the game ignores it.
constexpr qint64 lengthPixel = 30, bodyPixel = 41;

bool holdsSnapshot(const QImage &picture)
{
    return readLowBits(picture, RowOrder::BottomUp, 0, snapshotMark.size()) == snapshotMark;
}

Result<Node> jsonInPicture(const QImage &picture)
{
    if (!holdsSnapshot(picture))
        return fail(Text::tr("It holds no TerraTech snapshot. Ask for the original PNG file."));
    const QByteArray length = readLowBits(picture, RowOrder::BottomUp, lengthPixel, 4).leftJustified(4, '\0');
    // The length may count padding after the gzip data, which a picture cropped from the top can do without.
    const QByteArray body =
        readLowBits(picture, RowOrder::BottomUp, bodyPixel, qFromLittleEndian<quint32>(length.data()));
    Result<QByteArray> text = expand(body, Packing::Gzip);
    if (!text && text.error().cause != Error::TooLarge)
        return fail(Text::tr("The snapshot was cropped or painted over. Ask for the original PNG file."));
    TRY(text);
    if (const qsizetype lineEnd = text->indexOf('\n'); lineEnd >= 0)
        text->truncate(lineEnd); // The game reads no further.
    return std::move(Input(*text).json());
}

/// The snapshot that a JSON file is or wraps, or null.
Node *snapshotInJson(Node &root)
{
    Node *snapshot = isSnapshot(root) ? &root : root.find("techSnapshotData");
    return snapshot && isSnapshot(*snapshot) ? snapshot : nullptr;
}

/// Makes a picture opaque, and wipes whatever it hid. Returns its pixels.
std::span<QRgb> wipe(QImage &picture)
{
    picture.convertTo(QImage::Format_RGB32);
    const std::span pixels(reinterpret_cast<QRgb *>(picture.bits()), size_t(picture.width()) * picture.height());
    for (QRgb &pixel : pixels)
        pixel &= 0xfffefefe;
    return pixels;
}

/// The game's picture of the vehicle, if it is worth showing. Its low bits, and so the player's profile, are wiped.
QByteArray coverFrom(QImage picture)
{
    constexpr int smallestSide = 128, largestSide = 1600;
    if (std::min(picture.width(), picture.height()) < smallestSide)
        return {};
    const std::span<QRgb> pixels = wipe(picture);
    if (std::all_of(pixels.begin(), pixels.end(), [&](QRgb pixel) { return pixel == pixels.front(); }))
        return {};
    if (std::max(picture.width(), picture.height()) > largestSide)
        picture = picture.scaled(largestSide, largestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    return encodePicture(picture, "jpeg", 90);
}

/// A picture of the game's usual size, or as much larger as the bytes need.
Result<QImage> pictureFor(const Creation &creation, qint64 bytes)
{
    QSize size(640, 400);
    if (const double ratio = double(pixelsForLowBits(bytes)) / (size.width() * size.height()); ratio > 1)
        size = size * std::sqrt(ratio) + QSize(1, 1);
    TRY(within(Limit::Pixels, qint64(size.width()) * size.height()));
    const Result<QImage> cover =
        creation.cover.isEmpty() ? fail(QString()) : decodePicture(creation.cover, Orientation::Upright);
    if (!cover)
        return portraitOf(vehicleIn(*creation.content).value())->picture(size);
    QRect middle({}, size.scaled(cover->size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    middle.moveCenter(cover->rect().center());
    return cover->copy(middle).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

Result<QByteArray> bitsOfSnapshot(const QByteArray &json)
{
    const QByteArray text = json + "\r\n";
    TRY(within(Limit::ExpandedBytes, text.size()));
    const QByteArray body = compress(text, Packing::Gzip);
    std::array<char, 4> length{};
    qToLittleEndian(quint32(body.size()), length.data());

    // The fields do not start on whole bytes, so they are laid out on a strip of pixels and read off it again.
    QImage strip(int(bodyPixel + pixelsForLowBits(body.size() + 1)), 1, QImage::Format_RGB32);
    strip.fill(Qt::black);
    writeLowBits(strip, RowOrder::BottomUp, 0, snapshotMark);
    writeLowBits(strip, RowOrder::BottomUp, lengthPixel, length);
    writeLowBits(strip, RowOrder::BottomUp, bodyPixel, body);
    return readLowBits(strip, RowOrder::BottomUp, 0, lowBitRoom(strip.size()));
}

class SnapshotFormat : public Format {
public:
    Info info() const override { return {u"snapshot"_s, Text::tr("TerraTech snapshot"), {u"png"_s}, false}; }

    Match recognise(Input &input) const override
    {
        if (mentionsMember(input, {"m_BlockSpecs"_L1}))
            return !input.isText() || !input.json() || snapshotInJson(*input.json()) ? Match::Whole : Match::No;
        if (input.picture())
            return holdsSnapshot(*input.picture()) ? Match::Whole : Match::No;
        return input.suffix() == u"tdc" && !input.isText() ? Match::Whole : Match::No;
    }

    Result<std::vector<Creation>> read(Input &input, const Companions &) const override
    {
        const Result<QImage> &picture = input.picture();
        if (!picture && picture.error().cause != Error::Unrecognised)
            return fail(picture.error());
        TRY_LET(root, picture ? jsonInPicture(*picture) : takeGameJson(input));
        Node *snapshot = snapshotInJson(root);
        if (!snapshot)
            return fail(Text::tr("The vehicle has no blocks."));
        snapshot->key.clear();
        makeShareable(*snapshot);
        TRY(vehicleIn(*snapshot));
        const QString name = nameOf(*snapshot);
        Creation vehicle = creation(std::move(*snapshot), name);
        if (picture)
            vehicle.cover = coverFrom(*picture);
        return std::vector{std::move(vehicle)};
    }

    Result<GameFile> write(const Creation &creation, const Companions &) const override
    {
        const GameFile converted = toSnapshot(creation);
        TRY_LET(bits, bitsOfSnapshot(converted.bytes));
        TRY_LET(picture, pictureFor(creation, bits.size()));
        wipe(picture);
        writeLowBits(picture, RowOrder::BottomUp, 0, bits);
        return GameFile{writePng(picture), converted.losses};
    }
};

} // namespace

const Format &snapshotFormat()
{
    static const SnapshotFormat format;
    return format;
}

Result<QByteArray> snapshotBits(const Creation &creation)
{
    return bitsOfSnapshot(toSnapshot(creation).bytes);
}

std::vector<GameFolder> snapshotFolders(const QString &home, const QString &documents)
{
    const QString proton = u"/steamapps/compatdata/285920/pfx/drive_c/users/steamuser/Documents"_s;
    std::vector<GameFolder> folders;
    for (const QString &parent :
         QStringList{documents, home, home + u"/.steam/steam"_s + proton, home + u"/.local/share/Steam"_s + proton}) {
        const QDir game(parent + u"/My Games/TerraTech"_s);
        // Early versions had no folder for the account.
        for (const QString &account : QStringList(QString()) + game.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QString path = QDir(QDir(game.filePath(account)).filePath(u"Snapshots"_s)).canonicalPath();
            const auto isSame = [&](const GameFolder &folder) { return folder.path == path; };
            if (QFileInfo(path).isDir() && std::none_of(folders.begin(), folders.end(), isSame))
                folders.push_back(
                    {account.isEmpty() ? u"TerraTech"_s : u"TerraTech (%1)"_s.arg(account), path, &snapshotFormat()});
        }
    }
    return folders;
}

} // namespace stowpix::vehicle
