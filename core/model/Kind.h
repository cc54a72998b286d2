#pragma once

#include "model/Description.h"
#include "model/Format.h"

#include <QRgb>

namespace stowpix {

class ContentModel;
class Portrait;

/// A folder where a game on this machine keeps creations.
struct GameFolder {
    QString title;
    QString path;
    const Format *format = nullptr;
};

/// One sort of creation: its formats, its compression model and its portrait. Stateless, and used from any thread.
class Kind {
public:
    struct Info {
        int number = 0;  ///< Stands for the kind in codes and cards, for ever.
        QString name;    ///< For scripts and the library.
        QString title;   ///< "Dog"
        QString plural;  ///< "Dogs"
        QRgb colour = 0; ///< Its accent on cards and in the gallery.
    };

    virtual ~Kind() = default;

    virtual Info info() const = 0;
    QString name() const { return info().name; }

    /// Codes and cards hold a format's place in this list, so add new ones at the end.
    virtual std::vector<const Format *> formats() const = 0;

    /// Refuses content that no format of this kind would have read. Anyone can forge a code, so content is checked
    /// as it arrives; every other function may rely on that.
    virtual Status check(const Creation &creation) const = 0;

    /// If the content holds a name: the name, and the content with it blanked, which is what the id hashes.
    virtual QString nameInContent(const Creation &) const { return {}; }
    virtual std::optional<Node> withoutName(const Creation &) const { return {}; }

    virtual Description describe(const Creation &creation) const = 0;

    /// The long account, shown as a tree: every trait, part or entry.
    virtual std::vector<Fact> details(const Creation &) const { return {}; }

    virtual std::unique_ptr<Portrait> portrait(const Creation &creation) const = 0;

    /// How its content is compressed, or null for the general model of trees.
    virtual const ContentModel *model() const { return nullptr; }

    /// What its game reads from a card, or nothing: bits, lowest of each byte first, for the low bits of red, green
    /// and blue from the bottom left pixel, row by row upwards.
    virtual Result<QByteArray> gameLayer(const Creation &) const { return {}; }

    /// Fills `attachments` from the files that the content names. Called only for a file opened from `folder`.
    virtual void attachFiles(Creation &, const QString & /*folder*/) const {}

    virtual std::vector<GameFolder> gameFolders() const { return {}; }
};

} // namespace stowpix
