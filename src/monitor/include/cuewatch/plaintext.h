#pragma once

#include "monitor/plaintext.h"
