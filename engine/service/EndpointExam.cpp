#include "engine/service/EndpointExam.h"

#include "engine/domain/codes/EndpointCodes.h"
#include "engine/rails/chain/History.h"
#include "engine/rpc/RpcClient.h"
#include "engine/solana/Cluster.h"
#include "engine/solana/Programs.h"

#include <algorithm>

namespace landfall {
namespace {

/// A person is waiting for the answer.
constexpr Duration examPatience = 5s;
constexpr int latencySamples = 3;
/// A blockhash lives for about a minute, and a payment needs a dozen calls in a row.
constexpr Duration greatestGoodLatency = 1s;
/// About a day.
constexpr std::uint64_t leastGoodHistorySlots = 216'000;
/// A new cluster has stored nothing before this slot.
constexpr Slot firstStoredSlot{1};
/// More than a legacy transaction may hold, so that a gateway's old limit on size shows too.
constexpr std::size_t v1ProbeBytes = 2000;
constexpr int memoSampleSize = 50;

using enum EndpointGrade;

struct Exam {
    Clock& clock;
    RpcClient& rpc;
    EndpointReport report;
    std::optional<Tip> tip;

    void note(EndpointAspect aspect, EndpointGrade grade, const Reason& finding) {
        report.diagnoses.push_back({aspect, grade, finding});
    }

    template <class Result>
    Task<Answer<Result>> ask(Request<Result> request) {
        return rpc.ask(std::move(request), {}, rpc.thoroughly());
    }
};

void judgeCluster(Exam& exam, const std::optional<Blockhash>& expected) {
    const Reason name = clusterName(exam.report.genesis);
    if (expected && expected != exam.report.genesis)
        exam.note(EndpointAspect::Cluster, Unfit, codes::wrongCluster(exam.report.label, name, clusterName(*expected)));
    else
        exam.note(EndpointAspect::Cluster, Good, codes::examCluster(name));
}

Task<> measureLatency(Exam& exam) {
    // From the moment at which the call leaves, since it may have waited for the rate.
    Instant leftAt;
    Routing routing;
    routing.leaving = [&](const QString&) { leftAt = exam.clock.now(); };
    exam.report.latency = Duration::max();
    for (int sample = 0; sample < latencySamples; ++sample) {
        const Task<Answer<Tip>> call = exam.rpc.ask(calls::finalizedTip(), routing, exam.rpc.thoroughly());
        const Answer<Tip> answer = co_await call;
        if (!answer.value)
            answer.throwNoAnswer();
        exam.tip = answer.value;
        exam.report.latency = std::min(exam.report.latency, exam.clock.now() - leftAt);
    }
    const auto milliseconds = exam.report.latency.count();
    if (exam.report.latency <= greatestGoodLatency)
        exam.note(EndpointAspect::Latency, Good, codes::examNear(milliseconds));
    else
        exam.note(EndpointAspect::Latency, Limited, codes::examFar(milliseconds));
}

/// A node without history still names a first block, so it has to give a block too.
Task<> examineHistory(Exam& exam) {
    const Slot tip = exam.tip->slot;
    const auto listing = exam.ask(calls::finalizedSlots(tip, tip));
    const auto reading = exam.rpc.ask(calls::finalizedBlock(tip), {}, exam.rpc.thoroughly(examPatience));
    const auto firstCall = exam.ask(calls::firstAvailableBlock());
    const Answer<std::vector<Slot>> listed = co_await listing;
    const Answer<Block> block = co_await reading;
    const Answer<Slot> first = co_await firstCall;
    if (!block.value || !listed.value) {
        const Reason why = block.value ? listed.failure->message : block.failure->message;
        exam.note(EndpointAspect::History, exam.report.role == EndpointRole::Archive ? Unfit : Limited,
                  codes::examNoBlocks(why));
        co_return;
    }
    if (!first.value) {
        exam.note(EndpointAspect::History, Limited, codes::examUntold(first.failure->message));
        co_return;
    }
    exam.report.historyFrom = first.value;
    const std::uint64_t depth = tip.value - std::min(tip, *first.value).value;
    if (*first.value <= firstStoredSlot)
        exam.note(EndpointAspect::History, Good, codes::examWholeHistory());
    else
        exam.note(EndpointAspect::History, depth >= leastGoodHistorySlots ? Good : Limited,
                  codes::examHistoryFrom(*first.value, counted(static_cast<std::int64_t>(depth))));
}

/// All different, since a gateway may count only those that are.
template <class Id>
std::vector<Id> madeUpIds(std::size_t count) {
    std::vector<Id> ids(count);
    for (std::size_t i = 0; i < count; ++i) {
        ids[i].bytes.fill(1);
        ids[i].bytes.back() = static_cast<std::uint8_t>(i);
    }
    return ids;
}

template <class Result>
Task<std::optional<std::size_t>> longestServed(Exam& exam, ListKind kind, Request<Result> (*requestOf)(std::size_t)) {
    const Routing anywhere;
    for (std::size_t size = exam.rpc.longestList(kind, anywhere);; size = (size + 1) / 2) {
        const Task<Answer<Result>> call = exam.ask(requestOf(size));
        const Answer<Result> answer = co_await call;
        if (!answer.asksForLess)
            co_return answer.value ? std::optional(size) : std::nullopt;
    }
}

Request<Accounts> accountsProbe(std::size_t size) {
    return calls::accounts(madeUpIds<Address>(size), Slot());
}

Request<Statuses> statusesProbe(std::size_t size) {
    return calls::statuses(madeUpIds<Signature>(size), false);
}

/// The rate is not sought, since that would use up the very allowance that it measures.
Task<> examineLimits(Exam& exam) {
    EndpointReport& report = exam.report;
    report.accountsPerCall = co_await longestServed(exam, ListKind::Accounts, accountsProbe);
    report.statusesPerCall = co_await longestServed(exam, ListKind::Statuses, statusesProbe);
    const std::optional<int> rate = exam.rpc.statuses().front().callsPerSecond;
    const Reason pace = rate ? codes::examRate(*rate) : codes::examNoRate();
    if (!report.accountsPerCall || !report.statusesPerCall)
        exam.note(EndpointAspect::Limits, Unfit, codes::examNoLists());
    else if (report.accountsPerCall == accountsPerCall && report.statusesPerCall == statusesPerCall)
        exam.note(EndpointAspect::Limits, Good, codes::examWholeLists(pace));
    else
        exam.note(EndpointAspect::Limits, Limited,
                  codes::examShortLists(*report.accountsPerCall, *report.statusesPerCall, pace));
}

/// The payer is made up, so a node that can read the transaction answers that it has no such account.
Task<> examineVersion(Exam& exam) {
    const auto featureCall = exam.ask(calls::wholeAccount(v1Feature, Slot()));
    const Answer<Accounts> feature = co_await featureCall;
    if (!feature.value) {
        exam.note(EndpointAspect::Version, Limited, codes::examUntold(feature.failure->message));
        co_return;
    }
    if (!isActiveFeature(feature.value->front())) {
        exam.report.takesV1 = false;
        exam.note(EndpointAspect::Version, Good, codes::examV1Off());
        co_return;
    }
    MessageDraft draft{.version = MessageVersion::V1, .payer = madeUpIds<Address>(1).front()};
    draft.instructions.push_back(instructions::memo(std::string(v1ProbeBytes, '.')));
    draft.budget = Budget{maxComputeUnits, maxLoadedBytes};
    const auto simulating = exam.ask(calls::simulate(compile(draft).value(), Slot()));
    const Answer<Simulation> answer = co_await simulating;
    if (!answer.value && answer.failure->errorClass == ErrorClass::Transport) {
        exam.note(EndpointAspect::Version, Limited, codes::examUntold(answer.failure->message));
        co_return;
    }
    const bool takesV1 = answer.value && parseTransactionError(answer.value->error).name != "UnsupportedVersion";
    exam.report.takesV1 = takesV1;
    exam.note(EndpointAspect::Version, takesV1 ? Good : Limited, takesV1 ? codes::examV1() : codes::examV1Refused());
}

Task<> examineMarkers(Exam& exam) {
    const auto call = exam.ask(calls::history(programs::memo, std::nullopt, Slot(), memoSampleSize));
    const Answer<std::vector<HistoryEntry>> sample = co_await call;
    if (!sample.value && sample.failure->trouble == Trouble::Unsupported) {
        exam.report.showsMarkers = false;
        exam.note(EndpointAspect::Markers, Limited, codes::examNoListings());
    } else if (!sample.value) {
        exam.note(EndpointAspect::Markers, Limited, codes::examUntold(sample.failure->message));
    } else if (sample.value->empty()) {
        exam.note(EndpointAspect::Markers, Good, codes::examNoMemosYet());
    } else {
        const bool shows = showsEveryMemo(*sample.value).value_or(false);
        exam.report.showsMarkers = shows;
        exam.note(EndpointAspect::Markers, shows ? Good : Limited,
                  shows ? codes::examShowsMarkers() : codes::examHidesMarkers());
    }
}

} // namespace

Task<EndpointReport> examineEndpoint(Environment environment, EndpointSetup setup, std::optional<Blockhash> expected) {
    RpcClient rpc(environment.clock, environment.transport, environment.random, BackoffShape::FullJitter);
    Exam exam{environment.clock, rpc, {endpointLabel(setup.url), setup.role}};
    setup.role = EndpointRole::General; // An archive is asked everything too.
    rpc.add(std::move(setup));
    exam.report.genesis = co_await rpc.connect(examPatience);
    judgeCluster(exam, expected);
    co_await measureLatency(exam);
    co_await examineHistory(exam);
    co_await examineLimits(exam);
    if (exam.report.role != EndpointRole::Archive)
        co_await examineVersion(exam);
    co_await examineMarkers(exam);
    co_return std::move(exam.report);
}

} // namespace landfall
