#pragma once

#include "engine/text/Summary.h"
#include "models/RequestModel.h"
#include "ui/kit/SheetView.h"
#include "ui/kit/Table.h"

namespace landfall {

/// A request for approval: who asks, what has changed, and every row.
class RequestView : public QWidget {
    Q_OBJECT
public:
    explicit RequestView(QWidget* parent = nullptr);

    void showRequest(const ApprovalRequest& request);
    /// For when there is no request.
    void showFacts(const Summary& facts);

private:
    kit::SheetView* m_facts;
    RequestModel* m_model;
    kit::Table* m_rows;
};

} // namespace landfall
