#pragma once

// What a front end hands to `Engine::plan`, and what it gets back. Reading a file changes nothing, so a front end may
// do that on any thread.

#include "engine/files/DenyListFile.h"
#include "engine/files/InstructionFile.h"
#include "engine/files/ListSettings.h"
#include "engine/files/PayoutFile.h"
#include "engine/files/TextFile.h"
#include "engine/intake/Plan.h"
