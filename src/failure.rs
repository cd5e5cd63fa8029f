//! The ways that a run can fail, each with its message and its exit status.

use std::io;

use crate::language::tr;
use crate::rules::text::clean;

/// Why a run ended early.
#[derive(Debug)]
pub enum Failure {
    /// A file or code that can't be used, with the cause and the cure.
    Unusable(String),
    /// A flag or argument that makes no sense, with the cause and the cure.
    WrongCall(String),
    /// The keyboard or the screen went away.
    Io(io::Error),
    /// A signal such as Ctrl-C arrived, and the shell expects this status.
    Stopped(u8),
}

impl Failure {
    /// `None` if there is nothing to say, or nobody left to read it.
    pub fn message(&self) -> Option<String> {
        let message = match self {
            Self::Stopped(_) => return None,
            Self::Io(error) if is_a_closed_pipe(error) => return None,
            Self::Io(error) => &tr!("cannot read the input or write the output: {error}", error),
            Self::Unusable(message) | Self::WrongCall(message) => message,
        };
        // clap repeats a wrong argument back, control codes and all.
        let lines: Vec<String> = message.lines().map(clean).collect();
        Some(lines.join("\n"))
    }

    pub fn exit_status(&self) -> u8 {
        match self {
            Self::Io(error) if is_a_closed_pipe(error) => 0,
            Self::Io(_) | Self::Unusable(_) => 1,
            Self::WrongCall(_) => 2,
            Self::Stopped(status) => *status,
        }
    }
}

/// As after `snowman words | head`, which is no fault.
fn is_a_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
