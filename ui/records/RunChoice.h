#pragma once

#include "models/LedgerFeed.h"

#include <QComboBox>

namespace landfall {

/// The ledger's runs, the newest first. New ones are added without changing the choice.
class RunChoice : public QComboBox {
    Q_OBJECT
public:
    /// `anyRun` names a first entry that stands for no run in particular.
    explicit RunChoice(LedgerFeed& feed, const QString& anyRun = {}, QWidget* parent = nullptr);

    [[nodiscard]] std::optional<RunId> run() const;
    void setRun(std::optional<RunId> run);
};

} // namespace landfall
