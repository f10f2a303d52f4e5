//! Which vector instructions the kernels use, and the one place that picks them.

use core::fmt;
use core::sync::atomic::{AtomicU8, Ordering};

use fearless_simd::{Level, Simd as Token};

/// A set of vector instructions. Every level draws the same bytes.
///
/// With the `std` feature the best level is found at run time; without it,
/// the level is the one that the program was compiled for.
///
/// ```
/// # use blitgrid::Simd;
/// assert!(Simd::available().any(|level| level == Simd::current()));
/// assert_eq!(Simd::Avx2.to_string(), "avx2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Simd {
    /// No vector instructions.
    Scalar,
    /// 128-bit vectors on x86.
    Sse2,
    /// 128-bit vectors on 64-bit Arm.
    Neon,
    /// 128-bit vectors in WebAssembly.
    Wasm,
    /// 256-bit vectors on x86.
    Avx2,
    /// 512-bit vectors on x86, from Ice Lake and Zen 4 on.
    Avx512,
}

/// The widest vector allowed, in bytes.
static CAP: AtomicU8 = AtomicU8::new(u8::MAX);

impl Simd {
    const ALL: [Self; 6] =
        [Self::Scalar, Self::Sse2, Self::Neon, Self::Wasm, Self::Avx2, Self::Avx512];

    /// The level that new canvases draw with.
    pub fn current() -> Self {
        let (cap, best) = (CAP.load(Ordering::Relaxed), best());
        let suits = |level: &Self| level.width() <= cap && level.proof(best).is_some();
        Self::ALL.into_iter().rfind(suits).unwrap_or(Self::Scalar)
    }

    /// Keeps the whole process to vectors no wider than this level's, from the
    /// next canvas on. Sprites draw fastest at the level they were prepared under.
    pub fn cap(level: Self) {
        CAP.store(level.width(), Ordering::Relaxed);
    }

    /// The levels that this processor has, narrowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::ALL
            .into_iter()
            .filter(|&level| level == Self::Scalar || level.proof(best()).is_some())
    }

    fn width(self) -> u8 {
        match self {
            Self::Scalar => 0,
            Self::Sse2 | Self::Neon | Self::Wasm => 16,
            Self::Avx2 => 32,
            Self::Avx512 => 64,
        }
    }

    /// Whether `Cpu::run` has this level, which without `std` it need not.
    fn is_compiled(self) -> bool {
        cfg!(feature = "std")
            || (self != Self::Avx2 || cfg!(target_feature = "avx2"))
                && (self != Self::Avx512 || cfg!(target_feature = "avx512f"))
    }

    fn name(self) -> &'static str {
        ["scalar", "sse2", "neon", "wasm", "avx2", "avx512"][self as usize]
    }

    #[inline]
    #[allow(unused_variables, reason = "a microcontroller has no level to ask about")]
    fn proof(self, best: Level) -> Option<Level> {
        match self {
            _ if !self.is_compiled() => None,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse2 => best.as_sse2().map(Level::Sse2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => best.as_avx2().map(Level::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512 => best.as_avx512().map(Level::Avx512),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => best.as_neon().map(Level::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Wasm => best.as_wasm_simd128().map(Level::WasmSimd128),
            _ => None,
        }
    }
}

fn best() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

impl fmt::Display for Simd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(feature = "alloc")]
impl core::str::FromStr for Simd {
    type Err = crate::Error;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name)).ok_or_else(
            || {
                let names = Self::ALL.map(Self::name).join(", ");
                crate::Error::Invalid {
                    what: "SIMD level",
                    cause: alloc::format!("expected one of {names}, found {name:?}"),
                }
            },
        )
    }
}

/// A loop written once, over vectors of any width. `run` and all that it calls
/// must be `#[inline(always)]`, or they are compiled without the level's instructions.
pub trait Kernel {
    /// Whether narrow vectors get a copy with AVX-512's masked stores and shorter
    /// code. It pays only where a whole call is a few dozen instructions.
    const TINY: bool = false;

    fn run<S: Token>(self, simd: S);
}

/// Proof that the processor has a level, which the scalar one does not need.
#[derive(Clone, Copy, Debug)]
pub struct Cpu(Option<Level>, u8);

impl Cpu {
    pub fn current() -> Self {
        let level = Simd::current();
        Self(level.proof(best()), level.width())
    }

    /// The bytes in its widest vector. On a microcontroller it is a constant 0,
    /// so that nothing that only vectors need is linked.
    #[inline(always)]
    pub fn width(self) -> usize {
        const MAY_HAVE_VECTORS: bool = cfg!(any(
            target_arch = "x86",
            target_arch = "x86_64",
            target_arch = "aarch64",
            target_feature = "simd128"
        ));
        if MAY_HAVE_VECTORS { self.1.into() } else { 0 }
    }

    /// Whether `kernel::scalar` has to draw, as [`run`](Self::run) does nothing.
    #[inline(always)]
    pub fn is_scalar(self) -> bool {
        self.width() == 0
    }

    /// Runs a kernel on the narrowest vectors that cover `row_bytes`, since a
    /// wider one would only touch more cache lines.
    ///
    /// A kernel should be a reference. Moving a struct reads fields just written
    /// with wider loads, which wait for the last sprite's stores to finish.
    #[inline(always)]
    #[allow(unused_variables, reason = "only x86 has several widths, and some processors none")]
    pub fn run<K: Kernel>(self, row_bytes: usize, kernel: K) {
        let Some(level) = self.0 else { return };
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            #[cfg(any(feature = "std", target_feature = "avx512f"))]
            if let Some(best) = level.as_avx512() {
                match (row_bytes, level.as_avx2(), level.as_sse2()) {
                    (33.., ..) => return enter(best, best, kernel),
                    (17.., Some(simd), _) if K::TINY => return enter(best, simd, kernel),
                    (_, _, Some(simd)) if K::TINY => return enter(best, simd, kernel),
                    _ => {}
                }
            }
            #[cfg(any(feature = "std", target_feature = "avx2"))]
            if let Some(simd) = level.as_avx2().filter(|_| row_bytes > 16) {
                return enter(simd, simd, kernel);
            }
            if let Some(simd) = level.as_sse2() {
                enter_apart(simd, kernel);
            }
        }
        #[cfg(target_arch = "aarch64")]
        if let Some(simd) = level.as_neon() {
            enter_apart(simd, kernel);
        }
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        if let Some(simd) = level.as_wasm_simd128() {
            enter_apart(simd, kernel);
        }
    }
}

#[inline(always)]
fn enter<S: Token>(instructions: impl Token, simd: S, kernel: impl Kernel) {
    instructions.vectorize(
        #[inline(always)]
        move || kernel.run(simd),
    );
}

/// A baseline level would otherwise be inlined into its caller, and make every
/// other level pay for its stack frame.
#[inline(never)]
#[allow(dead_code, reason = "some processors have no vectors")]
fn enter_apart<S: Token>(simd: S, kernel: impl Kernel) {
    enter(simd, simd, kernel);
}
