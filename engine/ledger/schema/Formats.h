#pragma once

// The SQL of each format. A released one never changes.

namespace landfall::schema {

extern const char* const format1Payments;
extern const char* const format1Invariants;
extern const char* const format1Totals;
extern const char* const format1Api;

extern const char* const format2Totals;
extern const char* const format2Queue;
extern const char* const format2Debts;
extern const char* const format2Costs;
extern const char* const format2Api;
extern const char* const format2Particulars;
extern const char* const format2Payees;
extern const char* const format2Webhooks;
extern const char* const format2Controls;
extern const char* const format2Orders;

} // namespace landfall::schema
