fn main() {
    println!("cargo::rerun-if-changed=src/calls.c");
    println!("cargo::rerun-if-changed=../../crates/capi/include/blitgrid.h");
    cc::Build::new().file("src/calls.c").include("../../crates/capi/include").compile("calls");
}
