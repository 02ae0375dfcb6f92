#include "engine/rails/provider/ProviderWitness.h"

#include "engine/domain/codes/ProviderCodes.h"

namespace landfall {
namespace {

constexpr int triesForAnAnswer = 4;
constexpr Duration restBetweenTries = 250ms;
constexpr std::size_t ordersAskedAtOnce = 16;

} // namespace

Task<> ProviderWitness::askPatiently(OrderInquiry& inquiry) {
    inquiry.providerSaid = m_client.lockout().isEmpty() ? codes::providerNotAsked() : m_client.lockout();
    for (int tries = 0; tries < triesForAnAnswer && m_client.serves(inquiry.order.payer); ++tries) {
        co_await askProvider(m_client, inquiry);
        if (inquiry.providerAnswered)
            co_return;
        co_await m_connection.clock.sleep(restBetweenTries);
    }
}

Task<std::vector<OrderInquiry>> ProviderWitness::inquire(std::vector<TransactionRecord> orders) {
    std::vector<OrderInquiry> inquiries;
    inquiries.reserve(orders.size());
    std::vector<OrderInquiry*> all;
    all.reserve(orders.size());
    for (TransactionRecord& order : orders)
        all.push_back(&inquiries.emplace_back(m_ledger, std::move(order)));
    const std::function<Task<>(std::size_t)> step = [&](std::size_t i) { return askPatiently(inquiries[i]); };
    co_await forEachConcurrently(inquiries.size(), ordersAskedAtOnce, step);
    co_await askChain(m_connection, all, Reach::Everywhere);
    co_return inquiries;
}

Task<std::vector<Finding>> ProviderWitness::investigate(std::vector<TransactionRecord> records) {
    const std::vector<OrderInquiry> inquiries = co_await inquire(records);
    std::vector<Finding> findings;
    std::vector<const OrderInquiry*> paid;
    for (const OrderInquiry& inquiry : inquiries) {
        findings.push_back(findingOf(m_ledger, inquiry, paid));
        if (findings.back().proof && findings.back().proof->paid())
            paid.push_back(&inquiry);
    }
    co_return findings;
}

bool ProviderWitness::record(const TransactionRecord& record, const Settlement& settlement, const Act& act) {
    return recordOrderOutcome(m_ledger, record, settlement, act);
}

Task<> ProviderWitness::recordThosePaid(std::vector<TransactionRecord> orders) {
    const std::vector<OrderInquiry> inquiries = co_await inquire(orders);
    for (const OrderInquiry& inquiry : inquiries) {
        // Where the row has changed, someone else has resolved it.
        if (const auto proof = findingOf(m_ledger, inquiry).proof; proof && proof->paid())
            std::ignore = recordOrderOutcome(m_ledger, inquiry.order, *proof);
    }
}

Task<Reason> ProviderWitness::takeLastLook(std::vector<TransactionRecord> orders) {
    const std::vector<OrderInquiry> inquiries = co_await inquire(orders);
    Reason doubt;
    for (const OrderInquiry& inquiry : inquiries) {
        const Finding finding = findingOf(m_ledger, inquiry);
        const Lookup& chain = inquiry.chain;
        const bool isAbsent = chain.absentAt && !chain.sightedIn && chain.leads.empty();
        const bool isRead = chain.landed && (chain.transaction || !chain.landed->paid());
        const bool mayYetPay =
            inquiry.isCalled(TransferProgress::UnderWay) || (inquiry.signature() && !isAbsent && !isRead);
        if (finding.proof && finding.proof->paid())
            std::ignore = recordOrderOutcome(m_ledger, inquiry.order, *finding.proof);
        else if (inquiry.providerAnswered && !mayYetPay)
            m_ledger.transactions.passLastLook(inquiry.order);
        else
            doubt = codes::orderMayYetPay(inquiry.order.signature, asLines(finding.said));
    }
    co_return doubt;
}

} // namespace landfall
