#include "ui/records/PeriodChoice.h"

#include "engine/text/Words.h"
#include "ui/kit/Layouts.h"

#include <QComboBox>
#include <QDateEdit>

namespace landfall {
namespace {

QDateEdit* dayField(const QString& name, const QString& label) {
    auto* field = new QDateEdit(QDate::currentDate());
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setToolTip(label);
    field->setDisplayFormat("yyyy-MM-dd");
    // A day that is half typed would move the other end.
    field->setKeyboardTracking(false);
    return field;
}

} // namespace

PeriodChoice::PeriodChoice(Preset preset, QWidget* parent)
    : QWidget(parent), m_preset(new QComboBox), m_first(dayField("firstDay", tr("First day"))),
      m_last(dayField("lastDay", tr("Last day"))) {
    m_preset->setObjectName("period");
    m_preset->setAccessibleName(tr("Period"));
    m_preset->addItems(
        {tr("Any day"), tr("This month"), tr("Last month"), tr("This year"), tr("Last year"), tr("These days")});
    m_preset->setCurrentIndex(preset);
    setLayout(kit::row({m_preset, m_first, m_last}));
    followPreset();
    connect(m_preset, &QComboBox::currentIndexChanged, this, &PeriodChoice::followPreset);
    for (const QDateEdit* field : {m_first, m_last})
        connect(field, &QDateEdit::dateChanged, this, [this, field] { followDays(field); });
}

DateRange PeriodChoice::period() const {
    return m_preset->currentIndex() == AnyDay ? DateRange() : DateRange::ofDays(m_first->date(), m_last->date());
}

void PeriodChoice::setPeriod(const DateRange& period) {
    if (!period.from || !period.until) {
        m_preset->setCurrentIndex(AnyDay);
        return;
    }
    showDays(localTimeOf(*period.from).date(), localTimeOf(*period.until - 1ms).date());
    m_preset->setCurrentIndex(OtherDays);
}

void PeriodChoice::followPreset() {
    const QDate today = QDate::currentDate();
    const QDate month(today.year(), today.month(), 1);
    const QDate year(today.year(), 1, 1);
    switch (m_preset->currentIndex()) {
    case ThisMonth: showDays(month, month.addMonths(1).addDays(-1)); break;
    case LastMonth: showDays(month.addMonths(-1), month.addDays(-1)); break;
    case ThisYear: showDays(year, year.addYears(1).addDays(-1)); break;
    case LastYear: showDays(year.addYears(-1), year.addDays(-1)); break;
    default: break;
    }
    for (QDateEdit* field : {m_first, m_last})
        field->setVisible(m_preset->currentIndex() != AnyDay);
    Q_EMIT changed();
}

void PeriodChoice::followDays(const QDateEdit* edited) {
    if (m_last->date() < m_first->date())
        showDays(edited->date(), edited->date());
    const QSignalBlocker quiet(m_preset);
    m_preset->setCurrentIndex(OtherDays);
    Q_EMIT changed();
}

void PeriodChoice::showDays(QDate first, QDate last) {
    const QSignalBlocker quietFirst(m_first);
    const QSignalBlocker quietLast(m_last);
    m_first->setDate(first);
    m_last->setDate(last);
}

} // namespace landfall
