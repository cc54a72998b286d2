#include "desktop/gallery/Places.h"

#include <QLocale>

namespace stowpix::desktop {

Places::Places(const Desk &desk, Sidebar &sidebar) : m_desk(desk), m_sidebar(sidebar)
{
    list({});
    connect(&desk.store, &Store::changed, this, [this] {
        m_counting.run(m_desk.store.door().bound([](Library &library) { return library.counts(); }),
                       [this](const Result<Counts> &counts) { list(counts.value_or(Counts())); });
    });
}

void Places::list(const Counts &counts)
{
    std::vector<Sidebar::Row> rows;
    const auto add = [&](const QString &id, const QIcon &icon, const QString &text, int count, const Query &place) {
        rows.push_back(
            {id, icon, text, count > 0 ? QLocale().toString(count) : QString(), [this, place] { emit chosen(place); }});
    };

    add(u"all"_s, icon(u"gallery"_s), Text::tr("Everything"), counts.all, {});
    for (const Kind *kind : m_desk.kinds) {
        const Kind::Info info = kind->info();
        add(u"kind:"_s + info.name, icon(info.name, QColor(info.colour)), info.plural, counts.kinds[info.name],
            {.kind = kind});
    }
    add(u"favourites"_s, icon(u"star"_s), Text::tr("Favourites"), counts.favourites, {.onlyFavourites = true});
    add(u"trash"_s, icon(u"trash"_s), Text::tr("Trash"), counts.trash, {.inTrash = true});
    m_desk.actions.emptyTrash->setEnabled(counts.trash > 0);
    m_sidebar.setSection(Sidebar::Gallery, {}, std::exchange(rows, {}));

    const QIcon tagIcon = icon(u"tag"_s);
    for (auto tag = counts.tags.begin(); tag != counts.tags.end(); ++tag)
        add(u"tag:"_s + tag.key(), tagIcon, tag.key(), tag.value(), {.tag = tag.key()});
    m_sidebar.setSection(Sidebar::Tags, Text::tr("Tags"), std::move(rows));
}

} // namespace stowpix::desktop
