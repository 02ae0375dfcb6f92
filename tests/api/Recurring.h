#pragma once

#include "tests/api/Rig.h"

namespace landfall::test {

/// One recurring payment of a rig.
struct Recurring {
    Recurring(Rig& owner, const Ask& create)
        : rig(owner), path(schedulesPath + u'/' + rig.send(create).text("data.recurringPayment.id")) {}
    explicit Recurring(Rig& owner) : Recurring(owner, owner.schedule("create")) {}

    [[nodiscard]] Ask action(const QString& name, const QString& key = "k") const {
        return {"POST", path + u'/' + name, {}, key};
    }
    [[nodiscard]] QString shown(const QString& member) const {
        return rig.get(path).text("data.recurringPayment." + member);
    }
    [[nodiscard]] Timestamp due() const { return parseRfc3339(shown("nextCollectionDueAt")).value(); }
    /// Newest first.
    [[nodiscard]] QString attempts() const {
        return rig.get("/v1/payments/subscriptions/" + shown("subscriptionId") + "/collection-attempts")
            .column("data.collectionAttempts", "status")
            .join(u' ');
    }

    Rig& rig;
    QString path;
};

} // namespace landfall::test
