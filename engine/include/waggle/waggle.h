#pragma once

// All of Waggle::Engine.

#include <waggle/import/load.h>
#include <waggle/import/load_clips.h>
#include <waggle/import/load_lottie.h>
#include <waggle/runtime/engine.h>
#include <waggle/runtime/test_clock.h>
#include <waggle/world/emitter2d.h>
#include <waggle/world/lottie_node.h>
#include <waggle/world/rect2d.h>
#include <waggle/world/text2d.h>
