#pragma once

#include "models/Status.h"
#include "ui/records/RecordHub.h"

class QWidget;

namespace landfall {

/// The pages that read a ledger, linked to each other. Each has its own title and margins, and keeps its columns
/// and splitters in QSettings. Put them in any parent: they are deleted with this object, which the feed must outlive.
class RecordPages : public RecordHub {
    Q_OBJECT
public:
    explicit RecordPages(LedgerFeed& feed, QObject* parent = nullptr);
    ~RecordPages() override;

    [[nodiscard]] QWidget* page(RecordPage which) const;
    /// Searches a table for a signature, address or reference, and requests its page.
    void search(RecordPage table, const QString& text);
    /// Ends an audit that was requested. The message, if any, is shown on the Audit page: what the chain corrected,
    /// or why nothing ran. The result itself is read from the ledger.
    void finishAudit(Tone tone = Tone::Plain, const QString& message = {});

private:
    std::array<QPointer<QWidget>, 7> m_pages;
};

} // namespace landfall
