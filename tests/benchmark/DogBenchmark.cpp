#include "benchmark/Benchmark.h"
#include "code/Envelope.h"
#include "kinds/dog/DogKind.h"
#include "model/Input.h"
#include "model/Portrait.h"
#include "support/Paths.h"

using namespace stowpix;
using namespace stowpix::benchmark;

STOWPIX_BENCHMARK(dogs)
{
    const Kind &kind = dog::kind();
    const auto read = [&](const QByteArray &text) {
        Input input(text);
        return kind.formats().front()->read(input, {});
    };
    const QByteArray code = test::contentOf(test::sourcePath(u"resources/samples/Nimbus.txt"_s));
    Creation dog = read(code)->front();
    dog.kind = &kind;

    const auto search = [&](const QString &what, const QByteArray &line) {
        const QByteArray text = line.repeated((4 << 20) / line.size());
        report(u"Search 4 MB of "_s + what, bestTime([&] { std::ignore = read(text); }), u"ms"_s);
    };
    search(u"chat"_s, "[12:04] Sam: what a good dog! ^^\n");
    search(u"chat with codes"_s, "[12:04] Sam: here is mine " + code + " do you like it?\n");
    search(u"damaged codes"_s, code.first(150) + '\n');

    report(u"Describe a dog"_s, bestTime([&] { kind.describe(dog); }), u"ms"_s);
    report(u"Seal a dog"_s, bestTime([&] { std::ignore = seal(dog, Effort::Shortest); }), u"ms"_s);
    for (const int side : {128, 900})
        report(u"Draw a dog at %1 pixels"_s.arg(side), bestTime([&] {
                   kind.portrait(dog)->picture({side, side});
               }),
               u"ms"_s);
}
