#pragma once

#include "engine/domain/DateRange.h"

#include <QWidget>

class QComboBox;
class QDateEdit;

namespace landfall {

/// A month or a year by its name, or any days. The first and the last day show once a period is chosen.
class PeriodChoice : public QWidget {
    Q_OBJECT
public:
    enum Preset { AnyDay, ThisMonth, LastMonth, ThisYear, LastYear, OtherDays };

    explicit PeriodChoice(Preset preset, QWidget* parent = nullptr);

    [[nodiscard]] DateRange period() const;
    void setPeriod(const DateRange& period);

Q_SIGNALS:
    void changed();

private:
    void followPreset();
    void followDays(const QDateEdit* edited);
    void showDays(QDate first, QDate last);

    QComboBox* m_preset;
    QDateEdit* m_first;
    QDateEdit* m_last;
};

} // namespace landfall
