//! What the benchmarks share. They drive the release binary, as a player would.
#![allow(dead_code, reason = "each benchmark uses a part")]

use std::error::Error;
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{fs, io};

pub const SNOWMAN: &str = env!("CARGO_BIN_EXE_snowman");

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

/// The most that a live process has had resident, in MiB. Only Linux tells.
pub fn peak_memory(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kibibytes = line.and_then(|line| line.trim_end_matches("kB").trim().parse::<f64>().ok());
    kibibytes.map_or(f64::NAN, |kibibytes| kibibytes / 1024.0)
}

pub struct Report {
    pub seconds: f64,
    pub mebibytes: f64,
    pub last_remark: String,
}

/// Runs a subcommand that prints more than a pipe holds. Its memory is read when it starts
/// to print, by when its work is done and it cannot yet have gone.
pub fn report(arguments: &[&str]) -> Outcome<Report> {
    let start = Instant::now();
    let mut command = Command::new(SNOWMAN);
    let mut child = command
        .args(arguments)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let mut output = child.stdout.take().ok_or("no output")?;
    output.read_exact(&mut [0])?;
    let mebibytes = peak_memory(child.id());
    io::copy(&mut output, &mut io::sink())?;
    let remarks = String::from_utf8(child.wait_with_output()?.stderr)?;
    let last_remark = remarks.lines().last().unwrap_or_default().to_owned();
    Ok(Report {
        seconds: start.elapsed().as_secs_f64(),
        mebibytes,
        last_remark,
    })
}
