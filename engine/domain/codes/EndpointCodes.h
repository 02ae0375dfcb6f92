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
constexpr ReasonCode<2> endpointsFileUnreadable{"endpoints_file_unreadable"};
constexpr ReasonCode<1> endpointsFileTooLarge{"endpoints_file_too_large"};
constexpr ReasonCode<1> notAnEndpointsFile{"not_an_endpoints_file"};
constexpr ReasonCode<3> inEndpointsFile{"in_endpoints_file"};
constexpr ReasonCode<0> endpointFieldsWrong{"endpoint_fields_wrong"};
constexpr ReasonCode<1> endpointRateWrong{"endpoint_rate_wrong"};
constexpr ReasonCode<0> endpointRoleWrong{"endpoint_role_wrong"};
constexpr ReasonCode<0> endpointHeadersWrong{"endpoint_headers_wrong"};
constexpr ReasonCode<0> endpointRepeated{"endpoint_repeated"};
constexpr ReasonCode<1> examCluster{"exam_cluster"};
constexpr ReasonCode<1> examNear{"exam_near"};
constexpr ReasonCode<1> examFar{"exam_far"};
constexpr ReasonCode<1> examUntold{"exam_untold"};
constexpr ReasonCode<1> examNoBlocks{"exam_no_blocks"};
constexpr ReasonCode<0> examWholeHistory{"exam_whole_history"};
constexpr ReasonCode<2> examHistoryFrom{"exam_history_from"};
constexpr ReasonCode<0> examNoLists{"exam_no_lists"};
constexpr ReasonCode<1> examWholeLists{"exam_whole_lists"};
constexpr ReasonCode<3> examShortLists{"exam_short_lists"};
constexpr ReasonCode<1> examRate{"exam_rate"};
constexpr ReasonCode<0> examNoRate{"exam_no_rate"};
constexpr ReasonCode<0> examV1{"exam_v1"};
constexpr ReasonCode<0> examV1Off{"exam_v1_off"};
constexpr ReasonCode<0> examV1Refused{"exam_v1_refused"};
constexpr ReasonCode<0> examShowsMarkers{"exam_shows_markers"};
constexpr ReasonCode<0> examHidesMarkers{"exam_hides_markers"};
constexpr ReasonCode<0> examNoListings{"exam_no_listings"};
constexpr ReasonCode<0> examNoMemosYet{"exam_no_memos_yet"};
constexpr ReasonCode<1> endpointsFileNotPrivate{"endpoints_file_not_private"};

} // namespace landfall::codes
