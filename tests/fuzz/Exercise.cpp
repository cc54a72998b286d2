#include "fuzz/Exercise.h"

#include "code/Envelope.h"
#include "exchange/Reader.h"
#include "exchange/Writer.h"
#include "kinds/BuiltInKinds.h"
#include "model/FlatTree.h"
#include "model/Portrait.h"

#include <QRandomGenerator>

namespace stowpix::fuzz {
namespace {

/// In bytes of a flat tree. Larger creations would leave the fuzzer few runs.
constexpr qsizetype largestExercised = 20'000, largestModelled = 1000;

void requireConversion(const Creation &creation, const Format &format, const Source &source)
{
    const Result<GameFile> file = writeAs(creation, format);
    if (!file)
        return;
    const Finding again = readBytes(builtInKinds(), file->bytes, {}, {&format, source.companions}).front();
    if (!source.isGameFile)
        return;
    const QString route = creation.format->name() + u" to "_s + format.name();
    require(again.has_value(), route + u" cannot be read: "_s + (again ? QString() : again.error().message));
    if (&format == creation.format && file->losses.isEmpty())
        require(again->id() == creation.id() || writeAs(*again, format).value().bytes == file->bytes,
                route + u" gives another creation"_s);
}

void requireEnvelope(const Creation &creation, Effort effort)
{
    const Result<Creation> again =
        seal(creation, effort).and_then([](const QByteArray &envelope) { return unseal(builtInKinds(), envelope); });
    require(again && *again->content == *creation.content && again->name == creation.name,
            u"An envelope does not give its creation back"_s);
}

} // namespace

void require(bool promise, const QString &what)
{
    if (!promise)
        qFatal("%s", qPrintable(what));
}

void exercise(const Creation &creation, const Source &source)
{
    creation.kind->describe(creation);
    creation.kind->details(creation);
    const QByteArray flat = flatten(*creation.content);
    if (flat.size() > largestExercised)
        return;
    // The content picks among the slower steps, so a finding can be repeated.
    QRandomGenerator random(qChecksum(flat));
    const std::vector<const Format *> formats = formatsFor(creation);
    for (const Format *format : formats) {
        if (random.bounded(format->info().isText ? int(formats.size() + 1) / 2 : 16) == 0)
            requireConversion(creation, *format, source);
    }
    if (random.bounded(4) == 0)
        creation.kind->portrait(creation)->picture({32, 32});
    if (random.bounded(16) == 0)
        requireEnvelope(creation, flat.size() < largestModelled ? Effort::Shortest : Effort::Quickest);
}

} // namespace stowpix::fuzz
