//! BDF fonts.
//!
//! `bdf-parser` is not used: its errors name no line, and it refuses a byte
//! order mark and takes a file with no `ENDFONT`.

use std::{format, string::String, vec::Vec};

use encoding_rs::{EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS};

use crate::gfx::{FontBuilder, MAX_PIXELS, Metrics};
use crate::{AssetFile, Error, Font, Load};

type Parsed<T> = Result<T, String>;

/// No glyph lies further from its pen, and no line is taller.
const REACH: i32 = 1024;

impl Font {
    /// Reads a BDF font. Its codes may be Unicode, JIS X 0208 or 0201, GB 2312,
    /// KS C 5601, or those of a one-byte set such as ISO 8859-2 or KOI8-R.
    ///
    /// # Errors
    /// The file is cut off or garbled, has another character set, or has a glyph
    /// over 255 pixels a side. The error names the line.
    pub fn from_bdf(bytes: impl AsRef<[u8]>) -> Result<Self, Error> {
        let bytes = bytes.as_ref();
        let rest = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let mut lines = Lines { rest, number: 0 };
        read(&mut lines).map_err(|cause| Error::Invalid {
            what: "BDF font",
            cause: format!("line {}: {cause}", lines.number.max(1)),
        })
    }
}

impl Load for Font {
    fn decode(file: &AssetFile) -> Result<Self, Error> {
        Self::from_bdf(file.bytes())
    }
}

fn read(lines: &mut Lines) -> Parsed<Font> {
    if !lines.next().is_ok_and(|line| line.is("STARTFONT")) {
        return Err("a BDF font begins with STARTFONT".into());
    }
    let (header, mut line) = Header::read(lines)?;
    let charset = Charset::named(&header.charset())?;
    let (mut builder, mut mask, mut pixels) = (FontBuilder::default(), Vec::new(), 0);
    // The lowest and highest ink, for a font that gives no line height.
    let mut extent = (0, 0);
    while !line.is("ENDFONT") {
        if !line.is("STARTCHAR") {
            return Err(format!("expected STARTCHAR or ENDFONT, not {}", line.quoted()));
        }
        let (code, glyph) = read_metrics(lines, &header)?;
        pixels += u64::from(glyph.width) * u64::from(glyph.height);
        if pixels > MAX_PIXELS {
            return Err(format!("the glyphs are past the limit of {MAX_PIXELS} pixels in all"));
        }
        read_rows(lines, glyph, &mut mask)?;
        extent = (extent.0.max(-glyph.top), extent.1.max(glyph.top + i16::from(glyph.height)));
        for character in u32::try_from(code).into_iter().flat_map(|code| charset.characters(code)) {
            builder.add(character.into(), glyph, &mask, &[]);
        }
        line = lines.next()?;
    }
    let (ascent, descent) = header
        .bounds
        .map_or(extent, |[_, height, _, bottom]| ((height + bottom) as i16, -bottom as i16));
    let (ascent, descent) = (header.ascent.unwrap_or(ascent), header.descent.unwrap_or(descent));
    Ok(Font::from_packed(builder.finish(ascent, descent, header.notice.trim_end())))
}

/// What is used of the lines before the first glyph.
#[derive(Default)]
struct Header {
    name: String,
    registry: Option<String>,
    encoding: String,
    bounds: Option<[i32; 4]>,
    ascent: Option<i16>,
    descent: Option<i16>,
    advance: Option<i32>,
    notice: String,
}

impl Header {
    /// Also returns the line after it.
    fn read<'a>(lines: &mut Lines<'a>) -> Parsed<(Self, Line<'a>)> {
        let mut header = Self::default();
        loop {
            let line = lines.next()?;
            match &line.keyword.to_ascii_uppercase()[..] {
                b"STARTCHAR" | b"ENDFONT" => return Ok((header, line)),
                b"ENDCHAR" => return Err("this glyph has no STARTCHAR".into()),
                b"FONT" => header.name = line.text(),
                b"CHARSET_REGISTRY" => header.registry = Some(line.text()),
                b"CHARSET_ENCODING" => header.encoding = line.text(),
                b"FONTBOUNDINGBOX" => header.bounds = Some(line.lengths()?),
                b"FONT_ASCENT" => header.ascent = Some(line.lengths::<1>()?[0] as i16),
                b"FONT_DESCENT" => header.descent = Some(line.lengths::<1>()?[0] as i16),
                b"DWIDTH" => header.advance = Some(line.lengths::<1>()?[0]),
                b"COPYRIGHT" | b"NOTICE" => header.notice += &(line.text() + "\n"),
                b"BITS_PER_PIXEL" if line.numbers()? != [1] => return Err(grey()),
                b"SIZE" if line.numbers().is_ok_and(|[.., bits]: [_; 4]| bits > 1) => {
                    return Err(grey());
                }
                _ => {}
            }
        }
    }

    /// Such as `iso8859-1`: from the properties, or else from the end of an X11 name.
    fn charset(&self) -> String {
        let name = match &self.registry {
            Some(registry) => format!("{registry}-{}", self.encoding),
            None => self.name.splitn(14, '-').nth(13).unwrap_or_default().into(),
        };
        name.to_ascii_lowercase()
    }
}

fn grey() -> String {
    "only fonts of one bit a pixel are read".into()
}

/// Reads from after `STARTCHAR` to `BITMAP`.
fn read_metrics(lines: &mut Lines, header: &Header) -> Parsed<(i32, Metrics)> {
    let (mut code, mut advance, mut bounds) = (None, header.advance, None);
    loop {
        match lines.next()? {
            line if line.is("ENCODING") => code = Some(line.numbers::<1>()?[0]),
            line if line.is("DWIDTH") => advance = Some(line.lengths::<1>()?[0]),
            line if line.is("BBX") => bounds = Some(line.lengths()?),
            line if line.is("BITMAP") => break,
            line if line.is("ENDCHAR") => return Err("this glyph has no BITMAP".into()),
            _ => {}
        }
    }
    let [width, height, left, bottom] = bounds.ok_or("this glyph has no BBX")?;
    let byte = |what: &str, value: i32| {
        u8::try_from(value)
            .map_err(|_| format!("this glyph's {what} of {value} is not from 0 to 255"))
    };
    let metrics = Metrics {
        left: left as i16,
        top: -(height + bottom) as i16,
        width: byte("width", width)?,
        height: byte("height", height)?,
        advance: byte("DWIDTH", advance.ok_or("this glyph has no DWIDTH")?)?,
        colored: false,
    };
    Ok((code.ok_or("this glyph has no ENCODING")?, metrics))
}

/// Reads from after `BITMAP` to `ENDCHAR`.
fn read_rows(lines: &mut Lines, glyph: Metrics, mask: &mut Vec<u8>) -> Parsed<()> {
    mask.clear();
    let mut line = lines.next()?;
    for _ in 0..glyph.height {
        // The rows of a glyph with no width may be blank lines.
        if glyph.width == 0 && line.is("ENDCHAR") {
            break;
        }
        let digits = line.keyword;
        let needed = usize::from(glyph.width).div_ceil(4);
        if digits.len() < needed
            || !line.rest.is_empty()
            || !digits.iter().all(u8::is_ascii_hexdigit)
        {
            return Err(format!("expected a row of {needed} hex digits, not {}", line.quoted()));
        }
        let digit =
            |at| digits.get(at).and_then(|&digit| char::from(digit).to_digit(16)).unwrap_or(0);
        mask.extend((0..glyph.stride()).map(|at| {
            let used = (usize::from(glyph.width) - 8 * at).min(8);
            ((digit(2 * at) << 4 | digit(2 * at + 1)) as u8).reverse_bits() & 0xff >> (8 - used)
        }));
        line = lines.next()?;
    }
    if line.is("ENDCHAR") {
        Ok(())
    } else {
        Err(format!("expected ENDCHAR, not {}", line.quoted()))
    }
}

enum Charset {
    Unicode,
    /// A set of 94 rows of 94, and the encoding that has it with the top bits set.
    TwoByte(&'static Encoding),
    JisX0201,
    OneByte(&'static Encoding),
}

impl Charset {
    fn named(name: &str) -> Parsed<Self> {
        let label = name.trim_start_matches("microsoft-").trim_end_matches('-');
        let like = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
        match Encoding::for_label(label.replace("iso8859", "iso-8859").as_bytes()) {
            _ if matches!(label, "" | "iso8859-1") => Ok(Self::Unicode),
            // Editors give these names to a font whose author chose no set.
            _ if like(&["iso10646", "unicode", "utf", "iso646", "ascii", "fontspecific"]) => {
                Ok(Self::Unicode)
            }
            _ if label.ends_with("fontspecific") => Ok(Self::Unicode),
            _ if like(&["jisx0208", "jisc6226"]) => Ok(Self::TwoByte(EUC_JP)),
            _ if like(&["gb2312"]) => Ok(Self::TwoByte(GBK)),
            _ if like(&["ksc5601"]) => Ok(Self::TwoByte(EUC_KR)),
            _ if like(&["jisx0201"]) => Ok(Self::JisX0201),
            Some(encoding) if encoding.is_single_byte() => Ok(Self::OneByte(encoding)),
            _ => {
                Err(format!("the character set {label:?} is not read: convert the font to Unicode"))
            }
        }
    }

    /// The characters that a code stands for: none if the set has no such code.
    fn characters(&self, code: u32) -> impl Iterator<Item = char> {
        let decode = |encoding: &'static Encoding, bytes: &[u8]| {
            encoding.decode_without_bom_handling_and_without_replacement(bytes)?.chars().next()
        };
        let character = match (self, code.to_be_bytes()) {
            (Self::Unicode, _) => char::from_u32(code),
            (Self::TwoByte(encoding), [0, 0, row, cell]) => {
                decode(encoding, &[row | 0x80, cell | 0x80])
            }
            (Self::JisX0201, [0, 0, 0, byte]) => decode(SHIFT_JIS, &[byte]),
            (Self::OneByte(encoding), [0, 0, 0, byte]) => decode(encoding, &[byte]),
            _ => None,
        };
        // Windows and the standard map these signs differently, and text comes in both forms.
        let twin = match (self, character) {
            (Self::TwoByte(_), Some(sign)) => "～∥－―￠￡￢"
                .chars()
                .zip("〜‖−—¢£¬".chars())
                .find(|pair| pair.0 == sign)
                .map(|pair| pair.1),
            (Self::JisX0201, Some('\\')) => Some('¥'),
            _ => None,
        };
        character.into_iter().chain(twin)
    }
}

struct Lines<'a> {
    rest: &'a [u8],
    /// Of the line that was last returned.
    number: usize,
}

impl<'a> Lines<'a> {
    /// The next line that is neither blank nor a comment.
    fn next(&mut self) -> Parsed<Line<'a>> {
        while !self.rest.is_empty() {
            let end = self.rest.iter().position(|&byte| matches!(byte, b'\n' | b'\r'));
            let (text, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
            self.rest = rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or_default();
            self.number += 1;
            let text = text.trim_ascii();
            let space = text.iter().position(u8::is_ascii_whitespace).unwrap_or(text.len());
            let line = Line { keyword: &text[..space], rest: text[space..].trim_ascii_start() };
            if !text.is_empty() && !line.is("COMMENT") {
                return Ok(line);
            }
        }
        Err("the file is cut off here: it has no ENDFONT".into())
    }
}

struct Line<'a> {
    keyword: &'a [u8],
    rest: &'a [u8],
}

impl Line<'_> {
    fn is(&self, keyword: &str) -> bool {
        self.keyword.eq_ignore_ascii_case(keyword.as_bytes())
    }

    fn text(&self) -> String {
        let quoted = self.rest.strip_prefix(b"\"").and_then(|rest| rest.strip_suffix(b"\""));
        String::from_utf8_lossy(quoted.unwrap_or(self.rest)).replace("\"\"", "\"")
    }

    /// The first `N` values.
    fn numbers<const N: usize>(&self) -> Parsed<[i32; N]> {
        let mut words = str::from_utf8(self.rest).unwrap_or_default().split_ascii_whitespace();
        let mut numbers = [0; N];
        for number in &mut numbers {
            let parsed = words.next().and_then(|word| word.trim_matches('"').parse().ok());
            *number =
                parsed.ok_or_else(|| format!("expected {N} whole numbers in {}", self.quoted()))?;
        }
        Ok(numbers)
    }

    fn lengths<const N: usize>(&self) -> Parsed<[i32; N]> {
        let numbers = self.numbers()?;
        if numbers.iter().any(|number| !(-REACH..=REACH).contains(number)) {
            return Err(format!("{} is past the limit of {REACH} pixels", self.quoted()));
        }
        Ok(numbers)
    }

    fn quoted(&self) -> String {
        let start: Vec<u8> =
            self.keyword.iter().chain(b" ").chain(self.rest).take(40).copied().collect();
        format!("{:?}", String::from_utf8_lossy(&start).trim_end())
    }
}
