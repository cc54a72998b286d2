#include "desktop/importing/PictureLevelDialog.h"

#include "desktop/details/PortraitView.h"
#include "desktop/importing/PicturePicker.h"
#include "desktop/shell/Widgets.h"
#include "kinds/level/FromPicture.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace stowpix::desktop {

PictureLevelDialog::PictureLevelDialog(const Desk &desk, const std::function<void(const Creation &)> &keep)
    : QDialog(desk.window), m_preview(new PortraitView),
      m_message(label(Text::tr("Choose, paste or drop a picture."), "quiet"))
{
    setWindowTitle(titleOf(desk.actions.levelFromPicture));
    auto *form = new QFormLayout;
    const auto number = [&](const char *name, const QString &text, int most, int value) {
        auto *box = named(new QSpinBox, name, text);
        box->setRange(2, most);
        box->setValue(value);
        form->addRow(text, box);
        connect(box, &QSpinBox::valueChanged, this, &PictureLevelDialog::remake);
        return box;
    };
    m_width = number("levelWidth", Text::tr("Tiles across"), 512, 48);
    m_height = number("levelHeight", Text::tr("Tiles down"), 512, 36);
    m_tileKinds = number("tileKinds", Text::tr("Kinds of tile"), 64, 8);
    connect(m_width, &QSpinBox::valueChanged, this, &PictureLevelDialog::matchHeight);

    auto *picker = new PicturePicker(desk, this);
    connect(picker, &PicturePicker::failed, m_message, &QLabel::setText);
    connect(picker, &PicturePicker::picked, this, [this](const QImage &picture, const QString &name) {
        m_picture = picture;
        m_name = tidyName(name);
        matchHeight();
        remake();
    });

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_keep = buttons->addButton(Text::tr("Add"), QDialogButtonBox::AcceptRole);
    m_keep->setObjectName(u"keep"_s);
    m_keep->setDefault(true);
    m_keep->setEnabled(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this, keep] { keep(m_level); });

    QBoxLayout *whole = row({m_preview, column({picker, form, m_message, Stretch(), buttons})}, 16);
    whole->setSpacing(16);
    whole->setStretchFactor(m_preview, 1);
    setLayout(whole);
    resize(860, 500);
}

void PictureLevelDialog::matchHeight()
{
    if (!m_picture.isNull())
        m_height->setValue(qRound(double(m_width->value()) * m_picture.height() / m_picture.width()));
}

void PictureLevelDialog::remake()
{
    if (m_picture.isNull())
        return;
    using Made = std::pair<Creation, std::shared_ptr<const Portrait>>;
    m_keep->setEnabled(false);
    m_making.run(
        [picture = m_picture, cells = QSize(m_width->value(), m_height->value()), kinds = m_tileKinds->value()] {
            return level::fromPicture(picture, cells, kinds).map([](const Creation &level) {
                return Made(level, level.kind->portrait(level));
            });
        },
        [this](const Result<Made> &made) {
            m_message->setText(made ? QString() : made.error().message);
            m_keep->setEnabled(made.has_value());
            m_preview->setPortrait(made ? made->second : nullptr);
            m_level = made ? made->first : Creation();
            m_level.name = m_name;
        });
}

} // namespace stowpix::desktop
