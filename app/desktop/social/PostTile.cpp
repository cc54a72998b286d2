#include "desktop/social/PostTile.h"

#include "code/Code.h"
#include "desktop/shell/Theme.h"
#include "desktop/social/PictureBox.h"

#include <QDesktopServices>
#include <QLocale>
#include <QRegularExpression>
#include <QStackedLayout>
#include <QToolButton>

namespace stowpix::desktop {
namespace {

/// One line of a stranger's text, cut to fit, with all of it in the tooltip.
class OneLine : public QLabel {
public:
    OneLine(const QString &text, double scale, QFont::Weight weight, QPalette::ColorRole role = QPalette::Text)
        : m_role(role)
    {
        setTextFormat(Qt::PlainText);
        setText(tidyName(text));
        setToolTip(plainToolTip(this->text()));
        setFont(scaledFont(font(), scale, weight));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(fontMetrics().height());
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setPen(palette().color(m_role));
        painter.drawText(rect(), Qt::TextSingleLine, fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }

private:
    QPalette::ColorRole m_role;
};

QBoxLayout *tight(QBoxLayout *layout)
{
    layout->setSpacing(1);
    return layout;
}

/// What the author said, without the tag and the code, and unless it is only the creation's name.
QString remarkIn(const Find &find)
{
    static const QRegularExpression cargo(
        uR"(#%1\b|\S*(?:%2|%3)\S{10,}|\x{2060})"_s.arg(postTag, Spelling::plain().prefix, Spelling::dense().prefix));
    const QString remark = find.post.text.left(3000).remove(cargo).simplified();
    return !find.creations.empty() && remark == find.creations.front().title() ? QString() : remark;
}

/// Stands in for an avatar: the author's initial, on a colour that the handle picks.
QImage monogram(const QString &handle, QFont font)
{
    constexpr int side = 2 * PostTile::avatarSide;
    QImage picture(side, side, QImage::Format_RGB32);
    picture.fill(QColor::fromHsl(int(qHash(handle, 0) % 360), 120, 110));
    QPainter painter(&picture);
    font.setPixelSize(side / 2);
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(picture.rect(), Qt::AlignCenter, handle.mid(1, 1).toUpper());
    return picture;
}

QWidget *sentenceBox(const QString &sentence, QWidget *button = nullptr)
{
    QLabel *text = label(sentence.left(200));
    text->setAlignment(Qt::AlignCenter);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *box = new PictureBox(8);
    QBoxLayout *inside = column({Stretch(), text, Stretch()}, 14);
    if (button)
        inside->insertWidget(2, button, 0, Qt::AlignHCenter);
    box->setLayout(inside);
    return box;
}

QWidget *creationPanel(const ShownFind &shown)
{
    const Creation &first = shown.packed.outline().creations.front();
    auto *portrait = named(new PictureBox(8), "portrait", first.title());
    portrait->setPicture(shown.portrait);
    portrait->setFixedHeight(PostTile::portraitSize.height());
    return panel(
        column({portrait, tight(column({new OneLine(first.title(), 1.05, QFont::DemiBold),
                                        new OneLine(shown.highlights, 0.9, QFont::Normal, QPalette::Dark),
                                        new OneLine(remarkIn(shown.packed.outline()), 0.95, QFont::Normal)}))}));
}

} // namespace

PostTile::PostTile(ShownFind shown, bool canReact)
    : m_shown(std::move(shown)), m_post(m_shown.packed.outline().post), m_add(new QPushButton)
{
    const Find &find = m_shown.packed.outline();
    named(this, "post", find.post.author.handle);
    setProperty("role", "tile");

    auto *middle = new QStackedLayout;
    QBoxLayout *whole = column({makeByline(), middle, makeButtons(canReact)}, 10);
    whole->setStretch(1, 1);
    setLayout(whole);
    if (!find.post.warning.isEmpty()) {
        auto *show = new QPushButton(Text::tr("Show"));
        show->setObjectName(u"uncover"_s);
        connect(show, &QPushButton::clicked, this, [this, middle] {
            m_add->setFocus();
            middle->setCurrentIndex(1);
        });
        middle->addWidget(sentenceBox(find.post.warning, show));
        setTabOrder(m_add, show); // Together these put it just before Add.
        setTabOrder(show, m_add);
    } else if (!find.creations.empty()) {
        setAccessibleName(find.creations.front().title() + u", "_s + accessibleName());
    }
    for (QAbstractButton *button : findChildren<QAbstractButton *>())
        button->setAccessibleDescription(accessibleName());
    middle->addWidget(find.creations.empty() ? sentenceBox(find.problem.value_or(Error()).message)
                                             : creationPanel(m_shown));
    setInGallery(false);
}

QLayout *PostTile::makeByline()
{
    auto *avatar = new PictureBox(avatarSide / 2.0);
    avatar->setFixedSize(avatarSide, avatarSide);
    avatar->setPicture(m_shown.avatar.isNull() ? monogram(m_post.author.handle, font()) : m_shown.avatar);
    const QString name =
        m_post.author.name.trimmed().isEmpty() ? m_post.author.handle.section(u'@', 1, 1) : m_post.author.name;
    const QDateTime time = m_post.time.toLocalTime();
    QLabel *when = label(time.date() == QDate::currentDate() ? QLocale().toString(time.time(), QLocale::ShortFormat)
                                                             : QLocale().toString(time.date(), QLocale::ShortFormat),
                         "quiet");
    when->setWordWrap(false);
    when->setFont(scaledFont(font(), 0.85));
    QBoxLayout *top = row({new OneLine(name, 1, QFont::DemiBold), when});
    top->setStretch(0, 1);
    return row({avatar, tight(column({top, new OneLine(m_post.author.handle, 0.9, QFont::Normal, QPalette::Dark)}))});
}

QLayout *PostTile::makeButtons(bool canReact)
{
    m_add->setObjectName(u"add"_s);
    m_add->setProperty("role", "primary");
    connect(m_add, &QPushButton::clicked, this, &PostTile::addWanted);
    QBoxLayout *buttons = tight(row({m_add, Stretch()}));
    const auto addButton = [&](const char *name, const QString &title) {
        QToolButton *button = named(new QToolButton, name, title);
        button->setToolTip(title);
        button->setAutoRaise(true);
        button->setIconSize({18, 18});
        buttons->addWidget(button);
        return button;
    };
    m_reactions = {addButton("like", Text::tr("Like")), addButton("repost", Text::tr("Repost"))};
    for (const Reaction reaction : {Reaction::Like, Reaction::Repost}) {
        QToolButton *button = m_reactions[size_t(reaction)];
        button->setCheckable(true);
        button->setEnabled(canReact);
        connect(button, &QToolButton::clicked, this, [this, reaction] {
            showTally(reaction);
            if (!std::exchange(m_isWaiting[size_t(reaction)], true))
                emit toggleWanted(reaction);
        });
        showTally(reaction);
    }
    m_open = addButton("open", Text::tr("Open the Post"));
    m_open->setIcon(icon(u"link"_s, QPalette::Dark));
    m_open->setEnabled(!m_post.link.isEmpty());
    m_open->setToolTip(plainToolTip(m_open->toolTip() + u'\n' + m_post.link.host(QUrl::EncodeUnicode)));
    connect(m_open, &QToolButton::clicked, this, [this] { QDesktopServices::openUrl(m_post.link); });
    return buttons;
}

QWidget *PostTile::lastButton() const
{
    return m_open;
}

void PostTile::showTally(Reaction reaction)
{
    const Post::Tally &tally = m_post.tally(reaction);
    const bool isMine = !tally.mine.isEmpty();
    const QString sign = reaction == Reaction::Repost ? u"repost"_s : isMine ? u"like-filled"_s : u"like"_s;
    QToolButton *button = m_reactions[size_t(reaction)];
    button->setIcon(icon(sign, isMine ? QPalette::Link : QPalette::Dark));
    button->setChecked(isMine);
    button->setText(QLocale().toString(tally.count));
    button->setToolButtonStyle(tally.count > 0 ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
}

void PostTile::settle(Reaction reaction, const QString &mine)
{
    Post::Tally &tally = m_post.tally(reaction);
    tally = {std::clamp(tally.count, 0, 1 << 30) + int(tally.mine.isEmpty()) - int(mine.isEmpty()), mine};
    m_isWaiting[size_t(reaction)] = false;
    showTally(reaction);
}

void PostTile::setInGallery(bool isThere)
{
    if (isThere && m_add->hasFocus())
        focusNextChild();
    m_add->setEnabled(!isThere && !ids().isEmpty());
    m_add->setText(isThere ? Text::tr("Added") : Text::tr("Add"));
}

} // namespace stowpix::desktop
