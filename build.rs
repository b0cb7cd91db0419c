//! The bundled files are built in, so a change to them must rebuild the program.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=puzzles");
}
