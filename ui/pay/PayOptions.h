#pragma once

#include "engine/service/Plans.h"
#include "ui/dialogs/Choice.h"
#include "ui/pay/PaySource.h"

class QCheckBox;
class QFormLayout;
class QSpinBox;

namespace landfall {

/// What the command line takes as flags, beside the preview.
class PayOptions : public QWidget {
    Q_OBJECT
public:
    explicit PayOptions(QWidget* parent = nullptr);

    /// Forgets all but the limits, so that nothing said about one file applies to the next. Emits nothing.
    void resetFor(const PaySource& source);
    /// Shows only the options that apply to it.
    void setKind(const FileKind& kind);
    void setSkipPaid(bool skip);
    void setColumns(const QString& list, bool remember);
    void setDefaultRunName(const QString& name);

    /// Refuses a deadline that cannot be read.
    [[nodiscard]] FileOptions fileOptions() const;
    [[nodiscard]] PlanOptions planOptions(const Address& payer) const;
    [[nodiscard]] bool remembersColumns() const;
    /// How many rows to pay as a trial.
    [[nodiscard]] std::optional<std::int64_t> trial() const;

Q_SIGNALS:
    /// The plan is out of date.
    void changed();
    void trialChanged();

private:
    QFormLayout* addSection(const QString& heading);
    void addOption(QFormLayout* form, const QString& name, const QString& label, QWidget* editor, const QString& help);
    QLineEdit* addText(QFormLayout* form, const QString& name, const QString& label, const QString& placeholder,
                       const QString& help);
    QCheckBox* addSwitch(QFormLayout* form, const QString& name, const QString& label, const QString& help);
    void addRunSection();
    void addFileSection();
    void addChangesSection();
    void addLimitsSection();

    QWidget* m_fileSection = nullptr;
    QWidget* m_changesSection = nullptr;
    QWidget* m_limitsSection = nullptr;
    QLineEdit* m_run = nullptr;
    QLineEdit* m_owner = nullptr;
    QSpinBox* m_trial = nullptr;
    QCheckBox* m_skipPaid = nullptr;
    QCheckBox* m_allowRepeat = nullptr;
    QFormLayout* m_fileForm = nullptr;
    QComboBox* m_sheet = nullptr;
    QLineEdit* m_mint = nullptr;
    Choice<std::optional<QChar>>* m_decimalMark = nullptr;
    Choice<QString>* m_encoding = nullptr;
    QLineEdit* m_columns = nullptr;
    QCheckBox* m_rememberColumns = nullptr;
    QLineEdit* m_amount = nullptr;
    QCheckBox* m_baseUnits = nullptr;
    QCheckBox* m_skipBadRows = nullptr;
    QCheckBox* m_skipZeros = nullptr;
    QCheckBox* m_roundDown = nullptr;
    QCheckBox* m_addTransferFee = nullptr;
    QLineEdit* m_maxPayment = nullptr;
    QLineEdit* m_maxTotal = nullptr;
    QLineEdit* m_notAfter = nullptr;
    QCheckBox* m_allowOffCurve = nullptr;
};

} // namespace landfall
