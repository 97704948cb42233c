#pragma once

#include "monitor/symbols.h"
