//! Flattening an Aseprite file's cels into frames.

use alloc::{borrow::Cow, collections::BTreeMap, format, string::String, vec, vec::Vec};

use flate2::bufread::ZlibDecoder;

use super::{Aseprite, Cel, Content, Kind, Layer, Tileset, blend, invalid};
use crate::color::scale;
use crate::gfx::MAX_PIXELS;
use crate::load::inflate;
use crate::{Atlas, Color, Error, Image, Palette, Rect};

/// Bounds the time that flattening takes: the pixels of every cel and blended group.
const MAX_BLENDED: u64 = 16 * MAX_PIXELS;

type Pixel = [u8; 4];

struct Painter<'a> {
    file: &'a Aseprite,
    colors: [Pixel; 256],
    /// Each tileset that has been used, decompressed.
    tiles: BTreeMap<u32, Vec<u8>>,
}

impl Aseprite {
    pub(super) fn render(&self, shown: &[bool]) -> Result<Atlas<Image>, Error> {
        self.check_work(shown)?;
        let mut atlas = Atlas::default();
        (atlas.tags, atlas.slices) = (self.tags.clone(), self.slices.clone());
        let mut painter = Painter { file: self, colors: [[0; 4]; 256], tiles: BTreeMap::new() };
        for (number, frame) in self.frames.iter().enumerate() {
            for &(index, color) in &frame.colors {
                painter.colors[usize::from(index)] = color;
                if number == 0 {
                    atlas
                        .palette
                        .get_or_insert_with(|| Palette::new(&[]))
                        .set(index, Color::from_bytes(color));
                }
            }
            let mut cels: Vec<_> = frame.cels.iter().filter(|cel| shown[cel.layer]).collect();
            cels.sort_by_key(|cel| (cel.layer as i64 + i64::from(cel.z_index), cel.z_index));
            let pixels = painter
                .frame(&cels)
                .map_err(|cause| invalid(format_args!("frame {number}: {cause}")))?;
            atlas.push(
                "",
                Image::from_rgba(self.width.into(), self.height.into(), pixels)?,
                frame.millis.into(),
            );
        }
        Ok(atlas)
    }

    /// Refuses, before anything is decompressed, what would take too much memory or time.
    fn check_work(&self, shown: &[bool]) -> Result<(), Error> {
        let area = |(width, height): (usize, usize)| width as u64 * height as u64;
        let frame = u64::from(self.width) * u64::from(self.height);
        let tiles = self.tilesets.iter().map(|set| area(set.size).saturating_mul(set.count as u64));
        let (mut most, mut total) = (tiles.fold(0, u64::saturating_add), 0u64);
        for cel in self.frames.iter().flat_map(|frame| &frame.cels).filter(|cel| shown[cel.layer]) {
            let layer = &self.layers[cel.layer];
            let groups = if self.blends_groups { frame * u64::from(layer.level) } else { 0 };
            most = most.max(area(cel.content.size)).max(groups);
            total += area(cel.content.size) + groups + layer.tileset.map_or(0, |_| frame);
            if most > MAX_PIXELS || total > MAX_BLENDED {
                return Err(invalid(format_args!(
                    "too large: layer {:?} goes past the limit of {MAX_PIXELS} pixels at once or {MAX_BLENDED} in all",
                    layer.name
                )));
            }
        }
        Ok(())
    }
}

impl Painter<'_> {
    fn frame(&mut self, cels: &[&Cel]) -> Result<Vec<u8>, String> {
        let file = self.file;
        let blank = || vec![0; usize::from(file.width) * usize::from(file.height) * 4];
        // Each group that is open, from the outermost, with what has been drawn in it.
        let (mut frame, mut open) = (blank(), Vec::<(usize, Vec<u8>)>::new());
        let close = |open: &mut Vec<(usize, Vec<u8>)>, frame: &mut Vec<u8>, depth: usize| {
            while let Some((group, pixels)) = (open.len() > depth).then(|| open.pop()).flatten() {
                let Layer { mode, opacity, .. } = file.layers[group];
                let under = open.last_mut().map_or(&mut *frame, |group| &mut group.1);
                blend::row(under.as_chunks_mut().0, pixels.as_chunks().0, mode, opacity);
            }
        };
        for cel in cels {
            let layer = &file.layers[cel.layer];
            let innermost = layer.parent.filter(|_| file.blends_groups);
            let mut groups: Vec<_> =
                core::iter::successors(innermost, |&it| file.layers[it].parent).collect();
            groups.reverse();
            let shared =
                open.iter().zip(&groups).take_while(|(open, group)| open.0 == **group).count();
            close(&mut open, &mut frame, shared);
            open.extend(groups[shared..].iter().map(|&group| (group, blank())));
            let target = open.last_mut().map_or(&mut frame, |group| &mut group.1);
            let drawn = self.cel(target.as_chunks_mut().0, layer, &cel.content);
            drawn.map_err(|cause| format!("layer {:?}: {cause}", layer.name))?;
        }
        close(&mut open, &mut frame, 0);
        Ok(frame)
    }

    fn cel(&mut self, target: &mut [Pixel], layer: &Layer, cel: &Content) -> Result<(), String> {
        let (file, (width, height)) = (self.file, cel.size);
        let len = width * height * if matches!(cel.kind, Kind::Tiles(_)) { 4 } else { file.depth };
        let data = match cel.kind {
            Kind::Raw => Cow::from(cel.data.get(..len).ok_or("its pixels are truncated")?),
            _ => inflate::exactly(ZlibDecoder::new(&*cel.data), len)?.into(),
        };
        let tiles = match cel.kind {
            Kind::Tiles(masks) => Some(Tiles::new(file, layer, masks, &mut self.tiles)?),
            _ => None,
        };
        let (across, down) = tiles.as_ref().map_or((1, 1), |tiles| tiles.set.size);
        let side = |cells: usize, size: usize| (cells * size).min(i32::MAX as usize) as i32;
        let place = Rect::new(cel.x.into(), cel.y.into(), side(width, across), side(height, down));
        let seen = place.intersection(Rect::new(0, 0, file.width.into(), file.height.into()));
        let columns = (seen.x - place.x) as usize..(seen.right() - place.x) as usize;

        let mut colors = self.colors;
        if !layer.is_background {
            colors[usize::from(file.transparent_index)] = [0; 4];
        }
        let widen = |pixel: &[u8]| match *pixel {
            [index] => colors[usize::from(index)],
            [gray, alpha] => [gray, gray, gray, alpha],
            [r, g, b, a] => [r, g, b, a],
            _ => [0; 4],
        };
        let mut line = Vec::new();
        for y in (seen.y..seen.bottom()).take_while(|_| !seen.is_empty()) {
            let row = (y - place.y) as usize;
            line.clear();
            let source = match &tiles {
                Some(tiles) => {
                    let cells = &data.as_chunks().0[row / down * width..];
                    let pixel = |x: usize| {
                        tiles.pixel(u32::from_le_bytes(cells[x / across]), x % across, row % down)
                    };
                    line.extend(columns.clone().map(|x| widen(pixel(x))));
                    &line
                }
                None => {
                    let bytes = &data[(row * width + columns.start) * file.depth..]
                        [..columns.len() * file.depth];
                    if file.depth < 4 {
                        line.extend(bytes.chunks_exact(file.depth).map(widen));
                    }
                    if file.depth < 4 { &line } else { bytes.as_chunks().0 }
                }
            };
            let under = &mut target[y as usize * usize::from(file.width) + seen.x as usize..];
            blend::row(under, source, layer.mode, scale(cel.opacity, layer.opacity));
        }
        Ok(())
    }
}

struct Tiles<'a> {
    set: &'a Tileset,
    pixels: &'a [u8],
    depth: usize,
    masks: [u32; 4],
}

impl<'a> Tiles<'a> {
    fn new(
        file: &'a Aseprite,
        layer: &Layer,
        masks: [u32; 4],
        inflated: &'a mut BTreeMap<u32, Vec<u8>>,
    ) -> Result<Self, String> {
        let found =
            layer.tileset.and_then(|id| file.tilesets.binary_search_by_key(&id, |set| set.id).ok());
        let set = &file.tilesets[found.ok_or("its tileset is missing")?];
        let data =
            set.data.as_deref().ok_or("its tileset is in another file, which is not supported")?;
        let pixels = inflated.entry(set.id).or_default();
        if pixels.is_empty() {
            *pixels = inflate::exactly(
                ZlibDecoder::new(data),
                set.count * set.size.0 * set.size.1 * file.depth,
            )?;
        }
        Ok(Self { set, pixels, depth: file.depth, masks })
    }

    /// The bytes of a pixel of a cell. There are none where the tileset has no such tile.
    fn pixel(&self, cell: u32, x: usize, y: usize) -> &[u8] {
        let ([id, flip_x, flip_y, diagonal], (width, height)) =
            (self.masks.map(|mask| cell & mask), self.set.size);
        let x = if flip_x == 0 { x } else { width - 1 - x };
        let y = if flip_y == 0 { y } else { height - 1 - y };
        let (x, y) = if diagonal == 0 { (x, y) } else { (y, x) };
        if id as usize >= self.set.count || x >= width || y >= height {
            return &[];
        }
        &self.pixels[((id as usize * height + y) * width + x) * self.depth..][..self.depth]
    }
}
