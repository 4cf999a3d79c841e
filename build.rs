//! The binary embeds these folders, and Cargo would not notice a file added to them.

fn main() {
    for folder in ["idl", "rules/causes", "scenarios", "golden"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
