#include "engine/domain/codes/DebtCodes.h"
#include "engine/service/Queries.h"
#include "tests/engine/ExchangeOffice.h"

using namespace landfall;
using namespace landfall::test;

namespace {

/// Keeps one list of deposits, pays it under any name, and cancels, retries and restores at random. They never allow
/// a repeat and never dismiss a payment, so no memo may be paid more often than it was listed. Nor may a row
/// be called paid, without a warning, unless the chain has its memo.
class HurriedOperator {
public:
    explicit HurriedOperator(std::uint64_t seed) : m_dice(seed) {
        m_office.backUp();
        addRow();
    }

    void act() {
        switch (m_dice.between(0, 11)) {
        case 0:
        case 1: addRow(); [[fallthrough]];
        case 2:
        case 3: return pay(anyRunName(), m_dice.percent(70), m_dice.percent(40));
        case 4: return deleteRow();
        case 5: return backUp();
        case 6: return restore();
        case 7: return matchAndResume();
        case 8: return failOne();
        default: return amend(m_dice.percent(50) ? Amendment::Cancel : Amendment::Retry);
        }
    }

    void finish() {
        for (int round = 0; round < 2; ++round) {
            matchAndResume();
            pay("last", true, false);
        }
    }

    [[nodiscard]] bool wasLetDown() const {
        return m_wasMisled || std::ranges::any_of(m_office.credited, [this](const QString& memo) {
                   return m_office.credited.count(memo) > m_everListed.count(memo);
               });
    }

    QStringList story;

private:
    struct Row {
        QString memo;
        QString invoice;
    };

    QString anyRunName() { return fill("list %1", m_dice.between(1, 3)); }
    qsizetype anyPlaceBelow(qsizetype count) { return m_dice.between(0, count - 1); }

    /// A refusal is an answer like any other.
    void attempt(const QString& what, const std::function<void()>& action) {
        story << what;
        try {
            action();
        } catch (const Refusal& refusal) {
            story << "  refused: " + toText(refusal.reason());
        }
        story << "  the chain has " + m_office.credited.join(u'|');
    }

    void addRow() {
        const QString number = toText(m_everListed.size() + 1);
        const QString memo = m_memosRepeat ? QStringList{"", "111", "222"}.at(anyPlaceBelow(3)) : number;
        m_rows.insert(anyPlaceBelow(m_rows.size() + 1), {memo, m_hasInvoices ? "INV-" + number : QString()});
        m_everListed << memo;
    }

    /// A row that was paid stays, or a copy could not tell it from a new one.
    void deleteRow() {
        const qsizetype place = anyPlaceBelow(m_rows.size());
        if (m_rows.size() > 1 && !m_office.credited.contains(m_rows[place].memo))
            m_rows.remove(place);
    }

    static bool warnsOf(const Plan& plan, const auto& code) {
        return std::ranges::any_of(plan.warnings, [&](const Remark& warning) { return code.matches(warning.message); });
    }

    void checkRowsCalledPaid(const Plan& plan) {
        if (warnsOf(plan, codes::memoChanged) || warnsOf(plan, codes::skippedRowsDiffer))
            return;
        QStringList onChain = m_office.credited;
        for (std::size_t row = 0; row < plan.rows.size(); ++row) {
            if (plan.rows[row].earlier == IntentState::Paid && !onChain.removeOne(plan.file.rows[row].memo))
                m_wasMisled = true;
        }
    }

    void pay(const QString& run, bool skipPaid, bool isTrial) {
        QString csv = "recipient,amount,memo,invoice\n";
        QStringList listed;
        for (const auto& [memo, invoice] : std::as_const(m_rows)) {
            csv += Office::rows(1, 1, fill("1,%1,%2", memo, invoice));
            listed << memo + invoice;
        }
        attempt(fill("pay %1, skipping %2, trial %3: %4", run, int{skipPaid}, int{isTrial}, listed.join(u'|')), [&] {
            const Plan plan = m_office.plan(csv, {.run = run, .skipPaid = skipPaid});
            if (!plan.problems.empty() || warnsOf(plan, codes::someRowsRepeat))
                throw Refusal(problemsOf(plan) + warningsOf(plan));
            checkRowsCalledPaid(plan);
            const SendScope scope{m_office.store(plan), isTrial ? std::optional<std::int64_t>(1) : std::nullopt};
            m_office.clock.run(m_office.engine->send(scope));
        });
    }

    void backUp() {
        QFile::remove(m_office.folder.filePath("backup"));
        attempt("back up", [&] { m_office.backUp(); });
    }

    void restore() {
        attempt("restore", [&] { m_office.restore(); });
    }

    /// They match a payment only to a row with its memo.
    void matchAndResume() {
        std::vector<Match> matches;
        for (const auto& [payment, equal] : unmatchedPayments(m_office.ledger())) {
            if (equal && equal->payment.memo == payment.intent.payment.memo && (!m_hasInvoices || !m_memosRepeat))
                matches.push_back({payment.intent.id, equal->id});
        }
        attempt(fill("match %1 and resume", matches.size()), [&] {
            if (!matches.empty())
                m_office.engine->matchRecovered(matches, {"on-call", "the memo agrees"});
            m_office.resume();
        });
    }

    std::optional<Intent> anyIntent() {
        const std::vector<Intent> all = m_office.ledger().intents.to(Office::person(1));
        return all.empty() ? std::nullopt : std::optional(all.at(anyPlaceBelow(std::ssize(all))));
    }

    void failOne() {
        const std::optional<Intent> intent = anyIntent();
        Database::Transaction write(m_office.ledger().db);
        if (intent && m_office.ledger().intents.fail(*intent, {.reason = "refused"}))
            story << fill("payment %1 fails", intent->id);
        write.commit();
    }

    void amend(Amendment amendment) {
        const std::optional<Intent> intent = anyIntent();
        if (!intent)
            return;
        const bool isSingle = m_dice.percent(40);
        const Selection selection = isSingle ? Selection(std::vector<ChosenPayment>{{intent->id}}) : intent->run;
        const QString verb = amendment == Amendment::Retry ? QStringLiteral("retry") : QStringLiteral("cancel");
        const QString run = m_office.ledger().runs.get(intent->run).name;
        attempt(isSingle ? fill("%1 payment %2 of %3: %4", verb, intent->id, run, intent->payment.memo)
                         : verb + u' ' + run,
                [&] { m_office.engine->amend(amendment, selection, {"tester"}); });
    }

    Random m_dice;
    const bool m_memosRepeat = m_dice.percent(50);
    const bool m_hasInvoices = m_dice.percent(30);
    ExchangeOffice m_office;
    QList<Row> m_rows;
    QStringList m_everListed;
    bool m_wasMisled = false;
};

} // namespace

class TestHurriedOperator : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nobodyIsPaidTwiceOrWronglyCalledPaid_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 30; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void nobodyIsPaidTwiceOrWronglyCalledPaid() {
        QFETCH(const int, seed);
        HurriedOperator person(seed);
        for (int step = 0; step < 25 && !person.wasLetDown(); ++step)
            person.act();
        if (!person.wasLetDown())
            person.finish();
        if (person.wasLetDown())
            qInfo().noquote() << person.story.join(u'\n');
        QVERIFY(!person.wasLetDown());
    }
};

LANDFALL_TEST(TestHurriedOperator)
#include "TestHurriedOperator.moc"
