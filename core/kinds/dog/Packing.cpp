#include "kinds/dog/Packing.h"

#include <algorithm>
#include <array>
#include <bit>

namespace stowpix::dog {
namespace {

constexpr size_t groupBits = 20;
constexpr int groupDigits = 5;

struct BarSymbol {
    char16_t symbol;
    std::string_view text;
};

/// The last is read only: the earliest codes left their bars as they were.
constexpr std::array<BarSymbol, 14> barSymbols{{{u':', "|00"},
                                                {u';', "|01"},
                                                {u'<', "|10"},
                                                {u'=', "|11"},
                                                {u'>', "||0"},
                                                {u'?', "||1"},
                                                {u'@', "|0|"},
                                                {u'[', "|1|"},
                                                {u'#', "|||"},
                                                {u']', "|0"},
                                                {u'^', "|1"},
                                                {u'_', "||"},
                                                {u'*', "|"},
                                                {u'|', "|"}}};

std::string_view barText(QChar symbol)
{
    const auto found =
        std::find_if(barSymbols.begin(), barSymbols.end(), [&](const BarSymbol &bar) { return bar.symbol == symbol; });
    return found == barSymbols.end() ? std::string_view() : found->text;
}

/// Negative for anything but an upper-case hexadecimal digit.
int digitValue(QChar c)
{
    if (c >= u'0' && c <= u'9')
        return c.unicode() - u'0';
    return c >= u'A' && c <= u'F' ? c.unicode() - u'A' + 10 : -1;
}

int zerosOf(QChar c)
{
    return c >= u'a' && c <= u'z' ? c.unicode() - u'a' + 1 : 0;
}

} // namespace

bool isPacked(QStringView text)
{
    return !text.isEmpty() && std::all_of(text.begin(), text.end(), [](QChar c) {
        return digitValue(c) >= 0 || zerosOf(c) > 0 || !barText(c).empty();
    });
}

std::string unpack(QStringView packed)
{
    std::string gene;
    for (qsizetype i = 0; i < packed.size();) {
        if (digitValue(packed[i]) < 0) {
            gene.append(zerosOf(packed[i]), '0').append(barText(packed[i]));
            ++i;
            continue;
        }
        unsigned group = 0;
        for (int digits = 0; digits < groupDigits && i < packed.size() && digitValue(packed[i]) >= 0; ++digits)
            group = group << 4 | digitValue(packed[i++]);
        for (int bit = int(std::bit_width(group | 1)); bit-- > 0;)
            gene += char('0' + (group >> bit & 1));
    }
    return gene;
}

QString pack(std::string_view gene)
{
    QString packed;
    while (!gene.empty()) {
        std::string_view token = gene.substr(0, gene[0] == '|' ? 3 : groupBits);
        if (gene[0] == '|') {
            packed += std::find_if(barSymbols.begin(), barSymbols.end(), [&](const BarSymbol &bar) {
                          return bar.text == token;
                      })->symbol;
        } else if (gene[0] == '0') {
            token = token.substr(0, token.find_first_not_of('0'));
            packed += char16_t(u'a' + token.size() - 1);
        } else {
            token = token.substr(0, token.find('|'));
            packed += QString::number(std::stoul(std::string(token), nullptr, 2), 16).toUpper();
        }
        gene.remove_prefix(token.size());
    }
    return packed;
}

} // namespace stowpix::dog
