#include "social/Players.h"

#include "base/Picture.h"
#include "dog/Dogs.h"
#include "kinds/BuiltInKinds.h"
#include "support/Paths.h"

#include <QJsonDocument>
#include <QNetworkReply>
#include <QRandomGenerator>
#include <QTest>
#include <QUrlQuery>

namespace stowpix::test {

namespace {

QByteArray randomLevel(QRandomGenerator &random)
{
    QByteArray grid = "##########\n#@ $   . #\n";
    for (int row = 0; row < 6; ++row) {
        grid += '#';
        for (int column = 0; column < 8; ++column)
            grid += random.bounded(3) == 0 ? '#' : ' ';
        grid += "#\n";
    }
    return grid + "##########\n";
}

QByteArray randomVehicle(QRandomGenerator &random)
{
    QByteArrayList blocks;
    for (int place = 0; place < 24; ++place) {
        blocks +=
            u"{'t':'%1','p':{'x':%2.0,'y':%3.0,'z':%4.0},'r':%5}"_s.arg(place == 19 ? "GSOCockpit_111" : "GSOBlock_111")
                .arg(place % 3)
                .arg(place / 15)
                .arg(place / 3 % 5)
                .arg(random.bounded(24))
                .toLatin1()
                .replace('\'', '"');
    }
    return blocks.join('|');
}

/// Fills in snac's log-in form, and follows its redirect back to Stowpix.
void browseToSnac(const QUrl &address, const QJsonValue &account)
{
    const QUrlQuery query(address);
    const auto asked = [&](const char *name) { return query.queryItemValue(name, QUrl::FullyDecoded); };
    const Fields form{{"login", account["login"].toString()},
                      {"passwd", account["password"].toString()},
                      {"redir", asked("redirect_uri")},
                      {"cid", asked("client_id")},
                      {"state", asked("state")}};
    QNetworkRequest request(addressOn(address, "/oauth/x-snac-login"));
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/x-www-form-urlencoded");
    auto *browser = new QNetworkAccessManager;
    QObject::connect(browser->post(request, encodeFields(form)), &QNetworkReply::finished, browser,
                     &QObject::deleteLater);
}

} // namespace

Creation freshCreation(const QString &kind)
{
    QRandomGenerator &random = *QRandomGenerator::global();
    Creation creation =
        kind == "dog" ? dog::fixtures::creationOf(dog::fixtures::randomDog(random))
                      : readBytes(builtInKinds(), kind == "level" ? randomLevel(random) : randomVehicle(random), {})
                            .front()
                            .value();
    creation.kind = builtInKinds().named(kind);
    if (creation.name.isEmpty())
        creation.name = kind == "level" ? "Tight corner" : "Brick on a mission";
    return creation;
}

Draft lightDraft(const Creation &creation)
{
    QImage dot(2, 1, QImage::Format_RGB32);
    dot.fill(Qt::red);
    return {"#stowpix " + makeCodes(builtInKinds(), creation).value().dense, encodePicture(dot, "jpeg"), dot.size(),
            "A dot"};
}

Result<std::vector<Find>> readWholeFeed(Session &session, const Feed &feed)
{
    std::vector<Find> finds;
    for (FeedReader reader(builtInKinds(), feed); !reader.atEnd();) {
        TRY(reader.readPage(session, [&](Find find) {
            if (find.isWorthShowing())
                finds.push_back(std::move(find));
            return Status();
        }));
    }
    return finds;
}

QStringList idsIn(const std::vector<Find> &finds)
{
    QStringList ids;
    for (const Find &find : finds) {
        for (const Creation &creation : find.creations)
            ids += creation.id();
    }
    return ids;
}

Result<std::vector<Outcome>> addedReposts(Session &session, Library &library)
{
    std::vector<Outcome> all;
    TRY(addReposts(session, library, 10, [&](const std::vector<Outcome> &outcomes, ImportProgress) {
        all.insert(all.end(), outcomes.begin(), outcomes.end());
    }));
    return all;
}

QJsonValue testnet()
{
    const QString path = qEnvironmentVariable("TESTNET_JSON");
    return path.isEmpty() ? QJsonValue(QJsonValue::Undefined) : QJsonDocument::fromJson(contentOf(path)).object();
}

void addNetworkRows()
{
    QTest::addColumn<QString>("network");
    for (const Network *network : builtInNetworks()) {
        if (network->service())
            QTest::newRow(qPrintable(network->name())) << network->name();
    }
}

void useTestnet()
{
    const QJsonValue bluesky = testnet()["bluesky"];
    qputenv("STOWPIX_LOOPBACK",
            u"plc.directory=%1 public.api.bsky.app=%2"_s.arg(bluesky["plc"].toString(), bluesky["appview"].toString())
                .toLatin1());
}

Credentials credentialsOf(const QString &network, const QString &player)
{
    const QJsonValue server = testnet()[network], account = server["accounts"][player];
    if (network == "bluesky")
        return {account["handle"].toString(), account["appPassword"].toString()};
    return {server["url"].toString(), {}, [account](const QUrl &address) { browseToSnac(address, account); }};
}

} // namespace stowpix::test
