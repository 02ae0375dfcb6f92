#pragma once

#include "engine/core/Clock.h"
#include "engine/core/Enum.h"
#include "engine/core/Text.h"

#include <map>

namespace landfall::simulation {

/// What must never happen.
enum class Offence {
    Overpaid,
    Unasked,
    WrongAudit,
    FalsePayment,
    FalseExpiry,
    FalseFailure,
    PaymentNotRecorded,
    SentBeforeDurable,
    SignedInQuarantine,
    PastItsLimits,
    Unapproved,
    UnsafeResend,
    PersonNeeded,
    Unsettled,
    Broke,
};
constexpr auto namesOf(Offence) {
    return names("overpaid", "unasked", "wrong audit", "false payment", "false expiry", "false failure",
                 "payment not recorded", "sent before durable", "signed in quarantine", "past its limits", "unapproved",
                 "unsafe resend", "person needed", "unsettled", "broke");
}

/// Thrown from the simulation's own loop, never through the engine, once there is a conviction.
struct Convicted {};

using Tally = std::map<std::string, std::int64_t>;

/// All that happened under one seed. Two runs with the same digest did the same things at the same times.
class Story {
public:
    enum class Detail { None, Events, Calls };

    Story(const Clock& clock, Detail detail) : m_clock(clock), m_detail(detail) {}

    void tell(const QString& event);
    void tellCall(const QString& url, std::string_view request, int status, std::string_view reply);
    /// Tells it, and counts it for the report.
    void count(const std::string& what, std::int64_t times = 1);

    /// Only the first conviction is kept.
    void convict(Offence offence, const QString& detail);
    void stopIfConvicted() const;

    [[nodiscard]] const QString& conviction() const { return m_conviction; }
    [[nodiscard]] std::uint64_t digest() const { return m_digest; }
    [[nodiscard]] const Tally& tally() const { return m_tally; }

private:
    void digest(std::string_view text);
    void print(std::string_view text) const;

    const Clock& m_clock;
    Detail m_detail;
    std::uint64_t m_digest = 0;
    QString m_conviction;
    Tally m_tally;
};

} // namespace landfall::simulation
