//! Checking and timing one row.

use std::hint::black_box;
use std::time::{Duration, Instant};

use blitgrid::prelude::*;

use crate::job::{self, Contender, Depth, Effect, Job, Subject};
use crate::peer;
use crate::workloads::{Group, Workload};

/// Nanoseconds for each thing drawn.
pub struct Outcome {
    pub ours: f64,
    /// Each peer's best time and set-up, in the order of `peer::NAMES`.
    pub peers: [Option<(f64, String)>; peer::NAMES.len()],
    /// A bare fill of the whole frame.
    pub floor: Option<f64>,
    /// The set-ups whose picture was wrong, and by how much.
    pub rejected: Vec<String>,
}

impl Outcome {
    /// The name, time and set-up of the fastest peer.
    pub fn fastest(&self) -> (&'static str, f64, &str) {
        let timed = peer::NAMES
            .into_iter()
            .zip(&self.peers)
            .filter_map(|(name, best)| Some((name, best.as_ref()?)));
        let (name, (time, setup)) =
            timed.min_by(|a, b| a.1.0.total_cmp(&b.1.0)).expect("some peer drew the right picture");
        (name, *time, setup)
    }

    pub fn lead(&self) -> f64 {
        self.fastest().1 / self.ours
    }
}

const FLOOR: &str = "bare fill";

pub fn run(workload: &Workload, budget: Duration) -> Outcome {
    let (job, ours) = (workload.build)(workload.canvas);
    let len = job.pitch() * job.height as usize;
    let mut storage = vec![0u8; len + 64];
    let start = storage.as_ptr().align_offset(64);
    // The C peers keep the address, so each use makes its slice afresh from it.
    let address = storage[start..].as_mut_ptr();
    // SAFETY: `storage` outlives the contenders, and only one of them runs at a time.
    let frame = || unsafe { std::slice::from_raw_parts_mut(address, len) };

    let mut contenders =
        vec![Contender { library: "blitgrid", setup: String::new(), draw: ours(&job) }];
    contenders.extend(peer::contenders(&job, address));
    let (mut expected, mut rejected) = (None, Vec::new());
    contenders.retain_mut(|contender| {
        frame().fill(if job.depth == Depth::Indexed { 21 } else { 0xff });
        (contender.draw)(frame());
        let picture = picture(&job, frame());
        let wrong = share_wrong(&job, &picture, expected.get_or_insert_with(|| picture.clone()));
        if wrong > allowed_share(&job) {
            rejected.push(format!(
                "{} ({}): {:.1}% of pixels",
                contender.library,
                contender.setup,
                100.0 * wrong
            ));
        }
        wrong <= allowed_share(&job)
    });
    if workload.group == Group::Floor {
        contenders.push(Contender::new(FLOOR, "", |frame| frame.fill(black_box(0x55))));
    }

    let mut sweep = vec![0u8; if workload.group == Group::Cold { 128 << 20 } else { 0 }];
    let mut best = vec![f64::INFINITY; contenders.len()];
    let began = Instant::now();
    for round in 0.. {
        if round >= 12 && began.elapsed() > budget {
            break;
        }
        let fastest_peer = (1..best.len())
            .filter(|&at| contenders[at].library != FLOOR)
            .map(|at| best[at])
            .fold(f64::INFINITY, f64::min);
        for (at, contender) in contenders.iter_mut().enumerate() {
            // Set-ups far behind the fastest leave the time to those that matter.
            if at > 0 && round >= 4 && best[at] > 2.0 * fastest_peer {
                continue;
            }
            if workload.group == Group::Cold {
                black_box(&mut sweep)
                    .iter_mut()
                    .step_by(64)
                    .for_each(|byte| *byte = byte.wrapping_add(1));
            } else if job.places.len() == 1 {
                (contender.draw)(frame());
            }
            let start = Instant::now();
            (contender.draw)(black_box(frame()));
            best[at] = best[at].min(start.elapsed().as_nanos() as f64 / job.places.len() as f64);
        }
    }

    let best_of = |library: &str| {
        let own =
            contenders.iter().zip(&best).filter(|(contender, _)| contender.library == library);
        own.min_by(|a, b| a.1.total_cmp(b.1))
            .map(|(contender, &time)| (time, contender.setup.clone()))
    };
    Outcome {
        ours: best[0],
        peers: peer::NAMES.map(best_of),
        floor: best_of(FLOOR).map(|best| best.0),
        rejected,
    }
}

fn picture(job: &Job, frame: &[u8]) -> Image {
    fn decode<F: Format>(job: &Job, frame: &[u8]) -> Image {
        let (width, height, stride) =
            (job.width as u32, job.height as u32, job.pitch() / job.depth.bytes());
        let bitmap =
            Bitmap::<F>::with_stride(bytemuck::cast_slice(frame), width, height, stride as u32)
                .unwrap();
        let mut image = Image::new(width, height).unwrap();
        image.canvas().blit(&bitmap.with_palette(&job::palette()), (0, 0));
        image
    }
    match job.depth {
        Depth::Full => decode::<Xrgb8888>(job, frame),
        Depth::Rgb565 => decode::<Rgb565>(job, frame),
        Depth::Indexed => decode::<Indexed8>(job, frame),
    }
}

/// The share of pixels that are further off than a peer's rounding explains.
fn share_wrong(job: &Job, picture: &Image, expected: &Image) -> f64 {
    let tolerance = if job.depth == Depth::Rgb565 { 33 } else { 8 };
    let pairs = picture.as_bytes().chunks(4).zip(expected.as_bytes().chunks(4));
    let wrong =
        pairs.filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > tolerance)).count();
    wrong as f64 / f64::from(job.width * job.height)
}

/// Peers choose other pixels along the rim of a disc, and between two source pixels.
fn allowed_share(job: &Job) -> f64 {
    match job.subject {
        Subject::Discs { .. }
        | Subject::Sprites { effect: Effect::Scale(_) | Effect::Rotate, .. } => 0.05,
        _ => 0.001,
    }
}
