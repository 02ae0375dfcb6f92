#include "app/cli/CommonOptions.h"
#include "app/cli/Session.h"
#include "app/cli/Terminal.h"
#include "engine/core/Json.h"
#include "engine/solana/Cluster.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace landfall::cli {
namespace {

template <class Value>
Json valueOrNull(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

Json reportJson(const EndpointReport& report) {
    const bool answered = report.genesis != Blockhash();
    Json checks = Json::array();
    for (const Diagnosis& each : report.diagnoses) {
        checks.push_back({{"name", nameOf(each.aspect)},
                          {"grade", nameOf(each.grade)},
                          {"code", each.finding.code},
                          {"message", toText(each.finding).toStdString()}});
    }
    return {{"endpoint", report.label.toStdString()},
            {"role", nameOf(report.role)},
            {"cluster", answered ? Json(nameOf(clusterOf(report.genesis))) : Json()},
            {"genesis", answered ? Json(report.genesis.base58()) : Json()},
            {"latency_ms", answered ? Json(report.latency.count()) : Json()},
            {"history_from", report.historyFrom ? Json(report.historyFrom->value) : Json()},
            {"accounts_per_call", valueOrNull(report.accountsPerCall)},
            {"statuses_per_call", valueOrNull(report.statusesPerCall)},
            {"takes_v1", valueOrNull(report.takesV1)},
            {"shows_markers", valueOrNull(report.showsMarkers)},
            {"checks", checks}};
}

void printReports(const std::vector<EndpointReport>& reports) {
    QStringList paragraphs;
    for (const EndpointReport& report : reports) {
        QStringList lines{report.role == EndpointRole::Archive ? fill("%1 (archive)", report.label) : report.label};
        for (const Diagnosis& each : report.diagnoses) {
            lines << fill("  %1  %2  %3", toText(nameOf(each.aspect)).leftJustified(7),
                          toText(nameOf(each.grade)).leftJustified(7), each.finding);
        }
        paragraphs << lines.join(u'\n');
    }
    print(paragraphs.join("\n\n"));
}

bool isUnfit(const EndpointReport& report) {
    return std::ranges::count(report.diagnoses, EndpointGrade::Unfit, &Diagnosis::grade) > 0;
}

Exit doctor(const Arguments& arguments) {
    requireEndpoint(arguments);
    const auto host = startHostToLook(arguments);
    const std::vector<EndpointReport> reports = host->clock().run(host->engine().testEndpoints());
    if (wantsJson(arguments)) {
        Json all = Json::array();
        for (const EndpointReport& report : reports)
            all.push_back(reportJson(report));
        print(toText(dumpJson(all)));
    } else {
        printReports(reports);
    }
    return std::ranges::any_of(reports, isUnfit) ? Exit::Refused : Exit::Done;
}

Command doctorCommand() {
    return {.name = "doctor",
            .topic = Topic::Looking,
            .summary = "Test each endpoint, and say what it is good for",
            .details = "It needs no key and sends no transaction. It exits with 2 if an endpoint is unfit, such as one "
                       "that is silent or serves another cluster than the ledger's.",
            .examples = {"doctor --url devnet", "doctor --endpoints endpoints.json --ledger payroll.db"},
            .options = outputOption() + ledgerOptions() + networkOptions(),
            .run = doctor};
}

const Registration doctorRegistration(doctorCommand);

} // namespace
} // namespace landfall::cli
