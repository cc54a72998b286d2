#pragma once

#include "model/Kind.h"

namespace stowpix {

/// The kinds that a program knows, and their formats. Look-ups give null when there is no such thing.
class Kinds {
public:
    explicit Kinds(std::vector<const Kind *> kinds) : m_kinds(std::move(kinds)) {}

    auto begin() const { return m_kinds.begin(); }
    auto end() const { return m_kinds.end(); }

    const Kind *named(const QString &name) const;
    const Kind *numbered(int number) const;
    const Kind *owning(const Format *format) const;

    std::vector<const Format *> formats() const;
    const Format *format(const QString &name) const;

private:
    std::vector<const Kind *> m_kinds;
};

} // namespace stowpix
