#pragma once

#include "engine/solana/Derivation.h"

// Instructions of the subscriptions program, in the layouts of its version 0.4.0. Landfall never signs or sends them.

namespace landfall::subscriptions {

inline const Address program = *Address::parse("De1egAFMkMWZSN5rYXRj9CAdheBamobVNubTsi9avR44");

constexpr std::size_t mostListedAddresses = 4;
constexpr std::size_t metadataUriBytes = 128;

struct PlanTerms {
    Address owner;
    std::uint64_t id = 0;
    Token token;
    Amount amount;
    std::uint64_t periodHours = 0;
};

struct PlanLimits {
    std::int64_t endsAt = 0; ///< Unix seconds. Zero: never.
    std::vector<Address> destinations;
    std::vector<Address> pullers;
    std::string metadataUri;
};

DerivedAddress planAddress(const PlanTerms& plan);
Address authorityAddress(const PlanTerms& plan, const Address& subscriber);
Address subscriptionAddress(const PlanTerms& plan, const Address& subscriber);

Instruction createPlan(const PlanTerms& plan, const PlanLimits& limits);
Instruction initAuthority(const PlanTerms& plan, const Address& subscriber, const Address& tokenAccount);
Instruction subscribe(const PlanTerms& plan, const Address& subscriber, std::int64_t planCreatedAt,
                      std::int64_t authorityInitId);
Instruction cancel(const PlanTerms& plan, const Address& subscriber);
/// Version 0.5.0 also wants the expiry that the subscriber has seen.
Instruction resume(const PlanTerms& plan, const Address& subscriber, std::optional<std::int64_t> expiresAt);
/// Pulls the plan's whole amount from the subscriber's associated token account.
Instruction collect(const PlanTerms& plan, const Address& subscriber, const Address& caller,
                    const Address& receiverAccount);

} // namespace landfall::subscriptions
