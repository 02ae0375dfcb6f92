#include "engine/rpc/Lists.h"

namespace landfall {

Task<std::vector<Answer<StatusReport>>> askStatuses(RpcClient& rpc, std::vector<Signature> signatures, Recall recall,
                                                    Routing routing, Persistence persistence) {
    const bool searches = recall == Recall::WithHistory;
    const auto requestFor = [searches](std::span<const Signature> part) { return calls::statuses(part, searches); };
    return askForEach<Signature, StatusReport>(rpc,
                                               {searches ? ListKind::Searches : ListKind::Statuses,
                                                std::move(signatures), requestFor, std::move(routing), persistence});
}

} // namespace landfall
