#include "model/Kinds.h"

#include <algorithm>

namespace stowpix {
namespace {

template <typename T, typename Test>
const T *firstWhere(const std::vector<const T *> &list, Test test)
{
    const auto found = std::find_if(list.begin(), list.end(), test);
    return found == list.end() ? nullptr : *found;
}

} // namespace

const Kind *Kinds::named(const QString &name) const
{
    return firstWhere(m_kinds, [&](const Kind *kind) { return kind->name() == name; });
}

const Kind *Kinds::numbered(int number) const
{
    return firstWhere(m_kinds, [&](const Kind *kind) { return kind->info().number == number; });
}

const Kind *Kinds::owning(const Format *format) const
{
    return firstWhere(m_kinds, [&](const Kind *kind) {
        return firstWhere(kind->formats(), [&](const Format *own) { return own == format; });
    });
}

std::vector<const Format *> Kinds::formats() const
{
    std::vector<const Format *> all;
    for (const Kind *kind : m_kinds) {
        const std::vector<const Format *> own = kind->formats();
        all.insert(all.end(), own.begin(), own.end());
    }
    return all;
}

const Format *Kinds::format(const QString &name) const
{
    return firstWhere(formats(), [&](const Format *format) { return format->name() == name; });
}

} // namespace stowpix
