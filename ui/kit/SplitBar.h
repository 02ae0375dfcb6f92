#pragma once

#include "models/Status.h"

#include <QWidget>

namespace landfall::kit {

/// A progress bar split by the state of the payments.
class SplitBar : public QWidget {
    Q_OBJECT
public:
    explicit SplitBar(QWidget* parent = nullptr);
    void setTotals(const Totals& totals);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<std::pair<IntentState, std::int64_t>> m_parts;
};

} // namespace landfall::kit
