#pragma once

#include "desktop/Desk.h"
#include "desktop/importing/Parcel.h"

namespace stowpix::desktop {

class Editing;

/// The window's ways in. Each ends in the importer, off the window's thread, and then in a message.
class Intake : public QObject {
    Q_OBJECT

public:
    Intake(const Desk &desk, Editing &editing);

    /// `refusals` are earlier ones of the same batch, to be reported with it.
    void import(std::vector<Source> sources, const Format *format = nullptr, const QStringList &refusals = {});

    /// The same, without leaving the page that is shown.
    void importInPlace(std::vector<Source> sources);

    /// A paste or a drop.
    void import(const Parcel &parcel, const Format *format = nullptr);

    /// Command-line arguments: absolute paths, links and codes.
    void open(const QStringList &inputs);

signals:
    /// The entries that an import added or found already there.
    void imported(const stowpix::desktop::Keys &keys);

    /// A pasted or dropped web address that has no code in it.
    void linkGiven(const QUrl &link);

private:
    struct Tally;

    void start(std::vector<Source> sources, const Format *format, const Tally &opening);
    void importPaths(const QStringList &paths, const Format *format);
    void importFindings(const std::vector<Finding> &findings);
    void chooseFiles(const Format *format);
    void addSamples();
    void offerClipboard();
    void conclude(const Tally &tally);

    Desk m_desk;
    Editing &m_editing;
    LatestJob m_clipboardCheck;
    QThreadPool m_pool; ///< The importer keeps the global one busy.
};

} // namespace stowpix::desktop
