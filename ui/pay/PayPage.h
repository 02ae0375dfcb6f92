#pragma once

#include "ui/pay/PlanJob.h"

#include <QDialog>
#include <QFileSystemWatcher>
#include <QStackedWidget>

class QLabel;
class QPushButton;

namespace landfall {

class ColumnChoice;
class PayOptions;
class PlanCard;
class Preview;

/// From a file or a typed payment, through its preview and plan, to a run.
class PayPage : public QStackedWidget {
    Q_OBJECT
public:
    explicit PayPage(Session& session, QWidget* parent = nullptr);

    void open(const PaySource& source);
    void browse();
    void typePayment();
    [[nodiscard]] bool hasSource() const { return m_source.has_value(); }

Q_SIGNALS:
    void sourceOpened();
    void runStarted();
    void warned(const QString& message);
    void keyWanted();
    void endpointWanted();

private:
    QWidget* makeStart();
    QWidget* makeReview();
    void openSample();
    void discard();
    void invalidate();
    void check();
    void showProgress();
    void showPlan(const std::shared_ptr<const Plan>& plan);
    void showRefusal(const QString& message);
    void confirm();
    void readKind();
    void rememberColumns(const PayoutFile& file);
    void watchSource();
    void checkChangedFile();

    Session& m_session;
    PlanJob m_planJob;
    Job m_kindJob;
    QTimer m_typing;
    std::optional<PaySource> m_source;
    std::shared_ptr<const Plan> m_plan; ///< Only while it fits the source and the options on show.
    QFileSystemWatcher m_watcher;
    QPointer<QDialog> m_confirmation;
    QLabel* m_sourceName;
    QPushButton* m_edit;
    ColumnChoice* m_columns;
    Preview* m_preview;
    PayOptions* m_options;
    PlanCard* m_planCard;
};

} // namespace landfall
