#pragma once

#include "engine/service/Plans.h"
#include "ui/kit/Layouts.h"

class QLabel;

namespace landfall {

/// What paying would do, and the button that leads to it.
class PlanCard : public kit::Card {
    Q_OBJECT
public:
    explicit PlanCard(QWidget* parent = nullptr);

    void showPlan(const Plan& plan, std::optional<std::int64_t> trial);
    /// Greys out the last plan, and says why there is no current one.
    void showWaiting(const QString& reason);
    void clear();

Q_SIGNALS:
    void payRequested();

private:
    void setLines(QWidget* lines);

    QLabel* m_headline;
    QPushButton* m_pay;
    QWidget* m_lines;
};

} // namespace landfall
