//! Aseprite's blend modes, with its roundings, so that frames equal its exports.

use core::array::from_fn;

type Pixel = [u8; 4];

/// How many modes there are. A file numbers them as in [`mix`].
pub(super) const MODES: u16 = 19;

/// Blends a row of pixels onto the start of `under`.
pub(super) fn row(under: &mut [Pixel], over: &[Pixel], mode: u16, opacity: u8) {
    let pixels = under.iter_mut().zip(over);
    if mode == 0 {
        return pixels.for_each(|(under, &over)| *under = normal(*under, over, opacity));
    }
    // Aseprite leaves out the pixels that are all zero.
    for (under, &over) in pixels.filter(|(_, over)| **over != [0; 4]) {
        let plain = normal(*under, over, opacity);
        if under[3] == 0 {
            *under = plain;
            continue;
        }
        let [r, g, b] = mix(mode, *under, over);
        let mixed = normal(*under, [r, g, b, over[3]], opacity);
        // The mode shows as far as there is something under it to mix with.
        let overlap = times(under[3].into(), times(over[3].into(), opacity.into()));
        *under = toward(toward(plain, mixed, under[3].into()), mixed, overlap);
    }
}

/// `a * b / 255`. Negative products round as they do in Aseprite.
#[inline]
fn times(a: i32, b: i32) -> i32 {
    let product = a * b + 128;
    (product + (product >> 8)) >> 8
}

/// `a / b` in 255ths, up to 1.
fn ratio(a: i32, b: i32) -> i32 {
    match a {
        0 => 0,
        _ if a >= b => 255,
        _ => (a * 255 + b / 2) / b,
    }
}

#[inline]
fn normal(under: Pixel, over: Pixel, opacity: u8) -> Pixel {
    let (alpha, below) = (times(over[3].into(), opacity.into()), i32::from(under[3]));
    if alpha == 0 {
        return under;
    }
    if alpha == 255 || below == 0 {
        return [over[0], over[1], over[2], alpha as u8];
    }
    let total = alpha + below - times(below, alpha);
    let channel = |i: usize| {
        (i32::from(under[i]) + (i32::from(over[i]) - i32::from(under[i])) * alpha / total) as u8
    };
    [channel(0), channel(1), channel(2), total as u8]
}

/// Neither pixel is ever transparent, since both lie on one that is not.
fn toward(from: Pixel, to: Pixel, amount: i32) -> Pixel {
    from_fn(|i| (i32::from(from[i]) + times(i32::from(to[i]) - i32::from(from[i]), amount)) as u8)
}

/// The colour that a mode gives where both pixels are opaque.
fn mix(mode: u16, under: Pixel, over: Pixel) -> [u8; 3] {
    let each = |mix: fn(i32, i32) -> i32| from_fn(|i| mix(under[i].into(), over[i].into()) as u8);
    let unit = |pixel: Pixel| from_fn(|i| f64::from(pixel[i]) / 255.0);
    let relit =
        |color, like| with_luminosity(color, luminosity(unit(like))).map(|it| (it * 255.0) as u8);
    match mode {
        1 => each(times),                                        // multiply
        2 => each(screen),                                       // screen
        3 => each(|under, over| hard_light(over, under)),        // overlay
        4 => each(i32::min),                                     // darken
        5 => each(i32::max),                                     // lighten
        6 => each(|under, over| ratio(under, 255 - over)),       // colour dodge
        7 => each(|under, over| 255 - ratio(255 - under, over)), // colour burn
        8 => each(hard_light),
        9 => each(soft_light),
        10 => each(|under, over| (under - over).abs()), // difference
        11 => each(|under, over| under + over - 2 * times(under, over)), // exclusion
        12 => relit(with_saturation(unit(over), saturation(unit(under))), under), // hue
        13 => relit(with_saturation(unit(under), saturation(unit(over))), under), // saturation
        14 => relit(unit(over), under),                 // colour
        15 => relit(unit(under), over),                 // luminosity
        16 => each(|under, over| (under + over).min(255)), // addition
        17 => each(|under, over| (under - over).max(0)), // subtract
        _ => each(ratio),                               // divide
    }
}

fn screen(under: i32, over: i32) -> i32 {
    under + over - times(under, over)
}

fn hard_light(under: i32, over: i32) -> i32 {
    if over < 128 { times(under, 2 * over) } else { screen(under, 2 * over - 255) }
}

fn soft_light(under: i32, over: i32) -> i32 {
    let [under, over] = [under, over].map(|level| f64::from(level) / 255.0);
    let light = if over <= 0.5 {
        under - (1.0 - 2.0 * over) * under * (1.0 - under)
    } else {
        let bright = if under <= 0.25 {
            ((16.0 * under - 12.0) * under + 4.0) * under
        } else {
            libm::sqrt(under)
        };
        under + (2.0 * over - 1.0) * (bright - under)
    };
    (light * 255.0 + 0.5) as i32
}

fn extremes([r, g, b]: [f64; 3]) -> (f64, f64) {
    (r.min(g).min(b), r.max(g).max(b))
}

fn saturation(color: [f64; 3]) -> f64 {
    let (low, high) = extremes(color);
    high - low
}

fn luminosity([r, g, b]: [f64; 3]) -> f64 {
    0.3 * r + 0.59 * g + 0.11 * b
}

fn with_luminosity(color: [f64; 3], wanted: f64) -> [f64; 3] {
    let shift = wanted - luminosity(color);
    let mut color = color.map(|channel| channel + shift);
    let (level, (low, high)) = (luminosity(color), extremes(color));
    if low < 0.0 {
        color = color.map(|channel| level + (channel - level) * level / (level - low));
    }
    if high > 1.0 {
        color = color.map(|channel| level + (channel - level) * (1.0 - level) / (high - level));
    }
    color
}

/// Where two channels are equal, Aseprite can rank one of them twice and the
/// other not at all. Its pictures show that, so the ranking here is the same.
fn with_saturation(mut color: [f64; 3], wanted: f64) -> [f64; 3] {
    let [r, g, b] = color;
    let low = if r < g.min(b) { 0 } else { 2 - usize::from(g < b) };
    let high = if r > g.max(b) { 0 } else { 2 - usize::from(g > b) };
    let middle = match (r > g, g > b) {
        (true, false) if r > b => 2,
        (false, true) if b > r => 2,
        (true, false) | (false, true) => 0,
        _ => 1,
    };
    let range = color[high] - color[low];
    color[middle] = if range > 0.0 { (color[middle] - color[low]) * wanted / range } else { 0.0 };
    color[high] = if range > 0.0 { wanted } else { 0.0 };
    color[low] = 0.0;
    color
}
