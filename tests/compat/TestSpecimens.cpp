#include "engine/api/store/Stores.h"
#include "tests/compat/specimen/Specimen.h"
#include "tests/support/TestMain.h"

#include <QVersionNumber>
#include <nlohmann/json.hpp>

using namespace landfall;
using namespace landfall::test;

/// The files that each version wrote must open whole in every later one. `./dev specimen` adds this version's.
class TestSpecimens : public QObject {
    Q_OBJECT

    static QDir specimens() { return {LANDFALL_SPECIMENS}; }

    /// Oldest first.
    static QStringList versions() {
        QStringList found = specimens().entryList({"[0-9]*"}, QDir::Dirs);
        std::ranges::sort(found, {}, [](const QString& name) { return QVersionNumber::fromString(name); });
        require(!found.isEmpty(), "there is no specimen");
        return found;
    }

    class Copy : public QTemporaryDir {
    public:
        explicit Copy(const QString& version) {
            for (const QFileInfo& file : QDir(specimens().filePath(version)).entryInfoList(QDir::Files))
                require(QFile::copy(file.filePath(), filePath(file.fileName())) &&
                            QFile::setPermissions(filePath(file.fileName()), QFile::ReadOwner | QFile::WriteOwner),
                        "a specimen cannot be copied");
        }
        std::unique_ptr<Ledger> open(Access access) {
            return Ledger::open(filePath(specimen::ledgerFile), m_clock, access);
        }

    private:
        SimulatedClock m_clock;
    };

    static QStringList textsFrom(Ledger& ledger, const QString& sql) {
        const auto texts = ledger.db.query(sql.toStdString()).column<QString>();
        return {texts.begin(), texts.end()};
    }

    /// Columns by their properties, since ALTER TABLE words a table otherwise than CREATE TABLE.
    static QStringList schemaOf(Ledger& ledger) {
        return textsFrom(ledger,
                         R"(SELECT printf('%s.%s %s %s %s %s', t.name, c.name, c.type, "notnull", dflt_value, pk)
                                    FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'
                                    UNION SELECT coalesce(sql, name) FROM sqlite_schema WHERE type != 'table')");
    }

    template <NamedEnum E>
    static void verifyEveryValue(Ledger& ledger, const char* table, const char* column) {
        const QStringList stored = textsFrom(ledger, fill("SELECT DISTINCT %2 FROM %1", table, column));
        for (const E value : valuesOf<E>())
            QVERIFY2(stored.contains(toText(nameOf(value))),
                     qPrintable(fill("no %1 has the %2 %3", table, column, nameOf(value))));
    }

    /// Version 0.1 gave what a row was expected to deliver as received, even if it was never paid.
    static void correctReceived(Json& intents) {
        for (Json& intent : intents) {
            if (intent.contains("expected_base_units"))
                continue;
            intent["expected_base_units"] = intent.at("received_base_units");
            if (intent.at("state") != "paid")
                intent["received_base_units"] = nullptr;
        }
    }

    static void addVersions() {
        QTest::addColumn<QString>("version");
        for (const QString& version : versions())
            QTest::newRow(qPrintable(version)) << version;
    }

private Q_SLOTS:
    void readsAllThatItsWriterRead_data() { addVersions(); }
    void readsAllThatItsWriterRead() {
        QFETCH(QString, version);
        const Copy copy(version);
        Json then = parseJson(specimen::textOfFile(copy.filePath(specimen::contentsFile))).value();
        correctReceived(then.at("ledger").at("exports").at("intents"));
        for (const Json& change : Json::diff(then, specimen::contentsOf(copy.path()))) {
            const bool isNewField = change.at("op") == "add" && !change.at("path").get<std::string>().ends_with("/-");
            QVERIFY2(isNewField, change.dump().c_str());
        }
    }

    void upgradesToTheSchemaOfANewLedger_data() { addVersions(); }
    void upgradesToTheSchemaOfANewLedger() {
        QFETCH(QString, version);
        Copy copy(version);
        const auto upgraded = copy.open(Access::Write);
        QCOMPARE(schemaOf(*upgraded), schemaOf(ScribedLedger().ledger()));
        QCOMPARE(textsFrom(*upgraded, "PRAGMA integrity_check"), QStringList{"ok"});
        QCOMPARE(textsFrom(*upgraded, "PRAGMA foreign_key_check"), QStringList());
    }

    void readingLeavesAnEarlierFormatAsItIs() {
        Copy copy(versions().first());
        const auto bytes = [&] { return specimen::textOfFile(copy.filePath(specimen::ledgerFile)); };
        const std::string before = bytes();
        for (const Access access : {Access::View, Access::Read})
            QVERIFY(copy.open(access)->runs.totals().count() > 0);
        QVERIFY(bytes() == before);
    }

    /// A new column is empty in an upgraded ledger, so a new format cannot come without its specimen.
    void theNewestHasAValueInEveryColumn() {
        Copy copy(versions().last());
        const auto ledger = copy.open(Access::View);
        const QStringList counts = textsFrom(*ledger, R"(SELECT printf('SELECT count("%s") FROM "%s"', c.name, t.name)
                                  FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table')");
        QVERIFY(!counts.isEmpty());
        QStringList empty = counts;
        empty.removeIf([&](const QString& count) { return ledger->db.query(count.toStdString()).value<int>() > 0; });
        QVERIFY2(empty.isEmpty(), qPrintable(empty.join(u'\n')));
    }

    void theNewestHasEveryStateAndKind() {
        Copy copy(versions().last());
        const auto ledger = copy.open(Access::View);
        verifyEveryValue<RunKind>(*ledger, "run", "kind");
        verifyEveryValue<IntentState>(*ledger, "intent", "state");
        verifyEveryValue<Withdrawal>(*ledger, "intent", "withdrawal");
        verifyEveryValue<FeeLevel>(*ledger, "packing", "fee_level");
        verifyEveryValue<BuildReason>(*ledger, "txn", "build_reason");
        verifyEveryValue<Outcome>(*ledger, "txn", "outcome");
        verifyEveryValue<Evidence>(*ledger, "txn", "evidence");
        verifyEveryValue<ErrorClass>(*ledger, "attempt", "error_class");
        verifyEveryValue<AuditTrigger>(*ledger, "audit", "cause");
        verifyEveryValue<EventKind>(*ledger, "event", "kind");
        verifyEveryValue<api::Role>(*ledger, "api_credential", "role");
        verifyEveryValue<ScheduleStatus>(*ledger, "api_schedule", "status");
        verifyEveryValue<api::DocumentKind>(*ledger, "api_document", "kind");
    }
};

LANDFALL_TEST(TestSpecimens)
#include "TestSpecimens.moc"
