#include "kinds/dog/DogKind.h"

#include "kinds/dog/Account.h"
#include "kinds/dog/Record.h"
#include "kinds/dog/WobbledogsFormat.h"
#include "kinds/dog/compression/DogModel.h"
#include "kinds/dog/portrait/DogPortrait.h"

namespace stowpix::dog {
namespace {

class DogKind final : public Kind {
public:
    Info info() const override { return {0, u"dog"_s, Text::tr("Dog"), Text::tr("Dogs"), qRgb(0xE0, 0x5A, 0x9C)}; }

    std::vector<const Format *> formats() const override { return {&m_format}; }

    Status check(const Creation &dog) const override
    {
        const std::optional<Record> record = Record::parse(QString::fromStdString(dog.content->text));
        if (!record || record->content() != *dog.content)
            return fail(Text::tr("It holds no Wobbledogs code."));
        return {};
    }

    QString nameInContent(const Creation &dog) const override { return tidyName(Record::of(dog).name); }

    std::optional<Node> withoutName(const Creation &dog) const override
    {
        Record record = Record::of(dog);
        record.name.clear();
        return record.content();
    }

    Description describe(const Creation &dog) const override { return descriptionOf(Record::of(dog)); }

    std::vector<Fact> details(const Creation &dog) const override { return detailsOf(Record::of(dog)); }

    std::unique_ptr<Portrait> portrait(const Creation &dog) const override { return makePortrait(Record::of(dog)); }

    const ContentModel *model() const override { return &m_model; }

private:
    WobbledogsFormat m_format;
    DogModel m_model;
};

} // namespace

const Kind &kind()
{
    static const DogKind dogs;
    return dogs;
}

} // namespace stowpix::dog
