#pragma once

// How a front end checks an endpoint's URL, and gets the label that it may show in its place.

#include "engine/rpc/Endpoints.h"
