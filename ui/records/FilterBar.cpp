#include "ui/records/FilterBar.h"

#include "ui/kit/Icons.h"
#include "ui/kit/Layouts.h"
#include "ui/records/PeriodChoice.h"
#include "ui/records/RunChoice.h"

#include <QLineEdit>

namespace landfall {

FilterBar::FilterBar(LedgerFeed& feed, RecordTable table, QWidget* parent)
    : QWidget(parent), m_states(statesOf(table)),
      m_search(kit::searchField(tr("Search for a name, reference, address or signature"))),
      m_run(new RunChoice(feed, tr("All runs"))), m_state(new QComboBox) {
    m_state->setObjectName("state");
    m_state->setAccessibleName(tr("State"));
    m_state->addItem(kit::icon("filter", Tone::Muted), tr("All states"));
    for (const auto& [state, status] : m_states)
        m_state->addItem(kit::icon(status), status.word);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(kit::space::small);
    layout->addLayout(kit::row({m_search, m_run, m_state}));
    if (table == RecordTable::Intents) {
        m_period = new PeriodChoice(PeriodChoice::AnyDay);
        m_periodRow = kit::row({m_period});
        layout->addLayout(m_periodRow);
        connect(m_period, &PeriodChoice::changed, this, &FilterBar::changed);
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    m_typing.setSingleShot(true);
    connect(&m_typing, &QTimer::timeout, this, &FilterBar::changed);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        const bool isWhole = text.isEmpty() || Signature::fromText(text) || Address::fromText(text);
        m_typing.start(isWhole ? 0ms : 200ms);
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        Q_EMIT changed();
        Q_EMIT entered();
    });
    connect(m_run, &QComboBox::currentIndexChanged, this, &FilterBar::changed);
    connect(m_state, &QComboBox::currentIndexChanged, this, &FilterBar::changed);
}

RecordFilter FilterBar::filter() const {
    const int state = m_state->currentIndex();
    return {m_run->run(), state > 0 ? m_states.at(state - 1).first : StateFilter(), m_search->text().trimmed(),
            m_period ? m_period->period() : DateRange()};
}

void FilterBar::setFilter(const RecordFilter& filter) {
    {
        const QSignalBlocker onceAtTheEnd(this);
        const auto state = std::ranges::find(m_states, filter.state, &std::pair<StateFilter, Status>::first);
        m_state->setCurrentIndex(state == m_states.end() ? 0 : static_cast<int>(state - m_states.begin()) + 1);
        m_run->setRun(filter.run);
        m_search->setText(filter.search);
        if (m_period)
            m_period->setPeriod(filter.paid);
    }
    Q_EMIT changed();
}

void FilterBar::addBesidePeriod(QWidget* widget, int stretch) {
    m_periodRow->addWidget(widget, stretch);
}

void FilterBar::focusSearch() {
    m_search->setFocus(Qt::ShortcutFocusReason);
    m_search->selectAll();
}

} // namespace landfall
