#pragma once

#include "kinds/plot/Field.h"

#include <array>
#include <map>

namespace stowpix::plot {

/// How one game lays out its datastore string: a template that all items share, then metadata by item type.
struct ItemSchema {
    /// What a template can hold, in the order of the letters "tsxyzr".
    enum Part { Type, Serial, X, Y, Z, Rotation, PartCount };

    struct ItemType {
        std::string name;
        qint64 id = 0;
        std::vector<Field> metadata;
    };

    /// From a schema file's JSON, which may come from anywhere.
    static Result<ItemSchema> from(const Node &json);

    /// Chair, Sofa, Bed and Floor, under the template "ttsssxxyzzrr".
    static const ItemSchema &standard();

    /// Whatever its letter case, and the spaces around it. Null if there is none.
    const ItemType *typeNamed(const std::string &name) const;

    std::array<Field, PartCount> fields; ///< One that the template lacks has no width, and so holds one value.
    std::vector<Part> order;
    std::map<qint64, ItemType> types;
    std::map<QString, qint64> ids; ///< By name, trimmed and without case.
};

} // namespace stowpix::plot
