#pragma once

#include "engine/core/Reason.h"

// Codes about paying through a custody provider. ProviderSentences.cpp words them, and shows their arguments.

namespace landfall::codes {

constexpr ReasonCode<2> providerAnswered{"provider_answered"};
constexpr ReasonCode<0> providerUrlUnfit{"provider_url_unfit"};
constexpr ReasonCode<0> providerTokenUnfit{"provider_token_unfit"};
constexpr ReasonCode<3> providerLacksWallet{"provider_lacks_wallet"};
constexpr ReasonCode<2> providerSilent{"provider_silent"};
constexpr ReasonCode<2> providerRefusesToken{"provider_refuses_token"};
constexpr ReasonCode<1> providerRefusesWallet{"provider_refuses_wallet"};
constexpr ReasonCode<0> providerCannotSay{"provider_cannot_say"};
constexpr ReasonCode<0> providerNotAsked{"provider_not_asked"};
constexpr ReasonCode<0> providerPaysNoDelegate{"provider_pays_no_delegate"};
constexpr ReasonCode<1> ordersNeedProvider{"orders_need_provider"};
constexpr ReasonCode<0> ordersLost{"orders_lost"};
constexpr ReasonCode<1> lostOrdersUnrecorded{"lost_orders_unrecorded"};
constexpr ReasonCode<0> ordersNotAdopted{"orders_not_adopted"};
constexpr ReasonCode<1> orderPlaced{"order_placed"};
constexpr ReasonCode<1> orderNotListed{"order_not_listed"};
constexpr ReasonCode<1> orderRejected{"order_rejected"};
constexpr ReasonCode<2> orderMayYetPay{"order_may_yet_pay"};
constexpr ReasonCode<1> orderTransactionUnread{"order_transaction_unread"};
constexpr ReasonCode<1> orderPaidOtherwise{"order_paid_otherwise"};
constexpr ReasonCode<1> orderSignatureTaken{"order_signature_taken"};
constexpr ReasonCode<1> transferDiffers{"transfer_differs"};
constexpr ReasonCode<1> transferUnderWay{"transfer_under_way"};
constexpr ReasonCode<1> transferDone{"transfer_done"};
constexpr ReasonCode<2> transferFailed{"transfer_failed"};
constexpr ReasonCode<1> providerOfOtherKind{"provider_of_other_kind"};

} // namespace landfall::codes
