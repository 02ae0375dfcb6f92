#pragma once

// For a front end that saves a table of its own making.

#include "engine/files/CsvWriter.h"
