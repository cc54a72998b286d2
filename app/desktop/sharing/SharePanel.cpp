#include "desktop/sharing/SharePanel.h"

#include "desktop/shell/Widgets.h"

#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace stowpix::desktop {
namespace {

constexpr qsizetype longestShownCode = 20'000; // A text field slows down beyond this, and no site takes it.

} // namespace

SharePanel::SharePanel(const Desk &desk)
    : m_desk(desk), m_spelling(named(new QComboBox, "spelling", Text::tr("Spelling of the code"))),
      m_code(named(new QLineEdit, "code", Text::tr("Code"))), m_fits(row({})), m_advice(label({}, "quiet"))
{
    const Actions &actions = desk.actions;
    m_spelling->addItems({Text::tr("Plain"), Text::tr("Dense")});
    m_code->setReadOnly(true);
    m_code->setAcceptDrops(false);
    m_advice->setObjectName(u"advice"_s);
    m_advice->setFont(scaledFont(font(), 0.9));
    m_fits->setSpacing(4);
    for (const PostLength &site : postLengths({})) {
        QLabel *chip = label({}, "chip");
        chip->setObjectName(site.site);
        chip->setAlignment(Qt::AlignCenter);
        chip->setWordWrap(false);
        chip->setFont(scaledFont(font(), 0.85));
        m_fits->addWidget(chip);
    }
    m_codePart = panel(column({row({m_code, m_spelling}), m_fits, m_advice}));
    m_codePart->layout()->setSpacing(6);
    connect(m_spelling, &QComboBox::currentIndexChanged, this, &SharePanel::showCode);

    auto *copy = new QAction(this);
    copy->setObjectName(u"copyShown"_s);
    connect(copy, &QAction::triggered, this, [this] {
        (m_spelling->currentIndex() == 0 ? m_desk.actions.copyCode : m_desk.actions.copyDense)->trigger();
    });
    auto *more = new QAction(icon(u"more"_s), Text::tr("More ways to share"), this);
    more->setMenu(actions.shareMenu);
    QToolButton *moreButton = iconButton(more);
    moreButton->setAutoRaise(false);
    moreButton->setPopupMode(QToolButton::InstantPopup);
    m_moreButtons = row({button(actions.designCard, actions.designCard->text()), moreButton});
    setLayout(column({m_codePart,
                      row({button(copy, actions.copyCode->text(), "primary"),
                           button(actions.copyCard, actions.copyCard->text(), "primary")}),
                      m_moreButtons}));
    layout()->setSpacing(6);
    setCreation(nullptr);
}

void SharePanel::addButton(QAction *action)
{
    m_moreButtons->insertWidget(0, button(action, action->text()));
}

void SharePanel::setCreation(const Creation *creation)
{
    m_codePart->setVisible(creation != nullptr);
    const Creation next = creation ? *creation : Creation();
    if (next.content == m_creation.content && next.name == m_creation.name)
        return;
    m_creation = next;
    m_coding.cancel();
    display(fail(QString()));
    m_code->setPlaceholderText(Text::tr("Preparing…"));
    if (creation)
        m_coding.run([&kinds = m_desk.kinds, next] { return measure(kinds, next); },
                     std::bind_front(&SharePanel::display, this));
}

Result<SharePanel::Measured> SharePanel::measure(const Kinds &kinds, const Creation &creation)
{
    TRY_LET(codes, makeCodes(kinds, creation));
    return Measured{codes, postLengths(codes.plain.left(longestShownCode)),
                    postLengths(codes.dense.left(longestShownCode))};
}

void SharePanel::display(const Result<Measured> &measured)
{
    m_measured = measured.value_or(Measured());
    m_code->setPlaceholderText({});
    showCode();
    if (measured)
        emit coded(m_creation, measured->codes);
    else
        m_advice->setText(measured.error().message);
}

void SharePanel::showCode()
{
    const bool isDense = m_spelling->currentIndex() == 1;
    const QString &code = isDense ? m_measured.codes.dense : m_measured.codes.plain;
    m_code->setText(code.size() <= longestShownCode ? code : QString());
    m_code->setCursorPosition(0);
    if (code.size() > longestShownCode)
        m_code->setPlaceholderText(Text::tr("Too long to show"));

    const std::vector<PostLength> &lengths = isDense ? m_measured.dense : m_measured.plain;
    for (int site = 0; site < m_fits->count(); ++site) {
        auto *chip = static_cast<QLabel *>(m_fits->itemAt(site)->widget());
        const bool fits = !lengths.empty() && lengths[site].fits();
        chip->setEnabled(fits);
        const QString figures = lengths.empty() ? QString() : (fits ? u"✓ %1"_s : u"✕ %1"_s).arg(lengths[site].limit);
        chip->setText(chip->objectName() + u'\n' + figures);
    }

    const auto misfits = [](const std::vector<PostLength> &sites) {
        return std::count_if(sites.begin(), sites.end(), [](const PostLength &site) { return !site.fits(); });
    };
    QStringList advice{Text::tr("%n characters.", nullptr, int(code.size()))};
    if (misfits(lengths) > misfits(m_measured.dense))
        advice << Text::tr("The dense code fits more sites.");
    else if (misfits(lengths) > 0)
        advice << Text::tr("Share the card where it does not fit.");
    m_advice->setText(code.isEmpty() ? QString() : advice.join(u' '));
}

} // namespace stowpix::desktop
