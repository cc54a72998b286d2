#include "desktop/sharing/CardDialog.h"

#include "base/Picture.h"
#include "desktop/importing/PicturePicker.h"
#include "desktop/keeping/Editing.h"
#include "desktop/sharing/CoverFramer.h"
#include "desktop/sharing/Sharing.h"
#include "desktop/shell/Widgets.h"

#include <QPainter>
#include <QSlider>

namespace stowpix::desktop {

class CardDialog::Preview : public QWidget {
public:
    int side() const { return std::min(width(), height()); }

    void setPicture(const QImage &picture)
    {
        m_picture = picture;
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        paintRounded(painter, QRect((width() - side()) / 2, (height() - side()) / 2, side(), side()), m_picture, 3);
    }

private:
    QImage m_picture;
};

CardDialog::CardDialog(const Desk &desk, Sharing &sharing, Editing &editing, EntryKey key, Creation creation, View view)
    : QDialog(desk.window), m_desk(desk), m_editing(editing), m_key(key), m_creation(std::move(creation)),
      m_view(std::move(view)), m_preview(named(new Preview, "cardPreview", Text::tr("Preview of the card"))),
      m_framer(new CoverFramer(cardWindowShape())),
      m_zoom(named(new QSlider(Qt::Horizontal), "coverZoom", Text::tr("Zoom"))), m_survival(label({}, "notice"))
{
    setWindowTitle(titleOf(desk.actions.designCard));
    m_survival->setObjectName(u"survival"_s);
    m_zoom->setRange(100, 400);
    m_zoom->setSingleStep(10);
    m_preview->setMinimumSize(360, 360);

    const auto makeButton = [this](const char *name, const QString &text, auto click, const char *role = nullptr) {
        auto *action = new QAction(this);
        action->setObjectName(QLatin1String(name));
        connect(action, &QAction::triggered, this, click);
        return button(action, text, role);
    };
    auto *picker = new PicturePicker(desk, this);
    m_coverControls =
        panel(column({m_framer, row({label(m_zoom->accessibleName(), "quiet"), m_zoom}),
                      makeButton("usePortrait", Text::tr("Use the Portrait"), [this] { setCover({}); })}));
    QPushButton *exportCard = makeButton(
        "exportDesigned", desk.actions.exportCard->text(),
        [this, &sharing] {
            finish([&sharing, key = m_key](const CardOptions &options) { sharing.exportCards({key}, options); });
        },
        "primary");
    exportCard->setDefault(true);
    QWidget *controls = panel(column({
        heading(Text::tr("Your own picture"), 1.1),
        label(Text::tr("Put a screenshot on the card instead of the portrait."), "quiet"),
        picker,
        m_coverControls,
        Stretch(),
        m_survival,
        row({makeButton("copyDesigned", desk.actions.copyCard->text(),
                        [this, &sharing] {
                            finish([&sharing, key = m_key](const CardOptions &options) {
                                sharing.copyCard(key, options);
                            });
                        }),
             makeButton("saveDesigned", Text::tr("Save As…"),
                        [this, &sharing] {
                            finish([&sharing, key = m_key, name = m_creation.name](const CardOptions &options) {
                                sharing.saveCard(key, name, options);
                            });
                        })}),
        exportCard,
    }));
    controls->setFixedWidth(310);
    setLayout(row({m_preview, controls}, 18));
    layout()->setSpacing(18);
    resize(940, 612);
    exportCard->setFocus();

    connect(picker, &PicturePicker::failed, m_survival, &QLabel::setText);
    connect(m_zoom, &QSlider::valueChanged, this, [this](int percent) { m_framer->setZoom(percent / 100.0); });
    connect(m_framer, &CoverFramer::framingChanged, this, &CardDialog::remake);
    connect(picker, &PicturePicker::picked, this, &CardDialog::setCover);
    m_coverControls->hide();
    if (m_creation.cover.isEmpty())
        remake();
    else
        picker->load([bytes = m_creation.cover] { return decodePicture(bytes, Orientation::Upright); });
    m_hadCover = !std::exchange(m_creation.cover, {}).isEmpty();
}

CardOptions CardDialog::options() const
{
    return {m_cover, m_cover.isNull() ? QRectF() : m_framer->framing(), m_view};
}

void CardDialog::setCover(const QImage &cover)
{
    m_cover = cover;
    m_coverControls->setVisible(!cover.isNull());
    m_zoom->setValue(m_zoom->minimum());
    m_framer->setCover(cover);
}

void CardDialog::remake()
{
    ++m_designs;
    m_making.run(
        [&kinds = m_desk.kinds, creation = m_creation, options = options(),
         side = m_preview->side() * devicePixelRatio()] {
            return makeCard(kinds, creation, options).map([&](Card card) {
                card.picture = card.picture.scaledToWidth(std::max(576, qRound(side)), Qt::SmoothTransformation);
                return card;
            });
        },
        [this](const Result<Card> &card) {
            m_preview->setPicture(card ? card->picture : QImage());
            m_survival->setText(card ? card->survival : card.error().message);
        });
}

void CardDialog::finish(const std::function<void(const CardOptions &)> &share)
{
    accept();
    const CardOptions chosen = options();
    const bool isUntouched = m_designs <= 1; // The first design is the one that it had.
    if (isUntouched || (chosen.cover.isNull() && !m_hadCover))
        return share(chosen);
    inBackground(
        &m_editing, [chosen] { return encodePicture(chosen.cover.copy(chosen.framing.toRect()), "jpeg", 93); },
        [&editing = m_editing, key = m_key, chosen, share](const QByteArray &cover) {
            editing.change({key}, {.cover = cover});
            share(chosen);
        });
}

} // namespace stowpix::desktop
