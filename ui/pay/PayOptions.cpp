#include "ui/pay/PayOptions.h"

#include "engine/core/Error.h"
#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace landfall {

PayOptions::PayOptions(QWidget* parent) : QWidget(parent) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, kit::space::tiny, 0);
    layout->setSpacing(kit::space::medium);
    addRunSection();
    addFileSection();
    addChangesSection();
    addLimitsSection();
    layout->addStretch();
}

void PayOptions::addRunSection() {
    QFormLayout* form = addSection(tr("Run"));
    m_run = addText(form, "run", tr("Run name"), {},
                    tr("A file paid again under the same name carries on where it stopped."));
    m_owner = addText(form, "from", tr("Owner"), tr("The paying wallet"),
                      tr("Spend the tokens of this address, which has approved the paying wallet as its delegate."));
    m_trial = new QSpinBox;
    m_trial->setRange(0, maxFileRows);
    m_trial->setSpecialValueText(tr("No trial"));
    connect(m_trial, &QSpinBox::valueChanged, this, &PayOptions::trialChanged);
    addOption(form, "first", tr("Trial rows"), m_trial, tr("Pay only this many rows from the top, then pause."));
    m_skipPaid = addSwitch(form, "skip-paid", tr("Skip rows that were paid"),
                           tr("Leave out the rows that another run has paid, and pay the rest."));
    m_allowRepeat = addSwitch(form, "allow-repeat", tr("Allow repeats"),
                              tr("Pay rows although another run has paid the same ones."));
}

void PayOptions::addFileSection() {
    QFormLayout* form = addSection(tr("Reading the file"));
    m_fileSection = form->parentWidget();
    m_fileForm = form;
    m_sheet = new Choice<QString>({}, {});
    addOption(form, "sheet", tr("Sheet"), m_sheet, tr("Each sheet of a workbook is a list of its own."));
    connect(m_sheet, &QComboBox::currentIndexChanged, this, &PayOptions::changed);
    m_mint = addText(form, "mint", tr("Asset"), tr("As in the file, or SOL"),
                     tr("USDC, USDT, PYUSD, your own name for a token, or its mint's address."));
    m_decimalMark = new Choice<std::optional<QChar>>(
        {}, {{std::nullopt, tr("As in the file")}, {u'.', tr("Dot: 1,250.5")}, {u',', tr("Comma: 1.250,5")}});
    addOption(form, "decimal-mark", tr("Decimal mark"), m_decimalMark, tr("Settles amounts such as 1,250."));
    m_encoding = new Choice<QString>(
        {},
        {{{}, tr("Unicode")}, {"windows-1252", "Windows-1252"}, {"UTF-16LE", "UTF-16 LE"}, {"UTF-16BE", "UTF-16 BE"}});
    addOption(form, "encoding", tr("Encoding"), m_encoding, tr("For a file that is not UTF-8 and does not say so."));
    for (const QComboBox* choice : std::array<QComboBox*, 2>{m_decimalMark, m_encoding})
        connect(choice, &QComboBox::currentIndexChanged, this, &PayOptions::changed);
    m_columns =
        addText(form, "columns", tr("Columns"), tr("From the header"),
                tr("In order, with commas: recipient, amount, mint, reference, memo, not_after, name or ignore."));
    m_rememberColumns = addSwitch(form, "save-mapping", tr("Remember these columns"),
                                  tr("Once you pay, they apply to every file with the same headings."));
    m_amount = addText(form, "amount", tr("Amount for all"), tr("None"), tr("For a list of bare addresses."));
    m_baseUnits = addSwitch(form, "base-units", tr("Amounts are base units"),
                            tr("The asset's smallest unit, instead of whole coins."));
}

void PayOptions::addChangesSection() {
    QFormLayout* form = addSection(tr("Changing what is paid"));
    m_changesSection = form->parentWidget();
    m_skipBadRows = addSwitch(form, "skip-bad-rows", tr("Leave out bad rows"),
                              tr("Pay the good rows, and write the bad ones to a file."));
    m_skipZeros =
        addSwitch(form, "skip-zeros", tr("Skip zero amounts"), tr("A row that pays nothing is then no problem."));
    m_roundDown =
        addSwitch(form, "round-down", tr("Round down"), tr("Drop the decimals that the asset does not have."));
    m_addTransferFee = addSwitch(form, "add-transfer-fee", tr("Add the token's fee on top"),
                                 tr("Each recipient then gets the amount in the file."));
}

void PayOptions::addLimitsSection() {
    QFormLayout* form = addSection(tr("Limits"));
    m_limitsSection = form->parentWidget();
    m_maxPayment = addText(form, "max-payment", tr("Largest payment"), tr("No limit"),
                           tr("Refuse the file if one payment is larger, in whole units of its asset."));
    m_maxTotal = addText(form, "max-total", tr("Largest total"), tr("No limit"),
                         tr("Refuse the file if the total of an asset is larger."));
    m_notAfter = addText(form, "not-after", tr("Deadline"), tr("None"),
                         tr("Sign nothing after this time, written like 2030-01-31T17:00:00Z."));
    m_allowOffCurve = addSwitch(form, "allow-off-curve", tr("Allow addresses without a key"),
                                tr("Off-curve addresses, such as a multisig's vault, belong to a program."));
}

QFormLayout* PayOptions::addSection(const QString& heading) {
    auto* section = new QWidget;
    auto* form = new QFormLayout(section);
    form->setContentsMargins({});
    form->setVerticalSpacing(kit::space::tiny);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(kit::label(heading, kit::Look::Heading));
    layout()->addWidget(section);
    return form;
}

void PayOptions::addOption(QFormLayout* form, const QString& name, const QString& label, QWidget* editor,
                           const QString& help) {
    editor->setObjectName(name);
    editor->setAccessibleName(label);
    editor->setToolTip(kit::plainToolTip(help));
    if (qobject_cast<QCheckBox*>(editor)) {
        form->addRow(editor);
        return;
    }
    QLabel* caption = kit::label(label, Tone::Muted);
    caption->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 14);
    kit::addFormRow(form, caption, editor);
}

QLineEdit* PayOptions::addText(QFormLayout* form, const QString& name, const QString& label, const QString& placeholder,
                               const QString& help) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    connect(field, &QLineEdit::textChanged, this, &PayOptions::changed);
    addOption(form, name, label, field, help);
    return field;
}

QCheckBox* PayOptions::addSwitch(QFormLayout* form, const QString& name, const QString& label, const QString& help) {
    auto* box = new QCheckBox(label);
    connect(box, &QCheckBox::toggled, this, &PayOptions::changed);
    addOption(form, name, label, box, help);
    return box;
}

void PayOptions::resetFor(const PaySource& source) {
    const QSignalBlocker quiet(this);
    for (QLineEdit* field : {m_run, m_owner, m_mint, m_columns, m_amount, m_notAfter})
        field->clear();
    for (QCheckBox* box : {m_skipPaid, m_allowRepeat, m_baseUnits, m_allowOffCurve, m_rememberColumns, m_skipBadRows,
                           m_skipZeros, m_roundDown, m_addTransferFee})
        box->setChecked(false);
    m_run->setPlaceholderText({});
    m_trial->setValue(0);
    m_decimalMark->setCurrentIndex(0);
    m_encoding->setCurrentIndex(0);
    m_sheet->clear();
    setKind({});
    for (QWidget* section : {m_fileSection, m_changesSection})
        section->setVisible(std::holds_alternative<QString>(source));
}

void PayOptions::setKind(const FileKind& kind) {
    const QSignalBlocker quiet(this);
    for (QWidget* section : {m_fileSection, m_changesSection, m_limitsSection})
        section->setVisible(!kind.holdsCalls);
    const QString chosen = m_sheet->currentData().toString();
    m_sheet->clear();
    m_sheet->addItem(tr("The one with addresses"), QString());
    for (const QString& name : kind.sheets)
        m_sheet->addItem(printable(name), name);
    // A sheet that has left the workbook stays chosen, so that no other is paid in its place.
    if (!chosen.isEmpty() && !kind.sheets.contains(chosen))
        m_sheet->addItem(printable(chosen), chosen);
    m_sheet->setCurrentIndex(chosen.isEmpty() ? 0 : m_sheet->findData(chosen));
    m_fileForm->setRowVisible(m_sheet, kind.sheets.size() > 1 || !chosen.isEmpty());
}

bool PayOptions::remembersColumns() const {
    return m_rememberColumns->isChecked();
}

void PayOptions::setColumns(const QString& list, bool remember) {
    m_columns->setText(list);
    m_rememberColumns->setChecked(remember);
}

void PayOptions::setSkipPaid(bool skip) {
    m_skipPaid->setChecked(skip);
}

void PayOptions::setDefaultRunName(const QString& name) {
    m_run->setPlaceholderText(name);
}

FileOptions PayOptions::fileOptions() const {
    const QString deadline = m_notAfter->text().trimmed();
    const auto notAfter = parseRfc3339(deadline);
    if (!deadline.isEmpty() && !notAfter)
        throw Refusal(tr("The deadline needs a date, a time and a zone, like 2030-01-31T17:00:00Z."));
    return {.mint = m_mint->text().trimmed(),
            .decimalMark = m_decimalMark->value(),
            .encoding = m_encoding->value(),
            .columns = m_columns->text().trimmed(),
            .amount = m_amount->text().trimmed(),
            .baseUnits = m_baseUnits->isChecked(),
            .notAfter = notAfter,
            .sheet = m_sheet->currentData().toString(),
            .skipBadRows = m_skipBadRows->isChecked(),
            .skipZeros = m_skipZeros->isChecked(),
            .roundDown = m_roundDown->isChecked(),
            .addTransferFee = m_addTransferFee->isChecked()};
}

PlanOptions PayOptions::planOptions(const Address& payer) const {
    const std::optional<Address> owner = Address::fromText(m_owner->text());
    if (!owner && !m_owner->text().trimmed().isEmpty())
        throw Refusal(tr("The owner is not an address. Copy it again, whole."));
    return {.payer = owner.value_or(payer),
            .run = m_run->text().trimmed(),
            .allowRepeat = m_allowRepeat->isChecked(),
            .skipPaid = m_skipPaid->isChecked(),
            .allowOffCurve = m_allowOffCurve->isChecked(),
            .maxPayment = m_maxPayment->text().trimmed(),
            .maxTotal = m_maxTotal->text().trimmed(),
            .delegate = owner ? std::optional(payer) : std::nullopt};
}

std::optional<std::int64_t> PayOptions::trial() const {
    return m_trial->value() > 0 ? std::optional(m_trial->value()) : std::nullopt;
}

} // namespace landfall
