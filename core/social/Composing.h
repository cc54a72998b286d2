#pragma once

#include "card/Card.h"
#include "code/Code.h"
#include "social/Network.h"

// From a creation to a draft. Nothing here contacts a server.

namespace stowpix {

/// A card as a file that a server will take.
struct CardFile {
    QByteArray bytes;
    QImage picture;
    QString remark; ///< What it gave up to be small enough, if that matters to the player.
};

/// The card as it is, else without its grain, else as a JPEG that relies on the sturdy layer, else a refusal.
/// Whichever it gives has been read back.
Result<CardFile> cardWithin(const Kinds &kinds, const Creation &creation, CardOptions options, qint64 mostBytes);

/// What a post starts with. A name that came from a stranger mentions and tags nobody in it.
QString suggestedMessage(const Creation &creation);
QString suggestedDescription(const Creation &creation);

/// A link that carries a code to a page of the player's choice, such as a game that runs in the browser. The code goes
/// after a final "?" or "=", and otherwise in the fragment.
Result<QString> pageLink(const QString &page, const QString &plainCode);

/// What may follow the tag in a post, best first: the dense code, and the link if there is a page for it.
QStringList carriersFor(const Codes &codes, const QString &page);

struct PostText {
    QString text;
    QString carrier; ///< The one that is in it, if any.
    PostLength length;
};

/// The player's message, the tag, and the first of the carriers that still fits.
PostText composeText(const Network &network, const Allowance &allowance, const QString &message,
                     const QStringList &carriers);

/// Refuses a text or a description that is too long.
Result<Draft> makeDraft(const PostText &text, const CardFile &card, const QString &description,
                        const Allowance &allowance);

} // namespace stowpix
