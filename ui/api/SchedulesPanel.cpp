#include "ui/api/SchedulesPanel.h"

#include "engine/api/Management.h"
#include "engine/domain/Symbols.h"
#include "ui/dialogs/FormDialog.h"
#include "ui/kit/Layouts.h"
#include "ui/session/Preferences.h"

namespace landfall {

SchedulesPanel::SchedulesPanel(LedgerFeed& feed, Session& session)
    : ListPanel(feed, "schedules", tr("Recurring payments"),
                {{tr("Next due"), 21},
                 {tr("State"), 15},
                 {tr("Amount"), 16},
                 {tr("Every"), 7},
                 {tr("Recipient"), 18},
                 {tr("Skipped"), 8},
                 {tr("Id"), 12}},
                {.heading = tr("No recurring payments"),
                 .sentence = tr("Programs set them up through the API. They pay only while it is served."),
                 .icon = "clock"}),
      m_feed(feed), m_session(session) {
    addAct(
        kit::button("cancelSchedule", tr("Cancel…"), "cancel"), [this] { return selectedOpen() != nullptr; },
        [this] { confirmCancel(*selectedOpen()); });
    query().set(
        [](const Ledger& ledger) {
            return Contents{api::schedulesIn(ledger), api::skippedPeriodsIn(ledger)};
        },
        [this](Contents contents) { showContents(std::move(contents)); }, QueryCost::Lists);
}

void SchedulesPanel::showContents(Contents contents) {
    m_schedules = std::move(contents.schedules);
    std::vector<CellRowsModel::Row> rows;
    for (const Schedule& each : m_schedules) {
        const std::int64_t skipped = contents.skipped[each.id];
        rows.push_back({each.id,
                        {each.nextDue() ? TableCell::time(*each.nextDue()) : TableCell(),
                         TableCell::of(stateOf(each.status)), TableCell{amountOf(each.terms), CellStyle::Amount},
                         TableCell{each.terms.dayOfMonth ? tr("month") : fill(tr("%1 h"), each.terms.periodHours),
                                   CellStyle::Number},
                         TableCell::identifier(toText(each.terms.destination)),
                         TableCell{grouped(skipped), CellStyle::Number, skipped > 0 ? Tone::Warning : Tone::Muted},
                         TableCell::identifier(each.id)}});
    }
    showRows(std::move(rows));
}

const Schedule* SchedulesPanel::selectedOpen() const {
    const auto found = std::ranges::find(m_schedules, selectedKey(), &Schedule::id);
    return found == m_schedules.end() || found->status == ScheduleStatus::Canceled ? nullptr : &*found;
}

QString SchedulesPanel::amountOf(const ScheduleTerms& terms) const {
    const QString symbol =
        terms.mint == mintOfSol ? Asset().symbol : symbolOf(terms.mint, m_feed.summary().identity.genesis);
    return terms.amount + u' ' + shortened(symbol);
}

Status SchedulesPanel::stateOf(ScheduleStatus status) {
    switch (status) {
    case ScheduleStatus::PendingActivation: return {tr("Not activated"), "pending", Tone::Muted};
    case ScheduleStatus::Active: return {tr("Active"), "clock", Tone::Active};
    case ScheduleStatus::Canceled: break;
    }
    return {tr("Cancelled"), "cancel", Tone::Muted};
}

void SchedulesPanel::confirmCancel(const Schedule& schedule) {
    auto* dialog = new FormDialog(this, "cancelSchedule", tr("Cancel this recurring payment?"), tr("Stop paying"),
                                  FormDialog::Stakes::Destructive);
    dialog->addFact(tr("Amount"), schedule.terms.dayOfMonth ? fill(tr("%1 every month"), amountOf(schedule.terms))
                                                            : fill(tr("%1 every %2 h"), amountOf(schedule.terms),
                                                                   schedule.terms.periodHours));
    dialog->addIdentifier(tr("Recipient"), toText(schedule.terms.destination));
    dialog->addText(tr("No further period is paid. One that is signed already may still land."));
    dialog->askSigned([this, dialog, id = schedule.id] {
        m_session.run(
            dialog,
            [id, actor = preferences::operatorName.get()](Host& host) {
                api::cancelSchedule(host.engine(), id, actor);
            },
            [dialog] { dialog->accept(); }, dialog->failer());
    });
}

} // namespace landfall
