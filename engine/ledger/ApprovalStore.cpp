#include "engine/ledger/ApprovalStore.h"

#include "engine/domain/ControlsJson.h"
#include "engine/domain/codes/ControlCodes.h"
#include "engine/ledger/Rows.h"
#include "engine/solana/SolanaCodes.h"

#include <map>

namespace landfall {
namespace {

const std::string selectStandings =
    "SELECT id, state, made_at, requester, run_id, digest, "
    "(SELECT count(*) FROM approval_item WHERE request_id = q.id) FROM approval_request q ";
const std::string isHeldByRequest =
    " state = 'held' AND approval_id = ?1 AND id IN (SELECT intent_id FROM approval_item WHERE request_id = ?1)";

ApprovalStanding readStanding(const Database& database, Query& row) {
    ApprovalStanding each;
    row.readInto(each.id, each.state, each.madeAt, each.requester, each.run, each.digest, each.payments);
    for (const QString& name :
         database.query("SELECT name FROM approval WHERE request_id = ? ORDER BY name", each.id).column<QString>())
        each.approvedBy << name;
    return each;
}

RequestedPayment readItem(Query& row) {
    const Intent intent = rows::readIntent(row);
    RequestedPayment item{intent.id, row.read<QString>(), intent.payment};
    row.readInto(item.payment.notAfter);
    return item;
}

} // namespace

ApprovalId ApprovalStore::hold(RunId run, std::span<const IntentId> intents, const QString& requester,
                               const Reason& changes) {
    require(m_db.inTransaction(), "intents are held together with their request");
    const auto id = m_db.insert<ApprovalId>(
        "INSERT INTO approval_request (made_at, requester, controls_id, run_id, changes) VALUES (?, ?, ?, ?, ?)",
        m_events.now(), requester, m_controls.currentId(), run, changes);
    for (const IntentId intent : intents) {
        const int held = m_db.execute("UPDATE intent SET state = 'held', approval_id = ?, version = version + 1 "
                                      "WHERE id = ? AND state IN ('pending', 'held')",
                                      id, intent);
        require(held == 1, "only what nothing carries is held");
        m_db.execute("INSERT INTO approval_item SELECT ?, id, not_after FROM intent WHERE id = ?", id, intent);
    }
    const auto only = intents.size() == 1 ? std::optional(intents.front()) : std::nullopt;
    seal(id, {.run = run, .intent = only},
         {.reason = codes::paymentsHeld(id, codes::payments(counted(std::ssize(intents))))});
    return id;
}

ApprovalId ApprovalStore::propose(const Controls& controls, const QString& requester) {
    require(m_db.inTransaction(), "a request is stored with its event");
    const auto id = m_db.insert<ApprovalId>(
        "INSERT INTO approval_request (made_at, requester, controls_id, proposed) VALUES (?, ?, ?, ?)", m_events.now(),
        requester, m_controls.currentId(), jsonOf(controls));
    seal(id, {}, {requester, codes::changeHeld(id)});
    return id;
}

void ApprovalStore::seal(ApprovalId id, const Subject& subject, const Act& act) {
    m_db.execute("UPDATE approval_request SET digest = ? WHERE id = ?", requestOf(id).digest(), id);
    m_events.append(EventKind::Held, subject, act);
}

void ApprovalStore::renewChanged() {
    const auto changed =
        m_db.query(
                "SELECT id FROM approval_request q WHERE state = 'pending' AND iif(run_id IS NULL, controls_id IS NOT ?, "
                "EXISTS (SELECT 1 FROM approval_item CROSS JOIN intent i ON i.id = intent_id "
                "WHERE request_id = q.id AND (i.state != 'held' OR i.approval_id IS NOT q.id)))",
                m_controls.currentId())
            .column<ApprovalId>();
    for (const ApprovalId id : changed) {
        const ApprovalStanding standing = find(id).value();
        const auto left = m_db.query("SELECT id FROM intent WHERE" + isHeldByRequest, id).column<IntentId>();
        const auto changes = m_db.query("SELECT changes FROM approval_request WHERE id = ?", id).value<Reason>();
        if (!left.empty())
            hold(standing.run.value(), left, standing.requester, changes);
        close(id, ApprovalState::Canceled, {.reason = codes::requestChanged(id)});
    }
}

void ApprovalStore::add(const Approval& approval, const QString& name) {
    require(m_db.inTransaction(), "an approval is stored with its event");
    m_db.execute("INSERT INTO approval VALUES (?, ?, ?, ?)", approval.request, approval.approver, name,
                 approval.signature);
    m_events.append(EventKind::Approved, {find(approval.request).value().run},
                    {name, codes::requestSigned(approval.request, approval.approver)});
}

void ApprovalStore::close(ApprovalId id, ApprovalState state, const Act& act) {
    require(m_db.inTransaction(), "a request ends together with its payments");
    const int closed =
        m_db.execute("UPDATE approval_request SET state = ? WHERE id = ? AND state = 'pending'", state, id);
    require(closed == 1, "a request ends once");
    const std::optional<RunId> run = find(id).value().run;
    if (state == ApprovalState::Approved) {
        m_db.execute("UPDATE approval_request SET controls_id = ? WHERE id = ? AND run_id IS NOT NULL",
                     m_controls.currentId(), id);
        // They have waited, so their accounts are read again.
        m_db.execute("UPDATE intent SET state = 'pending', checked_at = NULL, version = version + 1 WHERE" +
                         isHeldByRequest,
                     id);
        m_events.append(EventKind::Approved, {run}, act);
        return;
    }
    for (const IntentId intent : m_db.query("SELECT id FROM intent WHERE" + isHeldByRequest, id).column<IntentId>())
        m_events.append(EventKind::Cancelled, {.run = run, .intent = intent}, act);
    m_db.execute(
        "UPDATE intent SET state = 'cancelled', withdrawal = 'singly', error = ?2, version = version + 1 WHERE" +
            isHeldByRequest,
        id, codes::requestNotApproved(id));
    m_events.append(EventKind::Rejected, {run}, act);
}

std::optional<ApprovalStanding> ApprovalStore::find(ApprovalId id) const {
    return m_db.query(selectStandings + "WHERE id = ?", id).first([this](Query& row) {
        return readStanding(m_db, row);
    });
}

std::vector<ApprovalStanding> ApprovalStore::list(std::optional<ApprovalState> state, int limit, int offset) const {
    return m_db
        .query(selectStandings + "WHERE state = coalesce(?, state) ORDER BY id DESC LIMIT ? OFFSET ?", state, limit,
               offset)
        .all([this](Query& row) { return readStanding(m_db, row); });
}

std::int64_t ApprovalStore::count(std::optional<ApprovalState> state) const {
    return m_db.query("SELECT count(*) FROM approval_request WHERE state = coalesce(?, state)", state)
        .value<std::int64_t>();
}

ApprovalRequest ApprovalStore::requestOf(ApprovalId id) const {
    const Database::Snapshot snapshot(m_db);
    Query row =
        m_db.query("SELECT l.id, l.genesis_hash, q.made_at, q.requester, r.name, r.payer, q.changes, q.controls_id, "
                   "q.proposed FROM ledger l, approval_request q LEFT JOIN run r ON r.id = q.run_id WHERE q.id = ?",
                   id);
    if (!row.next())
        throw Refusal(codes::noSuchRequest(id));
    ApprovalRequest request{.id = id};
    std::optional<ControlsId> before;
    Bytes proposed;
    row.readInto(request.ledger, request.genesis, request.madeAt, request.requester, request.run, request.payer,
                 request.changes, before, proposed);
    if (!proposed.empty())
        request.controls = {m_controls.at(before), controlsFromJson(asChars(proposed))};
    request.payments =
        m_db.query("SELECT " + rows::intentColumns +
                       ", p.name, x.not_after FROM approval_item x "
                       "CROSS JOIN intent i ON i.id = x.intent_id CROSS JOIN asset a ON a.id = i.asset_id "
                       "LEFT JOIN particulars p ON p.intent_id = i.id WHERE x.request_id = ? ORDER BY x.intent_id",
                   id)
            .all(readItem);
    return request;
}

bool ApprovalStore::isSignedBy(ApprovalId id, const Address& approver) const {
    return m_db.query("SELECT 1 FROM approval WHERE request_id = ? AND approver = ?", id, approver).next();
}

int ApprovalStore::goodSignaturesOn(ApprovalId id, const Controls& controls) const {
    const ApprovalRequest request = requestOf(id);
    Approval approval{request.ledger, id, request.digest()};
    int good = 0;
    Query row = m_db.query("SELECT approver, signature FROM approval WHERE request_id = ?", id);
    while (row.next()) {
        row.readInto(approval.approver, approval.signature);
        if (controls.approverWith(approval.approver) && approval.isAuthentic())
            ++good;
    }
    return good;
}

std::int64_t ApprovalStore::countBad() const {
    const Database::Snapshot snapshot(m_db);
    auto bad =
        m_db.query(
                "SELECT count(DISTINCT q.id) FROM approval_request q CROSS JOIN approval_item x ON x.request_id = q.id "
                "CROSS JOIN intent i ON i.id = x.intent_id WHERE q.state != 'approved' AND i.approval_id = q.id "
                "AND EXISTS (SELECT 1 FROM attempt WHERE txn_id = i.txn_id AND at > q.made_at) "
                "AND i.state IN ('in_flight', 'paid')")
            .value<std::int64_t>();
    std::map<std::optional<ControlsId>, Controls> known;
    Query row = m_db.query("SELECT id, controls_id FROM approval_request WHERE state = 'approved'");
    while (row.next()) {
        const auto id = row.read<ApprovalId>();
        const auto when = row.read<std::optional<ControlsId>>();
        if (!known.contains(when))
            known[when] = m_controls.at(when);
        if (goodSignaturesOn(id, known.at(when)) < known.at(when).approvalsNeeded)
            ++bad;
    }
    return bad;
}

} // namespace landfall
