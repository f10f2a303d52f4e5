//! Named runs of frames, and which frame one shows when.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

/// How long a frame is shown: for a tenth of a second if it has no duration, as in browsers.
pub(crate) fn played_millis(duration: u32) -> u32 {
    if duration == 0 { 100 } else { duration }
}

/// A named animation in an [`Atlas`](super::Atlas).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tag {
    /// The name.
    pub name: String,
    /// Whether it starts from its last frame.
    pub reverse: bool,
    /// Whether it turns back at each end, showing the end frames once.
    pub ping_pong: bool,
    /// How many times it runs from one end to the other; 0 is for ever.
    pub repeat: u32,
    frames: Frames,
}

/// A range is not spelled out, so that many long tags take no more room than their file.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Frames {
    Run(Range<usize>),
    List(Vec<usize>),
}

impl Tag {
    /// Loops forward through a run of frames.
    pub fn new(name: impl Into<String>, frames: Range<usize>) -> Self {
        Self {
            name: name.into(),
            reverse: false,
            ping_pong: false,
            repeat: 0,
            frames: Frames::Run(frames),
        }
    }

    /// Loops through frames in any order.
    pub fn from_list(name: impl Into<String>, frames: impl Into<Vec<usize>>) -> Self {
        Self { frames: Frames::List(frames.into()), ..Self::new(name, 0..0) }
    }

    /// The indexes of its frames, before any reversing.
    pub fn frames(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        let (run, list) = match &self.frames {
            Frames::Run(run) => (run.clone(), &[][..]),
            Frames::List(list) => (0..0, &list[..]),
        };
        run.chain(list.iter().copied())
    }

    /// The frames of one run from end to end, counting runs from 0.
    fn pass(&self, number: u64) -> impl Iterator<Item = usize> {
        let turned = self.ping_pong && number > 0 && self.frames().nth(1).is_some();
        let backward = self.reverse != (turned && number % 2 == 1);
        let mut frames = self.frames();
        core::iter::from_fn(move || if backward { frames.next_back() } else { frames.next() })
            .skip(turned.into())
    }

    /// The frames that it shows before it comes round to its first again.
    #[cfg(feature = "bake")]
    pub(crate) fn one_loop(&self) -> impl Iterator<Item = usize> {
        let back = if self.ping_pong { self.frames().count().saturating_sub(2) } else { 0 };
        self.pass(0).chain(self.pass(1).take(back))
    }

    pub(super) fn play(&self, durations: &[u32], mut millis: u64, once: bool) -> (usize, bool) {
        let duration =
            |frame: usize| u64::from(played_millis(durations.get(frame).copied().unwrap_or(0)));
        let [first, odd, even] =
            [0, 1, 2].map(|number| self.pass(number).map(duration).sum::<u64>());
        let mut number = 0;
        if millis >= first && odd > 0 {
            millis -= first;
            (number, millis) = (1 + millis / (odd + even) * 2, millis % (odd + even));
            if millis >= odd {
                (number, millis) = (number + 1, millis - odd);
            }
        }
        let passes = match self.repeat {
            0 if once => 1 + u64::from(self.ping_pong),
            0 => u64::MAX,
            repeat => repeat.into(),
        };
        if number >= passes {
            return (self.pass(passes - 1).last().unwrap_or(0), true);
        }
        let mut end = 0;
        let frame = self.pass(number).find(|&frame| {
            end += duration(frame);
            millis < end
        });
        (frame.unwrap_or(0), frame.is_none())
    }
}
