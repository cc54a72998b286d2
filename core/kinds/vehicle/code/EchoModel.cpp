#include "kinds/vehicle/code/EchoModel.h"

#include <algorithm>

namespace stowpix::vehicle {
namespace {

using enum Trait::Sort;

constexpr size_t mostImages = 240, mostRepeats = 8;
constexpr int longestRun = 6;

const StockBlock *twinOf(const Part &part)
{
    static constexpr std::array<std::string_view, 2> hands[] = {{"Left", "Right"}, {"_Lf_", "_Rt_"}, {"_L_", "_R_"}};
    for (const auto &pair : hands) {
        for (const int hand : {0, 1}) {
            if (const size_t at = part.name.find(pair[hand]); at != std::string::npos)
                return stockBlock(std::string(part.name).replace(at, pair[hand].size(), pair[1 - hand]));
        }
    }
    return nullptr;
}

} // namespace

EchoModel::EchoModel(Coder &coder, const Assembly &assembly)
    : m_coder(coder), m_assembly(assembly), m_chooser(coder, "vehicle/echo", 14)
{
}

const Echo *EchoModel::code(const Box &box, const Part &part)
{
    if (m_assembly.blocks.empty())
        return nullptr;
    updateImages();
    m_echoes.assign(m_images.rbegin(), m_images.rend());
    addRepeats();

    const auto fits = [&](const Echo &echo) {
        const Part &source = m_assembly.useOf(echo.source).part;
        return echo.box == box &&
               (echo.twin ? echo.twin == part.stock : source.id == part.id && source.name == part.name);
    };
    for (size_t i = 0; i < m_echoes.size(); ++i)
        describe(m_echoes[i], int(i));
    const Assembly::Use &last = m_assembly.useOf(m_assembly.size() - 1);
    m_chooser.offer(1, {
                           {Common, m_history & 0777},
                           {Common, stepOf(int(m_images.size()))},
                           {Common, last.family, m_history & 7},
                           {Own, m_history & 077},
                       });
    const size_t chosen = m_chooser.choose(std::find_if(m_echoes.begin(), m_echoes.end(), fits) - m_echoes.begin());

    const Echo *echo = chosen < m_echoes.size() ? &m_echoes[chosen] : nullptr;
    m_history = m_history << 3 | (echo ? echo->reasons : Echo::None);
    if (echo && echo->reasons & Echo::Image) {
        m_lastStride = echo->source - m_lastSource;
        m_lastSource = echo->source;
        m_lastAge = m_assembly.size() - echo->source;
    }
    return echo;
}

void EchoModel::updateImages()
{
    const int last = m_assembly.size() - 1;
    const Box &built = m_assembly.blocks[last].box;
    std::erase_if(m_images, [&](Echo &image) {
        const int gap = gapBetween(image.box, built);
        if (gap <= 1) {
            image.contact = m_assembly.contactOf(image.box);
            m_coder.work(image.box.volume());
        }
        return gap == 0 && m_assembly.overlapOf(image.box) < 0;
    });
    for (const Mirror &mirror : m_assembly.mirrors) {
        const Box box = mirror(built);
        if (m_assembly.overlapOf(box) < 0)
            continue;
        std::erase_if(m_images, [&](const Echo &image) { return image.box == box; });
        m_images.push_back(
            {Echo::Image, box, twinOf(m_assembly.useOf(last).part), last, mirror.axis, 0, m_assembly.contactOf(box)});
    }
    if (m_images.size() > mostImages)
        m_images.erase(m_images.begin(), m_images.end() - mostImages);
}

void EchoModel::addRepeats()
{
    const std::vector<int> &alike = m_assembly.useOf(m_assembly.size() - 1).blocks;
    for (size_t back = 2; back <= std::min(alike.size(), mostRepeats + 1); ++back) {
        addRepeat(alike[alike.size() - back], nullptr);
        if (!m_assembly.mirrors.empty())
            addRepeat(alike[alike.size() - back], &m_assembly.mirrors.front());
    }
}

/// If the last block repeats `earlier`, moved and perhaps mirrored, the next may repeat the one after that.
void EchoModel::addRepeat(int earlier, const Mirror *mirror)
{
    const std::vector<Assembly::Placed> &blocks = m_assembly.blocks;
    const int last = m_assembly.size() - 1;
    const auto seen = [&](int block) { return mirror ? (*mirror)(blocks[block].box) : blocks[block].box; };
    const Cell shift = stepBetween(seen(earlier).low, blocks[last].box.low);
    int run = 0;
    while (run <= std::min(earlier, longestRun) && blocks[earlier - run].part == blocks[last - run].part &&
           seen(earlier - run).moved(shift) == blocks[last - run].box)
        ++run;
    const Box box = seen(earlier + 1).moved(shift);
    m_coder.work(box.volume());
    if (run == 0 || m_assembly.overlapOf(box) < 0)
        return;

    const int reason = mirror ? Echo::MirroredRepeat : Echo::Repeat;
    const auto same = std::find_if(m_echoes.begin(), m_echoes.end(), [&](const Echo &echo) {
        return echo.box == box && blocks[echo.source].part == blocks[earlier + 1].part;
    });
    if (same == m_echoes.end()) {
        m_echoes.push_back(
            {reason, box, nullptr, earlier + 1, mirror ? mirror->axis : 0, run, m_assembly.contactOf(box)});
    } else {
        same->reasons |= reason;
        same->run = std::max(same->run, run);
    }
}

void EchoModel::describe(const Echo &echo, int rank)
{
    const int size = m_assembly.size();
    const Assembly::Placed &last = m_assembly.blocks.back(), &source = m_assembly.blocks[echo.source];
    const Assembly::Use &use = m_assembly.useOf(echo.source);
    const bool isImage = echo.reasons & Echo::Image, isAlike = source.part == last.part;
    const int age = stepOf(size - echo.source), gap = stepOf(gapBetween(echo.box, last.box));
    const int support = echo.contact.area ? stepOf(size - echo.contact.newest) : 0;
    const int before = int(m_history & 7), stride = stepOf(echo.source - m_lastSource);

    m_chooser.offer(isImage ? 2 : 3,
                    {
                        {Common, echo.reasons, echo.run, before},
                        {Common, age, before != 0, isAlike},
                        {Common, support, before & Echo::Image},
                        {Common, gap, isAlike},
                        {Common, std::popcount(unsigned(echo.contact.sides)),
                         isImage ? std::min(echo.contact.area * 4 / std::max(source.contact.area, 1), 5)
                                 : stepOf(echo.contact.area)},
                        {Common, use.family, isAlike},
                        {Common, stepOf(size - use.blocks.back()), use.blocks.size() % 2},
                        {Common, echo.contact.area ? stepOf(echo.contact.oldest - last.contact.oldest) : 99},
                        {Own, echo.reasons, age},
                        {Own, source.part, isAlike},
                    });
    if (isImage) {
        m_chooser.describe({
            {Common, stride, before & Echo::Image, std::clamp(m_lastStride, -2, 2)},
            {Common, stepOf(rank), std::min(stepOf(m_lastAge), 4), before & Echo::Image},
            {Common, stepOf(int(m_images.size()) - rank), echo.axis, echo.contact.area > 0},
            {Common, std::min(age, 3), m_history & 0111},
            {Own, echo.axis, echo.box.low[echo.axis] > source.box.low[echo.axis]},
        });
    } else {
        const Box image = m_assembly.mirrors.empty() ? Box() : m_assembly.mirrors.front()(echo.box);
        m_chooser.describe({
            {Common, image == echo.box, m_assembly.ownerOf(image.low) >= 0, m_assembly.mirrors.size()},
            {Common, m_assembly.bounds.united(echo.box) == m_assembly.bounds, std::min(age, 3), std::min(echo.run, 3)},
            {Common, echo.contact.sides == source.contact.sides, echo.reasons, source.rotation == last.rotation},
        });
    }
}

} // namespace stowpix::vehicle
