//! What a newcomer waits for at the first `cargo run`, beside a crate of just rand, dialoguer and
//! console. Downloads are left out.

mod support;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use support::{Outcome, median};

const RUNS: usize = 3;
const BARE_MANIFEST: &str = r#"
[package]
name = "bare"
edition = "2024"

[dependencies]
console = "0.16"
dialoguer = "0.12"
rand = "0.10"
"#;

fn main() -> Outcome {
    let bare = tempfile::tempdir()?;
    fs::create_dir(bare.path().join("src"))?;
    fs::write(bare.path().join("src/main.rs"), "fn main() {}")?;
    fs::write(bare.path().join("Cargo.toml"), BARE_MANIFEST)?;
    cargo("fetch", bare.path())?;
    let (mut theirs, mut ours) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        theirs.push(cargo("build", bare.path())?);
        ours.push(cargo("build", Path::new(env!("CARGO_MANIFEST_DIR")))?);
    }
    let theirs = median(theirs);
    let ours = median(ours);
    println!(
        "Cold build: {ours:.1} s, against {theirs:.1} s for the bare crate ({:.1}x)",
        ours / theirs
    );
    Ok(())
}

/// Seconds taken, starting from an empty target folder.
fn cargo(subcommand: &str, project: &Path) -> Outcome<f64> {
    let target = tempfile::tempdir()?;
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args([subcommand, "--quiet"])
        .current_dir(project)
        .env("CARGO_TARGET_DIR", target.path());
    let start = Instant::now();
    if !cargo.status()?.success() {
        return Err(format!("cargo {subcommand} failed in {}", project.display()).into());
    }
    Ok(start.elapsed().as_secs_f64())
}
