#pragma once

#include "engine/service/Queries.h"
#include "ui/kit/Chart.h"

namespace landfall {

/// Payments settled, time to finality, and attempts by error class, side by side.
class TrendCharts : public QWidget {
    Q_OBJECT
public:
    explicit TrendCharts(QWidget* parent = nullptr);
    void present(const Trend& trend);

private:
    kit::Chart* m_settled;
    kit::Chart* m_finality;
    kit::Chart* m_attempts;
};

} // namespace landfall
