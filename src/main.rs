//! Runs the game, reports an error and sets the exit status. The way into the source is lib.rs.

use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    let Err(failure) = snowman::run() else {
        return ExitCode::SUCCESS;
    };
    if let Some(message) = failure.message() {
        let _nowhere_left_to_report_it = writeln!(io::stderr(), "snowman: {message}");
    }
    ExitCode::from(failure.exit_status())
}
