//! Packs the fonts of the `japanese` feature. Without it there is nothing to do.

#[cfg(feature = "japanese")]
extern crate alloc;

#[cfg(feature = "japanese")]
#[path = "src/gfx/typeset/builder.rs"]
mod builder;
#[cfg(feature = "japanese")]
#[path = "src/gfx/typeset/japanese.rs"]
mod japanese;
#[cfg(feature = "japanese")]
#[path = "src/gfx/typeset/packed.rs"]
#[expect(dead_code, reason = "fonts are only written here")]
mod packed;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "japanese")]
    japanese::pack();
}
