#include "desktop/shell/HelpWindow.h"

#include "base/Files.h"
#include "desktop/shell/Widgets.h"

#include <QDesktopServices>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace stowpix::desktop {
namespace {

/// Qt's Markdown has no style sheet, and sets its blocks and tables tight.
void loosen(QTextDocument &document, const QPalette &palette)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(18);
            format.setBottomMargin(6);
            QTextCursor(block).setBlockFormat(format);
        }
    }
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderCollapse(true);
            format.setCellSpacing(0);
            format.setBorderBrush(palette.mid());
            format.setCellPadding(5);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
}

} // namespace

HelpWindow::HelpWindow(QWidget *parent) : QDialog(parent)
{
    setWindowTitle(Text::tr("Stowpix Manual"));
    auto *topics = named(new QListWidget, "topics", Text::tr("Topics"));
    auto *page = named(new QTextBrowser, "page", windowTitle());
    topics->setFixedWidth(200);
    topics->setSpacing(3);
    topics->setFrameShape(QFrame::NoFrame);
    topics->viewport()->setAutoFillBackground(false);
    page->setFrameShape(QFrame::NoFrame);
    page->setOpenLinks(false);
    page->document()->setDocumentMargin(22);
    setLayout(row({topics, page}, 8));
    resize(980, 660);

    // The contents page gives the topics and their order.
    QStringList files;
    const QString contents = QString::fromUtf8(readFile(u":/manual/README.md"_s).value());
    for (const auto &link : QRegularExpression(u"\\[(.+?)\\]\\((.+?\\.md)\\)"_s).globalMatch(contents)) {
        topics->addItem(link.captured(1));
        files << link.captured(2);
    }
    connect(topics, &QListWidget::currentRowChanged, page, [page, files](int row) {
        page->setSource(QUrl(u"qrc:/manual/"_s + files.value(row)));
        loosen(*page->document(), page->palette());
    });
    connect(page, &QTextBrowser::anchorClicked, topics, [topics, files](const QUrl &link) {
        if (link.scheme() == u"https")
            QDesktopServices::openUrl(link);
        else if (files.contains(link.fileName()))
            topics->setCurrentRow(int(files.indexOf(link.fileName())));
    });
    topics->setCurrentRow(0);
}

} // namespace stowpix::desktop
