//! Speech, through the system's own voice.

mod programs;
mod speaker;

pub use speaker::Speaker;

#[cfg(test)]
mod tests;
