#include "desktop/sharing/Sharing.h"

#include "base/Files.h"
#include "desktop/importing/Parcel.h"
#include "desktop/shell/Widgets.h"
#include "exchange/FolderWatcher.h"
#include "exchange/InOrder.h"
#include "exchange/Writer.h"
#include "social/Composing.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QDrag>
#include <QMimeData>

namespace stowpix::desktop {
namespace {

constexpr size_t mostDragged = 50; // Their cards are made while the button is held.

QMimeData *mimeOfCards(const QStringList &paths, const Card &first)
{
    auto *data = new QMimeData;
    QList<QUrl> urls;
    for (const QString &path : paths)
        urls << QUrl::fromLocalFile(path);
    data->setUrls(urls);
    if (paths.size() == 1) {
        for (const QString &type : pngMimeTypes())
            data->setData(type, first.png);
        data->setImageData(first.picture);
    }
    return data;
}

} // namespace

QStringList Sharing::Batch::texts() const
{
    QStringList texts;
    for (const Shared &shared : made)
        texts << shared.text;
    return texts;
}

Sharing::Sharing(const Desk &desk) : m_desk(desk)
{
    m_pool.setMaxThreadCount(4);
    const Actions &actions = desk.actions;
    const auto on = [this](QAction *action, auto run) { connect(action, &QAction::triggered, this, run); };
    const auto copied = [this] { return Text::tr("Copied %n codes.", nullptr, int(m_selection.size())); };
    on(actions.copyCode, [=, this] { copyTexts(codeMaker(Spelled::Plain), copied()); });
    on(actions.copyDense, [=, this] { copyTexts(codeMaker(Spelled::Dense), copied()); });
    on(actions.copyLink, [=, this] { copyTexts(codeMaker(Spelled::Link, m_desk.settings.linkPage.get()), copied()); });
    on(actions.copyGameCode, [this] {
        const auto asText = [](Library &, const Creation &, const QByteArray &bytes) {
            return QString::fromUtf8(bytes);
        };
        copyTexts(gameFileMaker(nullptr, asText), Text::tr("Copied it as its game reads it."));
    });
    on(actions.copyCard, [this] { copyCard(m_selection.front(), {}); });
    on(actions.exportCard, [this] { exportCards(m_selection, {}); });
    on(actions.saveCards, [this] {
        chooseFolder(titleOf(m_desk.actions.saveCards),
                     [this, keys = m_selection](const QString &folder) { saveFiles(keys, cardMaker(folder, {})); });
    });
    on(actions.saveCodes, [this] { saveCodes(); });
    connect(actions.saveAs, &QMenu::aboutToShow, this, &Sharing::offerFormats);
}

Sharing::Maker Sharing::codeMaker(Spelled spelled, const QString &page) const
{
    return [spelled, page, coded = m_coded](Library &library, const Creation &creation) -> Result<Shared> {
        const Creation &known = coded.first;
        const bool isKnown =
            known.format == creation.format && known.name == creation.name && *known.content == *creation.content;
        TRY_LET(codes, isKnown ? coded.second : makeCodes(library.kinds(), creation));
        if (!page.isEmpty()) {
            TRY_LET(link, pageLink(page, codes.plain));
            return Shared{link};
        }
        return Shared{spelled == Spelled::Plain ? codes.plain : spelled == Spelled::Dense ? codes.dense : codes.link()};
    };
}

Sharing::Maker Sharing::cardMaker(const QString &folder, const CardOptions &options)
{
    return [=](Library &library, const Creation &creation) -> Result<Shared> {
        TRY_LET(card, makeCard(library.kinds(), creation, options));
        TRY_LET(path, exportInto(library, folder, creation.name, u"png"_s, card.png));
        return Shared{path, {card.survival}};
    };
}

void Sharing::share(const Keys &keys, const Maker &make, const std::function<void(const Batch &)> &done)
{
    const auto job = [keys, make, door = m_desk.store.door(),
                      task = m_desk.messages.startTask(Text::tr("Preparing…"))] {
        Batch batch;
        const auto makeOne = [&](EntryKey key, Library &library) -> Result<Shared> {
            TRY_LET(creation, loadEntry(library, key));
            return make(library, creation).map_error([&](const Error &error) {
                return error.cause == Error::System ? error : Error{error.cause, explain(creation.title(), error)};
            });
        };
        const auto collect = [&](Result<Shared> shared) {
            if (shared && !batch.made.empty())
                shared->card = {};
            if (shared)
                batch.made.push_back(std::move(*shared));
            else if (shared.error().cause == Error::System)
                batch.status = fail(shared.error()); // A full disk would refuse all the others too.
            else
                batch.refusals << shared.error().message;
            task->setProgress(qint64(batch.made.size()) + batch.refusals.size(), qint64(keys.size()));
        };
        InOrder making;
        for (const EntryKey key : keys) {
            if (task->isCancelled())
                batch.status = fail(Error::Cancelled, Text::tr("Cancelled."));
            if (!batch.status)
                break;
            making.add(door.bound(std::bind_front(makeOne, key)), collect);
        }
        making.finish();
        return batch;
    };
    // What was just renamed or given a picture must go out that way.
    m_desk.store.afterWrites(this, [this, job, done] { inBackground(this, job, done, m_pool); });
}

void Sharing::conclude(const Batch &batch, const QString &done, const std::vector<Offer> &offers)
{
    if (batch.made.empty())
        return m_desk.messages.sumUp({}, batch.refusals, batch.status);
    QStringList sentences{done};
    for (const Shared &shared : batch.made)
        sentences += shared.notes;
    sentences.removeDuplicates();
    m_desk.messages.sumUp(sentences.join(u' '), batch.refusals, batch.status, offers);
}

void Sharing::copyTexts(const Maker &make, const QString &done)
{
    share(m_selection, make, [this, done, copy = ++m_copies](const Batch &batch) {
        if (copy != m_copies) // A later copy must not be overtaken.
            return;
        if (!batch.status || !batch.refusals.isEmpty())
            return m_desk.messages.sumUp({}, batch.refusals, batch.status);
        QApplication::clipboard()->setText(batch.texts().join(u'\n'));
        conclude(batch, done);
    });
}

void Sharing::copyCard(EntryKey key, const CardOptions &options)
{
    share({key}, outboxCardMaker(options), [this, copy = ++m_copies](const Batch &batch) {
        if (copy != m_copies)
            return;
        if (!batch.made.empty())
            QApplication::clipboard()->setMimeData(mimeOfCards(batch.texts(), batch.made.front().card));
        conclude(batch, Text::tr("Copied the card."));
    });
}

Sharing::Maker Sharing::outboxCardMaker(const CardOptions &options)
{
    // Each batch has its own folder, so that the files are named just as the creations are.
    const QString folder = m_outbox.filePath(QString::number(++m_outboxes));
    return [=](Library &library, const Creation &creation) -> Result<Shared> {
        TRY_LET(card, makeCard(library.kinds(), creation, options));
        TRY_LET(path, writeNewFile(folder, creation.name, u"png"_s, card.png));
        return Shared{path, {card.survival}, card};
    };
}

void Sharing::dragCards()
{
    if (m_selection.size() > mostDragged)
        return m_desk.messages.warn(
            Text::tr("That is too many to drag. Use “%1”.").arg(titleOf(m_desk.actions.saveCards)));
    share(m_selection, outboxCardMaker({}), [this](const Batch &batch) {
        if (!batch.status || !batch.refusals.isEmpty())
            return m_desk.messages.sumUp({}, batch.refusals, batch.status);
        if (batch.made.empty() || !QApplication::mouseButtons().testFlag(Qt::LeftButton))
            return;
        auto *drag = new QDrag(m_desk.window);
        const Card &first = batch.made.front().card;
        drag->setMimeData(mimeOfCards(batch.texts(), first));
        drag->setPixmap(QPixmap::fromImage(first.picture.scaledToWidth(120, Qt::SmoothTransformation)));
        drag->exec(Qt::CopyAction);
    });
}

void Sharing::exportCards(const Keys &keys, const CardOptions &options)
{
    saveFiles(keys, cardMaker(m_desk.settings.watchedFolders().front(), options));
}

void Sharing::saveCard(EntryKey key, const QString &name, const CardOptions &options)
{
    chooseFile(titleOf(m_desk.actions.exportCard), name, u"png"_s, [=, this](const QString &path) {
        saveFiles({key}, [=](Library &library, const Creation &creation) -> Result<Shared> {
            TRY_LET(card, makeCard(library.kinds(), creation, options));
            TRY(writeFile(path, card.png));
            return Shared{path, {card.survival}};
        });
    });
}

void Sharing::saveFiles(const Keys &keys, const Maker &make)
{
    share(keys, make, std::bind_front(&Sharing::concludeSaving, this));
}

void Sharing::concludeSaving(const Batch &batch)
{
    const QFileInfo first(batch.texts().value(0));
    const QString done = batch.made.size() == 1 ? Text::tr("Saved %1.").arg(first.fileName())
                                                : Text::tr("Saved %n files.", nullptr, int(batch.made.size()));
    conclude(batch, done,
             {{Text::tr("Open Folder"), [first] { QDesktopServices::openUrl(QUrl::fromLocalFile(first.path())); }}});
}

void Sharing::saveCodes()
{
    chooseFile(
        titleOf(m_desk.actions.saveCodes), u"Stowpix"_s, u"txt"_s, [this, keys = m_selection](const QString &path) {
            share(keys, codeMaker(Spelled::Plain), [this, path](const Batch &batch) {
                if (!batch.status || batch.made.empty())
                    return m_desk.messages.sumUp({}, batch.refusals, batch.status);
                inBackground(
                    this,
                    [path, codes = batch.texts()] { return writeFile(path, codes.join(u'\n').toLatin1() + '\n'); },
                    [this, path, refusals = batch.refusals](const Status &written) {
                        if (m_desk.messages.check(written))
                            concludeSaving({{{path}}, refusals});
                    });
            });
        });
}

Sharing::Maker Sharing::gameFileMaker(const Format *wanted, const Delivery &deliver) const
{
    return [=, paths = m_desk.settings.companionPaths.get()](Library &library,
                                                             const Creation &creation) -> Result<Shared> {
        const std::vector<const Format *> formats = formatsFor(creation);
        const auto text =
            std::find_if(formats.begin(), formats.end(), [](const Format *own) { return own->info().isText; });
        const Format *format = wanted ? wanted : text != formats.end() ? *text : creation.format;
        TRY_LET(companions, readCompanions(paths));
        TRY_LET(file, writeAs(creation, *format, companions));
        TRY_LET(result, deliver(library, creation, file.bytes));
        return Shared{result, file.losses};
    };
}

void Sharing::offerFormats()
{
    struct Choices {
        QString name;
        std::vector<const Format *> formats;
        std::vector<GameFolder> folders;
    };
    const auto list = [key = m_selection.front()](Library &library) {
        return loadEntry(library, key).map([](const Creation &creation) {
            return Choices{creation.name, formatsFor(creation), creation.kind->gameFolders()};
        });
    };
    QMenu *menu = m_desk.actions.saveAs;
    menu->clear();
    menu->addAction(Text::tr("Preparing…"))->setEnabled(false);
    m_formatListing.run(
        m_desk.store.door().bound(list), [this, menu, keys = m_selection](const Result<Choices> &choices) {
            if (!m_desk.messages.check(choices))
                return;
            menu->clear();
            for (const Format *format : choices->formats)
                menu->addAction(format->info().title + u'…', this, [=, this] { saveAs(keys, format, choices->name); });
            menu->addSeparator();
            for (const GameFolder &folder : choices->folders) {
                menu->addAction(plainMenuText(Text::tr("Send to %1").arg(folder.title)), this,
                                [=, this] { saveInto(keys, folder.format, folder.path); });
            }
        });
}

void Sharing::saveAs(const Keys &keys, const Format *format, const QString &name)
{
    const Format::Info info = format->info();
    if (keys.size() > 1)
        return chooseFolder(info.title, [=, this](const QString &folder) { saveInto(keys, format, folder); });
    chooseFile(info.title, name, info.suffixes.front(), [=, this](const QString &path) {
        saveFiles(keys, gameFileMaker(format, [path](Library &, const Creation &, const QByteArray &bytes) {
                      return writeFile(path, bytes).map([&] { return path; });
                  }));
    });
}

void Sharing::saveInto(const Keys &keys, const Format *format, const QString &folder)
{
    saveFiles(keys, gameFileMaker(format, [=](Library &library, const Creation &creation, const QByteArray &bytes) {
                  return exportInto(library, folder, creation.name, format->info().suffixes.front(), bytes);
              }));
}

void Sharing::chooseFolder(const QString &title, const std::function<void(const QString &)> &use)
{
    choosePaths(m_desk.window, Choose::Folder, title, m_desk.settings.lastFolder.get(), {},
                [use](const QStringList &paths) { use(paths.front()); });
}

void Sharing::chooseFile(const QString &title, const QString &name, const QString &suffix,
                         const std::function<void(const QString &)> &use)
{
    const QString start = QDir(m_desk.settings.lastFolder.get()).filePath(safeFileName(name) + u'.' + suffix);
    choosePaths(m_desk.window, Choose::NewFile, title, start, {}, [this, use](const QStringList &paths) {
        m_desk.settings.lastFolder.set(QFileInfo(paths.front()).path());
        use(paths.front());
    });
}

} // namespace stowpix::desktop
