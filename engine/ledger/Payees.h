#pragma once

#include "engine/ledger/Ledger.h"

// A payee is all the payments that files have made under one name. Capitals from A to Z make no other name.
namespace landfall {

struct PayeePayment {
    Intent intent;
    QString name;
    QString run;
    Address payer;
    std::optional<Signature> signature; ///< Like the time, only once it is paid.
    std::optional<Timestamp> paidAt;
};

struct Payee {
    QString name;
    QString email;                      ///< The latest that a file gave.
    std::vector<PayeePayment> payments; ///< Oldest first, in every state.
};

/// Its block's time, or where the evidence did not show that, when its outcome was recorded.
std::optional<Timestamp> timeOfPayment(const TransactionRecord& transaction);

/// Each once, in alphabetical order.
QStringList payeeNames(const Ledger& ledger);
/// Empty where its file gave none.
QString payeeNameOf(const Ledger& ledger, IntentId intent);
std::vector<Intent> newestWithName(const Ledger& ledger, const QString& name, int limit);
/// It has no payments if no file gave this name.
Payee payeeNamed(const Ledger& ledger, const QString& name);
PayeePayment payeePaymentOf(const Ledger& ledger, const Intent& intent);

/// What the payments to one payee say about an address.
struct AddressHistory {
    std::optional<Address> latest; ///< Where the newest payment went. Nothing if the payee was never paid.
    bool wasPaid = false;          ///< Some payment went to the address that was asked about.
};

AddressHistory historyOfName(const Ledger& ledger, const QString& name, const Address& address);
/// A staff number means something only among one payer's runs.
AddressHistory historyOfStaff(const Ledger& ledger, const Address& payer, const QString& number,
                              const Address& address);

} // namespace landfall
