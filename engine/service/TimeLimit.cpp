#include "engine/service/TimeLimit.h"

#include "engine/domain/codes/DispatchCodes.h"

namespace landfall {

void throwTimeIsUp(Duration limit) {
    throw NoAnswer(codes::noAnswerWithin(limit));
}

} // namespace landfall
