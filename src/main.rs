//! Runs the game, reports an error and sets the exit status. The way into the source is lib.rs.

use std::io::{self, Write};
use std::process::ExitCode;

/// The portable Linux build would otherwise get musl's own, which asks the system for pages and
/// gives them back some fifty times before the first board.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

fn main() -> ExitCode {
    let Err(failure) = snowman::run() else {
        return ExitCode::SUCCESS;
    };
    if let Some(message) = failure.message() {
        let _nowhere_left_to_report_it = writeln!(io::stderr(), "snowman: {message}");
    }
    ExitCode::from(failure.exit_status())
}
