//! The sounds that the menus and the games share.

use blitgrid::prelude::*;

/// The focus moved.
pub const MOVE: Tone = Tone::square(880.0, 0.03).duty(0.25).fade().volume(0.35);
/// Something was chosen.
pub const CONFIRM: Tune = Tune::new("t240 l16 v8 @pulse @pluck o5 g >d8");
/// A step back.
pub const CANCEL: Tune = Tune::new("t240 l16 v8 @pulse @pluck o5 d <g8");
/// That cannot be done.
pub const REFUSE: Tune = Tune::new("t240 l16 v7 q6 o2 a a8");
/// A gain.
pub const GOOD: Tune = Tune::new("t240 l16 v9 @pulse @pluck o5 c e g >c4");
/// A setback.
pub const BAD: Tune = Tune::new("t200 l16 v12 @triangle o4 e c <a8");

pub const WON: Tune = Tune::new(
    "t170 l16 v9 q7 @pulse o5 c e g >c8 <g >c8 d8 e4. ;
     l16 v5 q7 o4 g >c e g8 e g8 b8 >c4. ;
     l8 @triangle o3 c. e. g g >c4.",
);
pub const LOST: Tune = Tune::new(
    "t120 l8 v8 q7 @pulse o4 g f e- d c4. ;
     l8 @triangle o3 c4 <g4 c4.",
);
pub const DRAWN: Tune = Tune::new(
    "t140 l8 v8 q7 @pulse o5 d e d <g4. ;
     l8 @triangle o3 g4. g4.",
);
