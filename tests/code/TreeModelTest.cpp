#include "code/TreeModel.h"
#include "exchange/Reader.h"
#include "kinds/BuiltInKinds.h"
#include "support/Test.h"

#include <QRandomGenerator>

using namespace stowpix;

/// The model alone, since an envelope would hide its failures behind a general compressor.
class TreeModelTest : public QObject {
    Q_OBJECT

    QRandomGenerator m_random{2};

    /// Negative if the tree does not come back.
    static qsizetype sizeOf(const Node &tree)
    {
        Coder encoder;
        const Node built = TreeModel(encoder).tree(tree);
        const QByteArray bytes = encoder.finish();
        Coder decoder(bytes);
        return built == tree && TreeModel(decoder).tree({}) == tree && decoder.ok() ? bytes.size() : -1;
    }

    template <typename T>
    T anyOf(const std::vector<T> &choices)
    {
        return choices[m_random.bounded(int(choices.size()))];
    }

    std::string oddText()
    {
        static const std::vector<std::string> pieces{"",
                                                     "0",
                                                     "-",
                                                     "-0",
                                                     ".",
                                                     "5",
                                                     "16",
                                                     "007",
                                                     "1e3",
                                                     ",",
                                                     " ",
                                                     "0,0",
                                                     "1073741823",
                                                     "1073741824",
                                                     "-2147483648",
                                                     "0.5",
                                                     "true",
                                                     "\n",
                                                     "Wall",
                                                     "é",
                                                     "\xff",
                                                     {"\0", 1},
                                                     "123456789012345678901234567"};
        std::string text;
        for (int count = m_random.bounded(1, 4); count > 0; --count)
            text += anyOf(pieces);
        return text;
    }

    Grid oddGrid()
    {
        const auto palette = anyOf<std::vector<quint32>>({{0},
                                                          {0, 0, 0, 1, 2, 3, 40},
                                                          {'#', '#', ' ', '.', '$', '*', '@', '+'},
                                                          {'#', ' ', '@', 0},
                                                          {'-', '-', 'X', '~'},
                                                          {0xffffffff, 0xfffffffe, 0x80000001, 0x0fffffff, 1}});
        const int longest = anyOf<int>({3, 12});
        Grid grid{m_random.bounded(longest), m_random.bounded(longest)};
        for (int i = 0; i < grid.width * grid.height; ++i)
            grid.cells.push_back(anyOf(palette));
        return grid;
    }

    Node oddTree(int depth)
    {
        const auto key = anyOf<std::string>({"", "x", "width", "height", "tilewidth", "columns", "firstgid", "id",
                                             "points", "px", "t", "__gridSize", oddText()});
        Node node{depth == 0 ? Node::Object : Node::Type(m_random.bounded(Node::Cells + 1)), key};
        if (node.hasText())
            node.text = oddText();
        if (node.type == Node::Cells)
            return Node::ofGrid(key, oddGrid());
        for (int count = node.hasChildren() && depth < 3 ? m_random.bounded(12) : 0; count > 0; --count)
            node.children.push_back(oddTree(depth + 1));
        return node;
    }

private slots:
    void keepsOddTrees()
    {
        for (int round = 0; round < 200; ++round)
            QVERIFY2(sizeOf(oddTree(0)) > 0, QByteArray::number(round));
    }

    void keepsOddGrids()
    {
        for (int round = 0; round < 300; ++round)
            QVERIFY2(sizeOf(Node::ofGrid({}, oddGrid())) > 0, QByteArray::number(round));
    }

    void countingIdsAndPlacesOnTheGridAreCheap()
    {
        Node objects{Node::Array};
        for (int id = 1; id <= 200; ++id) {
            objects.children.push_back(
                {Node::Object, {}, {}, {Node::ofInteger("id", id), Node::ofInteger("x", 16 * m_random.bounded(16))}});
        }
        const qsizetype size = sizeOf(objects);
        QVERIFY2(size > 0 && size < 150, QByteArray::number(size)); // The places alone hold 100 bytes.
    }

    void aLayerThatFollowsTheOneBelowIsCheap()
    {
        Grid ground{40, 40}, shadows{40, 40};
        for (int i = 0; i < 1600; ++i) {
            ground.cells.push_back(m_random.bounded(1, 5));
            shadows.cells.push_back(ground.cells.back() * 7);
        }
        const Node one = Node::ofGrid({}, ground), two{Node::Array, {}, {}, {one, Node::ofGrid({}, shadows)}};
        QVERIFY(sizeOf(two) > 0);
        QVERIFY(sizeOf(two) < sizeOf(one) * 1.2);
    }

    void corpusLevelsComeBack()
    {
        NEEDS_CORPUS();
        const QStringList paths = test::corpusFiles(u"levels"_s);
        for (qsizetype i = 0; i < paths.size(); i += 7)
            QVERIFY2(sizeOf(*readPath(builtInKinds(), paths[i]).front().value().content) > 0, qPrintable(paths[i]));
    }
};

STOWPIX_TEST(TreeModelTest)
#include "TreeModelTest.moc"
