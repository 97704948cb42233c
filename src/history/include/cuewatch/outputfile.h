#pragma once

#include "io/outputfile.h"
