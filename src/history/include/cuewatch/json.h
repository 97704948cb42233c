#pragma once

#include "io/jsonwriter.h"
