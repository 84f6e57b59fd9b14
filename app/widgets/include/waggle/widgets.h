#pragma once

// All of Waggle::Widgets, and the engine.

#include <waggle/waggle.h>
#include <waggle/widgets/attach_inspector.h>
#include <waggle/widgets/fx.h>
#include <waggle/widgets/lottie_widget.h>
#include <waggle/widgets/sprite_widget.h>
#include <waggle/widgets/world_widget.h>
