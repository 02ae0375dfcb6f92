#include "ui/api/SchedulesPanel.h"

#include "engine/api/NativeMint.h"
#include "engine/api/Schedules.h"
#include "engine/domain/Symbols.h"
#include "engine/service/EngineParts.h"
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
            const api::ScheduleStore store(const_cast<Database&>(ledger.db));
            return Contents{store.byNextDue(), store.skippedPeriods()};
        },
        [this](Contents contents) { showContents(std::move(contents)); }, QueryCost::Lists);
}

void SchedulesPanel::showContents(Contents contents) {
    m_schedules = std::move(contents.schedules);
    std::vector<CellRowsModel::Row> rows;
    for (const api::Schedule& each : m_schedules) {
        const std::int64_t skipped = contents.skipped[each.id];
        rows.push_back({each.id,
                        {each.nextDue() ? TableCell::time(*each.nextDue()) : TableCell(),
                         TableCell::of(stateOf(each.status)), TableCell{amountOf(each.terms), CellKind::Amount},
                         TableCell{fill(tr("%1 h"), each.terms.periodHours), CellKind::Number},
                         TableCell::identifier(toText(each.terms.destination)),
                         TableCell{grouped(skipped), CellKind::Number, skipped > 0 ? Tone::Warning : Tone::Muted},
                         TableCell::identifier(each.id)}});
    }
    showRows(std::move(rows));
}

const api::Schedule* SchedulesPanel::selectedOpen() const {
    const auto found = std::ranges::find(m_schedules, selectedKey(), &api::Schedule::id);
    return found == m_schedules.end() || found->status == api::ScheduleStatus::Canceled ? nullptr : &*found;
}

QString SchedulesPanel::amountOf(const api::Terms& terms) const {
    const QString symbol =
        terms.mint == api::nativeMint ? Asset().symbol : symbolOf(terms.mint, m_feed.summary().identity.genesis);
    return terms.amount + u' ' + shortened(symbol);
}

Status SchedulesPanel::stateOf(api::ScheduleStatus status) {
    switch (status) {
    case api::ScheduleStatus::PendingActivation: return {tr("Not activated"), "pending", Tone::Muted};
    case api::ScheduleStatus::Active: return {tr("Active"), "clock", Tone::Active};
    case api::ScheduleStatus::Canceled: break;
    }
    return {tr("Cancelled"), "cancel", Tone::Muted};
}

void SchedulesPanel::confirmCancel(const api::Schedule& schedule) {
    auto* dialog = new FormDialog(this, "cancelSchedule", tr("Cancel this recurring payment?"), tr("Stop paying"),
                                  FormDialog::Stakes::Destructive);
    dialog->addFact(tr("Amount"), fill(tr("%1 every %2 h"), amountOf(schedule.terms), schedule.terms.periodHours));
    dialog->addIdentifier(tr("Recipient"), toText(schedule.terms.destination));
    dialog->addText(tr("No further period is paid. One that is signed already may still land."));
    dialog->askSigned([this, dialog, id = schedule.id] {
        m_session.run(
            dialog,
            [id, actor = preferences::operatorName.get()](Host& host) {
                api::Stores stores(host.engine().parts().ledger());
                api::Schedules(stores).cancel(id, actor);
            },
            [dialog] { dialog->accept(); }, dialog->failer());
    });
}

} // namespace landfall
