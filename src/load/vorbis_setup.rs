//! Walks a Vorbis setup header (section 4.2.4 of the specification) for what the
//! decoder would trust: vast codebooks, and shapes that it panics on.

use symphonia_core::io::{BitReaderRtl, ReadBitsRtl};

type Read<T> = Result<T, &'static str>;

/// A few bytes can describe a table of 16 MB, and there can be 256 of them.
const MAX_CODEBOOK_VALUES: u64 = 1 << 22;

/// `header` is the packet after its signature, and `channels` 1 or 2.
pub(super) fn check(header: &[u8], channels: u16) -> Read<()> {
    let mut setup = Setup { reader: BitReaderRtl::new(header), values: 0 };
    setup.list(8, Setup::codebook)?;
    setup.list(6, |setup| setup.skip(1, 16))?;
    setup.list(6, Setup::floor)?;
    setup.list(6, Setup::residue)?;
    setup.list(6, |setup| setup.mapping(channels.into()))
}

struct Setup<'a> {
    reader: BitReaderRtl<'a>,
    /// In the codebooks so far.
    values: u64,
}

impl Setup<'_> {
    fn bits(&mut self, count: u32) -> Read<u32> {
        self.reader.read_bits_leq32(count).map_err(|_| "its setup header is cut off")
    }

    fn flag(&mut self) -> Read<bool> {
        Ok(self.bits(1)? == 1)
    }

    fn skip(&mut self, fields: u32, bits: u32) -> Read<()> {
        (0..fields).try_for_each(|_| self.bits(bits).map(drop))
    }

    /// A count less one, and then so many items.
    fn list(&mut self, bits: u32, item: impl Fn(&mut Self) -> Read<()>) -> Read<()> {
        (0..=self.bits(bits)?).try_for_each(|_| item(self))
    }

    fn codebook(&mut self) -> Read<()> {
        let (_sync, dimensions, entries) = (self.bits(24)?, self.bits(16)?.max(1), self.bits(24)?);
        self.values += u64::from(dimensions) * u64::from(entries);
        if self.values > MAX_CODEBOOK_VALUES {
            return Err("its codebooks are past the limit of 2^22 values");
        }
        self.codeword_lengths(entries)?;
        let fits = |side: &u32| side.checked_pow(dimensions).is_some_and(|size| size <= entries);
        let multiplicands = match self.bits(4)? {
            0 => return Ok(()),
            1 => (1..).take_while(fits).count() as u32,
            _ => dimensions * entries,
        };
        self.skip(2, 32)?;
        let (width, _running) = (self.bits(4)? + 1, self.flag()?);
        self.skip(multiplicands, width)
    }

    fn codeword_lengths(&mut self, entries: u32) -> Read<()> {
        if self.flag()? {
            let (mut length, mut left) = (self.bits(5)?, entries);
            while left > 0 && length < 32 {
                left = left.saturating_sub(self.bits(left.ilog2() + 1)?);
                length += 1;
            }
            return if left == 0 { Ok(()) } else { Err("a codeword is longer than 32 bits") };
        }
        let sparse = self.flag()?;
        for _ in 0..entries {
            if !sparse || self.flag()? {
                self.bits(5)?;
            }
        }
        Ok(())
    }

    fn floor(&mut self) -> Read<()> {
        if self.bits(16)? != 1 {
            return Err("it has a floor of another type than 1: encode it again");
        }
        // How many partitions are of each class.
        let mut uses = [0; 16];
        for _ in 0..self.bits(5)? {
            uses[self.bits(4)? as usize] += 1;
        }
        let classes = uses.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1);
        let mut points = 0;
        for count in &uses[..classes] {
            points += count * (self.bits(3)? + 1);
            let subclass_bits = self.bits(2)?;
            self.skip(u32::from(subclass_bits > 0) + (1 << subclass_bits), 8)?;
        }
        let (_multiplier, width) = (self.bits(2)?, self.bits(4)?);
        for _ in 0..points {
            if self.bits(width)? == 0 {
                return Err("a floor has two points at 0");
            }
        }
        Ok(())
    }

    fn residue(&mut self) -> Read<()> {
        self.skip(1, 16)?;
        self.skip(3, 24)?;
        let (classes, _class_book, mut books) = (self.bits(6)? + 1, self.bits(8)?, 0);
        for _ in 0..classes {
            books += self.bits(3)?.count_ones();
            books += if self.flag()? { self.bits(5)?.count_ones() } else { 0 };
        }
        self.skip(books, 8)
    }

    fn mapping(&mut self, channels: u32) -> Read<()> {
        self.skip(1, 16)?;
        let submaps = if self.flag()? { self.bits(4)? + 1 } else { 1 };
        if self.flag()? {
            self.list(8, |setup| setup.skip(2, channels - 1))?;
        }
        self.skip(1, 2)?;
        if submaps > channels || (submaps == 2 && self.bits(4)? == self.bits(4)?) {
            return Err("a submap has no channel");
        }
        self.skip(submaps, 24)
    }
}
