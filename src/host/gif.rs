//! Streams frames to a GIF, each as the pixels that changed.

use std::collections::HashMap;
use std::io::{BufWriter, Write};
use std::{cmp::Reverse, fs::File, path::PathBuf, vec, vec::Vec};

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::system;
use crate::{Blit, Error, Format, Image, Runner};

/// GIF counts time in hundredths of a second, and viewers slow down shorter delays than 2.
const FRAME_DELAY: u64 = 3;
const SHORTEST_DELAY: u64 = 2;
/// So many pixels are compared at once, to pass over those that have not changed.
const SPAN: usize = 32;

type Pixel = [u8; 4];

pub(super) struct Gif {
    pub(super) path: PathBuf,
    /// Until the first frame gives the size.
    file: Option<File>,
    encoder: Option<Encoder<BufWriter<File>>>,
    rate: f64,
    ticks: u64,
    /// What a viewer shows after the last frame, and when that was looked at.
    shown: Option<(Image, u64)>,
    /// The picture before that, whose memory serves the next.
    spare: Option<Image>,
    /// The last frame and its time. It is written when its delay is known.
    pending: Option<(Frame<'static>, u64)>,
}

impl Gif {
    pub(super) fn create(path: PathBuf, rate: f64) -> Result<Self, Error> {
        let file = Some(File::create(&path).map_err(|cause| Error::from(cause).in_file(&path))?);
        Ok(Self {
            path,
            file,
            encoder: None,
            rate,
            ticks: 0,
            shown: None,
            spare: None,
            pending: None,
        })
    }

    /// Call it once at the start and after every tick.
    pub(super) fn tick<F: Format>(&mut self, runner: &mut Runner<F>) -> Result<(), Error> {
        let due = self.shown.as_ref().is_none_or(|(_, then)| self.now() >= then + FRAME_DELAY);
        let added = if due { self.add(runner) } else { Ok(()) };
        self.ticks += 1;
        added.map_err(|cause| cause.in_file(&self.path))
    }

    /// Ends on the game's last frame.
    pub(super) fn finish<F: Format>(mut self, runner: &mut Runner<F>) -> Result<(), Error> {
        self.add(runner).and_then(|()| self.close()).map_err(|cause| cause.in_file(&self.path))
    }

    fn now(&self) -> u64 {
        (self.ticks as f64 * 100.0 / self.rate) as u64
    }

    fn add<F: Format>(&mut self, runner: &mut Runner<F>) -> Result<(), Error> {
        let (surface, now) = (runner.frame(), self.now());
        let before = self.shown.take().map(|(image, _)| image);
        // A GIF has one size, so the frames of a game that changes its own are stretched.
        let (width, height) = before
            .as_ref()
            .map_or((surface.width(), surface.height()), |first| (first.width(), first.height()));
        let mut image = self.spare.take().map_or_else(|| Image::new(width, height), Ok)?;
        if surface.bounds() == image.bounds() {
            image.canvas().blit(surface, (0, 0));
        } else {
            let stretched = Blit::new().stretch(width as i32, height as i32);
            image.canvas().blit_with(surface, (0, 0), stretched);
        }
        if let Some(file) = self.file.take() {
            let encoder = Encoder::new(BufWriter::new(file), width as u16, height as u16, &[]);
            self.encoder
                .insert(encoder.map_err(system)?)
                .set_repeat(Repeat::Infinite)
                .map_err(system)?;
        }
        if let Some(frame) = difference(before.as_ref(), &image) {
            self.write_pending()?;
            self.pending = Some((frame, now));
        }
        (self.shown, self.spare) = (Some((image, now)), before);
        Ok(())
    }

    fn write_pending(&mut self) -> Result<(), Error> {
        let now = self.now();
        let (Some((mut frame, then)), Some(encoder)) = (self.pending.take(), &mut self.encoder)
        else {
            return Ok(());
        };
        frame.delay = (now - then).clamp(SHORTEST_DELAY, u16::MAX.into()) as u16;
        encoder.write_frame(&frame).map_err(system)
    }

    fn close(&mut self) -> Result<(), Error> {
        self.write_pending()?;
        let Some(encoder) = self.encoder.take() else { return Ok(()) };
        encoder.into_inner().map_err(system)?.flush().map_err(system)
    }
}

/// A run that ends in an error or a panic still leaves a whole GIF.
impl Drop for Gif {
    fn drop(&mut self) {
        let _ = self.close();
    }
}

/// The smallest frame that turns `before` into `image`, if they differ.
fn difference(before: Option<&Image>, image: &Image) -> Option<Frame<'static>> {
    let width = image.width() as usize;
    let new: &[Pixel] = image.as_bytes().as_chunks().0;
    let old: &[Pixel] = before.map_or(&[], |before| before.as_bytes().as_chunks().0);
    let changed = |at: usize| (old.get(at) != Some(&new[at])).then_some(new[at]);
    let (mut left, mut right, mut top, mut bottom) = (width, 0, None, 0);
    let mut counts = HashMap::<Pixel, usize>::new();
    for (y, row) in new.chunks(width).enumerate() {
        if old.get(y * width..(y + 1) * width) == Some(row) {
            continue;
        }
        (top, bottom) = (top.or(Some(y)), y + 1);
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            let mut fresh = (x..x + run.len()).filter(|x| changed(y * width + x).is_some());
            if let Some(first) = fresh.next() {
                (left, right) =
                    (left.min(first), right.max(fresh.next_back().unwrap_or(first) + 1));
                *counts.entry(run[0]).or_default() += run.len();
            }
            x += run.len();
        }
    }
    let (top, (palette, indexes)) = (top?, choose_palette(&counts));
    let unchanged = palette.len() as u8;
    let (mut buffer, mut last) = (vec![unchanged; (right - left) * (bottom - top)], None);
    for (y, out) in (top..).zip(buffer.chunks_mut(right - left)) {
        for (at, out) in (y * width + left..).step_by(SPAN).zip(out.chunks_mut(SPAN)) {
            if old.get(at..at + out.len()) == Some(&new[at..at + out.len()]) {
                continue;
            }
            for (at, out) in (at..).zip(out) {
                if let Some(color) = changed(at) {
                    last.take_if(|(known, _)| *known != color);
                    *out = last.get_or_insert_with(|| (color, indexes[&color])).1;
                }
            }
        }
    }
    Some(Frame {
        left: left as u16,
        top: top as u16,
        width: (right - left) as u16,
        height: (bottom - top) as u16,
        buffer: buffer.into(),
        palette: Some(
            palette.iter().chain(&[[0; 4]]).flat_map(|&[r, g, b, _]| [r, g, b]).collect(),
        ),
        transparent: Some(unchanged),
        dispose: DisposalMethod::Keep,
        ..Frame::default()
    })
}

/// At most 255 colours, and each counted colour's index among them. The commonest stay
/// exact, so flat areas never flicker; after them the worst served goes first.
fn choose_palette(counts: &HashMap<Pixel, usize>) -> (Vec<Pixel>, HashMap<Pixel, u8>) {
    const EXACT: usize = 64;
    // Each with its distance from the palette so far, and its nearest entry.
    let mut colors: Vec<(Pixel, u32, u8)> =
        counts.keys().map(|&color| (color, u32::MAX, 0)).collect();
    colors.sort_by_cached_key(|&(color, ..)| (Reverse(counts[&color]), color));
    let mut palette = Vec::new();
    for index in 0..colors.len().min(255) {
        let worst = || colors.iter().fold(colors[0], |a, &b| if b.1 > a.1 { b } else { a });
        let (entry, ..) = if index < EXACT { colors[index] } else { worst() };
        palette.push(entry);
        for (color, least, nearest) in &mut colors {
            let distance = (0..3).map(|i| u32::from(entry[i].abs_diff(color[i])).pow(2)).sum();
            if distance < *least {
                (*least, *nearest) = (distance, index as u8);
            }
        }
    }
    (palette, colors.into_iter().map(|(color, _, nearest)| (color, nearest)).collect())
}
