#include "engine/rails/provider/OrderCheck.h"

#include "engine/rails/provider/OrderInquiry.h"

namespace landfall {

Task<> checkOrders(Connection& connection, const Ledger& ledger, std::vector<TransactionRecord> records,
                   ChainAudit& result) {
    std::deque<OrderInquiry> inquiries;
    std::vector<OrderInquiry*> paid;
    for (const TransactionRecord& record : records) {
        if (!record.isOrder())
            continue;
        ++result.checked;
        const Settlement settlement = record.settlement.value_or(Settlement());
        if (settlement.onChain) {
            paid.push_back(&inquiries.emplace_back(ledger, record));
            paid.back()->transfer = ProviderTransfer{.signature = settlement.onChain};
        } else if (settlement.evidence != Evidence::Provider) {
            result.unverified.push_back(record.signature);
        }
    }
    co_await askChain(connection, paid, Reach::Everywhere);
    for (const OrderInquiry& inquiry : inquiries) {
        if (!findingOf(ledger, inquiry).proof)
            result.unverified.push_back(inquiry.order.signature);
    }
}

} // namespace landfall
