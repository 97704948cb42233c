#pragma once

#include "monitor/bannerwidget.h"
