#pragma once

#include "models/LedgerFeed.h"
#include "ui/kit/Banner.h"

#include <atomic>

class QIODevice;

namespace landfall {

/// Asks where to save, writes the file off the interface thread, and is the banner that says how it went. The file
/// appears whole or not at all.
class FileSaver : public kit::Banner {
    Q_OBJECT
public:
    struct Target {
        QIODevice& device;
        QString suffix;
        std::function<void()> stopIfAsked; ///< Throws once the person has given up.
    };
    using Write = std::function<void(const Ledger&, const Target&)>;
    struct Format {
        QString name;
        QString suffix;
    };

    explicit FileSaver(LedgerFeed& feed, QWidget* parent = nullptr);
    ~FileSaver() override;

    /// `write` runs on a worker, so it must capture values only.
    void save(const QString& title, const QString& baseName, const QList<Format>& formats, const Write& write);
    /// `page` gives HTML, on a worker.
    void savePdf(const QString& title, const QString& baseName, const std::function<QString(const Ledger&)>& page);
    void saveReport(RunId run, const QString& name);

private:
    void writeTo(const QString& path, const Write& write);

    LedgerFeed& m_feed;
    std::shared_ptr<std::atomic_bool> m_stop; ///< Set while a file is being written.
};

} // namespace landfall
