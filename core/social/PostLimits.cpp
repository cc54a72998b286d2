#include "social/PostLimits.h"

#include "social/Network.h"

#include <QTextBoundaryFinder>

#include <algorithm>

namespace stowpix {

std::vector<PostLength> postLengths(const QString &text)
{
    std::vector<PostLength> lengths;
    for (const Network *network : builtInNetworks())
        lengths.push_back(network->measure(text, network->info().allowance));
    lengths.push_back({u"Discord"_s, text.toUcs4().size(), 2000});
    std::ranges::stable_sort(lengths, {}, &PostLength::limit);
    return lengths;
}

qsizetype graphemeCount(const QString &text)
{
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    qsizetype count = 0;
    while (finder.toNextBoundary() > 0)
        ++count;
    return count;
}

} // namespace stowpix
