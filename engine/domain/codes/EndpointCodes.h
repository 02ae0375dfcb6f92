#pragma once

#include "engine/core/Reason.h"

// Codes about endpoints and their replies. EndpointSentences.cpp words them, and shows their arguments.

namespace landfall::codes {

constexpr ReasonCode<1> noLaterBlock{"no_later_block"};
constexpr ReasonCode<1> blockDoesNotFollow{"block_does_not_follow"};
constexpr ReasonCode<0> notAnEndpoint{"not_an_endpoint"};
constexpr ReasonCode<0> replyTooLarge{"reply_too_large"};
constexpr ReasonCode<1> noReplyWithin{"no_reply_within"};
constexpr ReasonCode<0> replyOfWrongShape{"reply_of_wrong_shape"};
constexpr ReasonCode<0> replyNotJsonRpc{"reply_not_json_rpc"};
constexpr ReasonCode<1> noEndpointAnswered{"no_endpoint_answered"};
constexpr ReasonCode<0> noEndpointGiven{"no_endpoint_given"};
constexpr ReasonCode<3> wrongCluster{"wrong_cluster"};
constexpr ReasonCode<0> servesAnotherCluster{"serves_another_cluster"};
constexpr ReasonCode<0> noReplyBeforeEnd{"no_reply_before_end"};
constexpr ReasonCode<0> noBlockWithHash{"no_block_with_hash"};
constexpr ReasonCode<0> onlyArchives{"only_archives"};

} // namespace landfall::codes
