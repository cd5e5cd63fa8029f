//! The ways that a run can fail. `main` turns each into a message and an exit status.

use std::io;

#[derive(Debug)]
pub enum Failure {
    /// A file or code that can't be used, with the cause and the cure.
    Unusable(String),
    /// A flag or argument that makes no sense, with the cause and the cure.
    WrongCall(String),
    /// The keyboard or the screen went away, or a signal arrived.
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
